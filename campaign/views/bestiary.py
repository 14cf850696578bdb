from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from campaign.actions import bestiary as actions
from campaign.actions.guards import require_gm
from campaign.actions.mustering import muster_npcs
from campaign.bestiary import Blueprint, entries, sister_campaigns
from campaign.documents.forms import DocumentForm
from campaign.forms.base import VersionForm
from campaign.forms.bestiary import CreatureForm, MusterForm
from campaign.forms.gear import CatalogForm
from campaign.forms.standing import StandingChoices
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
from rulesets.core.documents import Document


@campaign_page
def bestiary(request: HttpRequest, gm: Member) -> HttpResponse:
    form = MusterForm(require_gm(gm), posted(request))
    if form.is_valid():
        with refusal_on(form):
            if made := muster_npcs(gm, form.muster()):
                names = ", ".join(npc.name for _stem, npc in made)
                messages.success(request, _("New NPCs: %(names)s.") % {"names": names})
                return redirect(gm.campaign)
            form.add_error(None, _("Type how many you want beside at least one entry."))
    return page(request, "campaign/bestiary/list.html", gm, muster=form, sisters=sister_campaigns(gm))


@campaign_page
def write(request: HttpRequest, gm: Member, creature_id: UUID | None = None) -> HttpResponse:
    """Edits an entry, or makes one: from nothing, or from the one that `like` names."""
    campaign, data = require_gm(gm).campaign, posted(request)
    ruleset = campaign.ruleset
    row = get_object_or_404(campaign.bestiary, pk=creature_id) if creature_id else None
    like = (one for one in entries(campaign) if one.ref == (row.key if row else request.GET.get("like")))
    model = next(like, None)
    shown = model or Blueprint("", Document())
    form, seen = CreatureForm(data, model), VersionForm(data if row else None)
    sheet = DocumentForm(
        ruleset, ruleset.sheet_type, data, prefix="sheet", editing=model.sheet if model else None
    )
    weapons = CatalogForm(ruleset, Weapon, data, gm, shown.weapons)
    armor = CatalogForm(ruleset, ArmorPiece, data, gm, shown.armor)
    standing = StandingChoices(campaign, shown.standing, {one.key: one.name for one in shown.weapons}, data)
    if all_valid(form, sheet, weapons, armor, standing, *[seen] if row else []):
        with refusal_on(form):
            values: dict[str, Any] = form.values() | {"weapons": weapons.gear(), "armor": armor.gear()}
            blueprint = Blueprint(**values, sheet=sheet.document, standing=standing.standing())
            actions.save_entry(gm, blueprint, row, **seen.cleaned_data if row else {})
            return redirect("bestiary", campaign.pk)
    forms = {"form": form, "sheet": sheet, "weapons": weapons, "armor": armor, "standing": standing}
    return page(request, "campaign/bestiary/write.html", gm, row=row, model=model, seen=seen, **forms)


@require_POST
@campaign_page
def remove(request: HttpRequest, gm: Member, creature_id: UUID) -> HttpResponse:
    actions.remove_entry(gm, creature_id)
    return redirect("bestiary", gm.campaign_id)


@require_POST
@character_page
def save_npc(request: HttpRequest, gm: Member, npc: Character) -> HttpResponse:
    require_gm(gm)
    with refusal_as_message(request):
        row = actions.save_npc(gm, npc)
        messages.success(request, _("“%(name)s” is in the bestiary.") % {"name": row.name})
    return redirect(npc)


@require_POST
@campaign_page
def copy(request: HttpRequest, gm: Member) -> HttpResponse:
    copy_with(request, gm, actions.copy_bestiary)
    return redirect("bestiary", gm.campaign_id)


def copy_with(request: HttpRequest, gm: Member, action: Callable[[Member, str], int]) -> None:
    require_gm(gm)
    with refusal_as_message(request):
        count = action(gm, request.POST.get("source", ""))
        copied = ngettext("%(count)d entry was copied.", "%(count)d entries were copied.", count)
        messages.success(request, copied % {"count": count} if count else _("There was nothing new to copy."))
