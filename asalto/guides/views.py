from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from asalto.guides.reading import read_guide
from asalto.guides.references import LANGUAGE, read_reference, references


@require_safe
def guide(request: HttpRequest, name: str) -> HttpResponse:
    return render(request, "asalto/guide.html", {"guide": read_guide(name, request.LANGUAGE_CODE)})


@require_safe
def reference(request: HttpRequest, reference: str) -> HttpResponse:
    if reference not in references():
        raise Http404
    return render(request, "asalto/guide.html", {"guide": read_reference(reference), "written_in": LANGUAGE})
