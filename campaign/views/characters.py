from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaign.actions import characters
from campaign.actions.guards import require_control, require_gm
from campaign.chronicle import kinds
from campaign.chronicle.reading import entries_for, passages
from campaign.documents.forms import DocumentForm
from campaign.forms.base import VersionForm
from campaign.forms.characters import HandOverForm, ProfileForm
from campaign.forms.gear import CatalogForm
from campaign.models import ArmorPiece, Character, Member, Weapon
from campaign.views.pages import (
    all_valid,
    campaign_page,
    character_page,
    page,
    posted,
    refusal_as_message,
    refusal_on,
)

MOST_MISSED_EDITS = 10


@campaign_page
def new_character(request: HttpRequest, reader: Member, npc: bool) -> HttpResponse:
    characters.require_creator(reader, npc=npc)
    ruleset, data = reader.campaign.ruleset, posted(request)
    profile = ProfileForm(data, npc=npc)
    sheet = DocumentForm(ruleset, ruleset.sheet_type, data, prefix="sheet")
    condition = DocumentForm(ruleset, ruleset.condition_type, data, prefix="condition")
    weapons, armor = (CatalogForm(ruleset, model, data, reader) for model in (Weapon, ArmorPiece))
    if all_valid(profile, sheet, condition, weapons, armor):
        with refusal_on(profile, condition):
            character = characters.create_character(
                reader,
                npc=npc,
                profile=profile.cleaned_data,
                sheet=sheet.document,
                condition=condition.labeled_values(),
                weapons=weapons.gear(),
                armor=armor.gear(),
            )
            return redirect(character)
    forms = {"profile": profile, "sheet": sheet, "condition": condition, "weapons": weapons, "armor": armor}
    return page(request, "campaign/characters/new.html", reader, npc=npc, **forms)


@character_page
def edit_sheet(request: HttpRequest, reader: Member, character: Character) -> HttpResponse:
    require_control(reader, character)
    ruleset, data = reader.campaign.ruleset, posted(request)
    profile, seen = ProfileForm(data, npc=character.npc, editing=character), VersionForm(data)
    sheet = DocumentForm(
        ruleset, ruleset.sheet_type, data, prefix="sheet", editing=character.in_rules().sheet
    )
    if all_valid(profile, sheet, seen):
        with refusal_on(profile, sheet):
            characters.edit_sheet(
                reader, character, **seen.cleaned_data, profile=profile.cleaned_data, sheet=sheet.document
            )
            return redirect(character)
    forms: dict[str, Any] = {"profile": profile, "sheet": sheet, "seen": seen}
    if seen.is_valid() and (missed := character.version - seen.cleaned_data["version"]) > 0:
        edits = entries_for(reader).filter(character=character, kind=kinds.SHEET_EDITED.key)
        forms["missed"] = passages(reader, edits[: min(missed, MOST_MISSED_EDITS)])
    return page(request, "campaign/characters/edit.html", reader, character=character, **forms)


@character_page
def edit_condition(request: HttpRequest, reader: Member, character: Character) -> HttpResponse:
    require_control(reader, character)
    ruleset, data, now = reader.campaign.ruleset, posted(request), character.in_rules()
    if data is None:
        characters.require_condition_editor(reader, character)
    form = DocumentForm(
        ruleset, ruleset.condition_type, data, prefix="condition", editing=now.condition, of=now
    )
    seen = VersionForm(data)
    if all_valid(form, seen):
        with refusal_on(form):
            characters.edit_condition(reader, character, **seen.cleaned_data, condition=form.labeled_values())
            return redirect(character)
    return page(
        request, "campaign/characters/condition.html", reader, character=character, form=form, seen=seen
    )


@require_POST
@character_page
def hand_over(request: HttpRequest, gm: Member, character: Character) -> HttpResponse:
    form = HandOverForm(require_gm(gm), character, request.POST)
    if form.is_valid():
        owner = form.cleaned_data["owner"]
        with refusal_as_message(request):
            characters.hand_over(gm, character, owner and owner.pk)
    else:
        messages.error(request, str(form.errors["owner"][0]))
    return redirect(character)


@require_POST
@character_page
def set_retired(request: HttpRequest, gm: Member, character: Character, retired: bool) -> HttpResponse:
    with refusal_as_message(request):
        characters.set_retired(gm, character, retired)
    return redirect(character)
