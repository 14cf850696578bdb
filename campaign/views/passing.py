from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.actions.dealing import AlreadyDone
from campaign.actions.guards import require_control
from campaign.actions.passing import pass_on
from campaign.forms.passing import PassForm
from campaign.models import Character, Member
from campaign.views.pages import character_page, page, posted, refusal_on


@contextmanager
def once(request: HttpRequest) -> Iterator[None]:
    """A second tap goes where the first did."""
    try:
        yield
    except AlreadyDone as repeated:
        messages.info(request, repeated.message)


@character_page
def pass_things(request: HttpRequest, reader: Member, character: Character) -> HttpResponse:
    require_control(reader, character)
    form = PassForm(reader, character, posted(request))
    if form.is_valid():
        receiver, money = form.cleaned_data["receiver"], form.cleaned_data.get("money") or Decimal(0)
        with refusal_on(form):
            with once(request):
                pass_on(reader, character, receiver, things=form.things(), money=money, stamp=form.stamp)
            return redirect(character)
    return page(request, "campaign/characters/pass.html", reader, character=character, form=form)
