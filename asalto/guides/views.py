from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from asalto.guides.reading import read_guide


@require_safe
def guide(request: HttpRequest, name: str) -> HttpResponse:
    return render(request, "asalto/guide.html", {"guide": read_guide(name, request.LANGUAGE_CODE)})
