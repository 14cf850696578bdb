"""The GM's steps for many NPCs at once."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaign.actions.guards import require_gm
from campaign.forms.standing import StandingChoices
from campaign.models import Member
from campaign.views.pages import all_valid, page, posted, refusal_as_message, refusal_on
from combat.actions.commanding import command_npcs, drill_npcs, explain_refusals
from combat.actions.guards import running_battle
from combat.actions.mustering import retire_fallen
from combat.forms.commands import CommandForm
from combat.models import Encounter
from combat.views.pages import fight_page
from rulesets.core.standing import Standing


@fight_page
def order_many(request: HttpRequest, gm: Member, encounter: Encounter) -> HttpResponse:
    battle, data = running_battle(require_gm(gm), encounter), posted(request)
    form, standing = CommandForm(battle, data), StandingChoices(gm.campaign, Standing(), {}, data)
    standing.prefix = "standing"
    if all_valid(form, standing):
        with refusal_on(form):
            if "drill" in request.POST:
                drill_npcs(gm, encounter, form.keys(), standing.standing())
                messages.success(request, _("Their standing orders count from the next round."))
            else:
                _command(request, gm, encounter, form)
            return redirect(encounter)
    context = {"encounter": encounter, "battle": battle, "form": form, "standing": standing}
    return page(request, "combat/order_many.html", gm, **context)


def _command(request: HttpRequest, gm: Member, encounter: Encounter, form: CommandForm) -> None:
    typed, keys = form.cleaned_data, form.keys()
    refused = command_npcs(
        gm,
        encounter,
        typed["round"],
        keys,
        form.command(),
        typed["prose"],
        stays_hidden=typed.get("stays_hidden", False),
    )
    names = ", ".join(one.name for one in form.npcs if one.key in keys and one not in refused)
    messages.success(request, _("Order given to %(names)s.") % {"names": names})
    if refused:
        kept = _("These keep the order that they had.")
        messages.error(request, f"{kept} {explain_refusals(refused)}")


@require_POST
@fight_page
def clear_fallen(request: HttpRequest, gm: Member, encounter: Encounter) -> HttpResponse:
    require_gm(gm)
    with refusal_as_message(request):
        if fallen := retire_fallen(gm, encounter):
            messages.success(
                request, _("Now out of play: %(names)s.") % {"names": ", ".join(map(str, fallen))}
            )
    return redirect(encounter)
