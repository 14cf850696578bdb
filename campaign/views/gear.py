from uuid import UUID

from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from campaign.actions import gear
from campaign.actions.armory import edit_and_stock
from campaign.actions.guards import require_control
from campaign.forms.base import VersionForm
from campaign.forms.gear import CatalogForm, ItemForm, gear_form
from campaign.models import Character, Member, Possession, RuledGear
from campaign.views.pages import all_valid, character_page, page, posted, refusal_as_message, refusal_on


@character_page
def new_gear(
    request: HttpRequest, reader: Member, character: Character, model: type[RuledGear]
) -> HttpResponse:
    """Takes what is ticked in the catalog, or one piece that is typed in."""
    require_control(reader, character)
    ruleset, data = reader.campaign.ruleset, posted(request)
    from_catalog = "catalog" in request.POST
    catalog = CatalogForm(ruleset, model, data if from_catalog else None, reader)
    form = gear_form(ruleset, model, None if from_catalog else data)
    used = catalog if from_catalog else form
    if used.is_valid():
        with refusal_on(used):
            gear.add_gear(reader, character, model, *(catalog.gear() if from_catalog else [form.document]))
            return redirect(character)
    context = {"character": character, "kind": model.KIND, "catalog": catalog, "form": form}
    return page(request, "campaign/gear/new.html", reader, **context)


@character_page
def edit_gear(
    request: HttpRequest, reader: Member, character: Character, model: type[RuledGear], row_id: UUID
) -> HttpResponse:
    require_control(reader, character)
    ruleset, data = reader.campaign.ruleset, posted(request)
    row = get_object_or_404(model, character=character, pk=row_id)
    form, seen = gear_form(ruleset, model, data, row.in_rules(ruleset)), VersionForm(data)
    if all_valid(form, seen):
        with refusal_on(form):
            if "stock" in request.POST:
                edit_and_stock(reader, row, **seen.cleaned_data, gear=form.document)
                return redirect("armory", reader.campaign_id)
            gear.edit_gear(reader, row, **seen.cleaned_data, gear=form.document)
            return redirect(character)
    return page(
        request, "campaign/gear/edit.html", reader, character=character, row=row, form=form, seen=seen
    )


@character_page
def new_item(request: HttpRequest, reader: Member, character: Character) -> HttpResponse:
    require_control(reader, character)
    form = ItemForm(posted(request))
    if form.is_valid():
        with refusal_on(form):
            gear.add_item(reader, character, form.cleaned_data)
            return redirect(request.path if "another" in request.POST else character)
    return page(request, "campaign/gear/new_item.html", reader, character=character, form=form)


@character_page
def edit_item(request: HttpRequest, reader: Member, character: Character, row_id: UUID) -> HttpResponse:
    require_control(reader, character)
    row = get_object_or_404(character.items, pk=row_id)
    form, seen = ItemForm(posted(request), initial=model_to_dict(row)), VersionForm(posted(request))
    if all_valid(form, seen):
        with refusal_on(form):
            gear.edit_item(reader, row, **seen.cleaned_data, values=form.cleaned_data)
            return redirect(character)
    return page(
        request, "campaign/gear/edit.html", reader, character=character, row=row, form=form, seen=seen
    )


@require_POST
@character_page
def remove_gear(
    request: HttpRequest, reader: Member, character: Character, model: type[Possession], row_id: UUID
) -> HttpResponse:
    require_control(reader, character)
    with refusal_as_message(request):
        gear.remove_gear(reader, get_object_or_404(model, character=character, pk=row_id))
    return redirect(character)
