from django.http import HttpRequest, HttpResponse

from asalto.search.forms import SearchForm
from campaign.models import Member
from campaign.views.pages import campaign_page, page


@campaign_page
def search(request: HttpRequest, reader: Member) -> HttpResponse:
    form = SearchForm(reader, request.GET)
    results = form.results()
    leaf = results.pages().get_page(request.GET.get("page")) if results.terms else None
    return page(request, "asalto/search.html", reader, search=form, leaf=leaf)
