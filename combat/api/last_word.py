"""The GM's last word: review, narration, corrections and replays."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.refusals import Conflict, Invalid
from campaign.access import narrator_for, visible_characters
from campaign.actions.guards import require_gm
from campaign.models import Character, Member
from campaign.rules import refusing
from combat.access import encounter_for
from combat.actions import correcting, narrating, replaying
from combat.actions.guards import running_battle
from combat.api import last_word_shapes as shapes
from combat.api.writing import in_round
from combat.differences import differences
from combat.log import round_log
from combat.models import Encounter, Status


@extend_schema(operation_id="get_round", responses=shapes.ToldRoundSerializer)
@api_view(["GET"])
def resolved_round(request: Request, encounter_id: UUID, number: int) -> Response:
    """A resolved round, with its narration and the corrections of the lines that you may see."""
    reader, fight = encounter_for(request.user, encounter_id)
    round_ = get_object_or_404(fight.rounds, number=number, status=Status.RESOLVED)
    log = round_log(round_, narrator_for(reader))
    return Response(shapes.ToldRoundSerializer(log, context={"reader": reader}).data)


@extend_schema(operation_id="review_round", responses=shapes.ReviewSerializer)
@api_view(["GET"])
def review_round(request: Request, encounter_id: UUID) -> Response:
    """For the GM: the open round's narration and, while it is held for review, how it will fall."""
    gm, fight = encounter_for(request.user, encounter_id)
    round_ = running_battle(require_gm(gm), fight).round
    review = narrating.review(gm, fight) if round_.in_review else None
    told = {
        "round": round_.number,
        "narration": round_.narration,
        "narration_version": narrating.version_of(round_.narration),
        "seen": review and review.seen,
        "turns": review and review.log.turns,
    }
    return Response(shapes.ReviewSerializer(told, context={"reader": gm}).data)


@in_round(shapes.PublishSerializer)
def publish_round(gm: Member, fight: Encounter, number: int, **given: Any) -> None:
    """The GM resolves the round that they reviewed, unless its orders or the fight have changed since."""
    narrating.publish(gm, fight, number, **given)


@in_round(shapes.NarrationSerializer)
def narrate_round(gm: Member, fight: Encounter, number: int, **given: Any) -> None:
    """The GM writes the narration of a resolved round or, in secret until it is resolved, of the open one."""
    narrating.narrate(gm, fight, number, **given)


@in_round(shapes.CorrectionSerializer)
def correct_line(
    gm: Member, fight: Encounter, number: int, character: UUID | None, condition: dict[str, Any], **given: Any
) -> None:
    """The GM changes a condition now, with a note on a line of a resolved round."""
    require_gm(gm)
    if (round_ := fight.rounds.filter(number=number, status=Status.RESOLVED).first()) is None:
        raise Conflict("stale_round", _("Only a resolved round can be corrected."), field="round")
    if character or condition:
        fighter = visible_characters(gm).filter(encounters=fight, pk=character).first() if character else None
        if fighter is None:
            raise Invalid("not_in_fight", _("No character with that id is in this fight."), field="character")
        given |= {"character": fighter, "condition": _read_condition(fighter, condition)}
    correcting.correct(gm, round_, **given)


@extend_schema(operation_id="preview_replay", responses=shapes.ReplayPreviewSerializer)
@api_view(["GET"])
def preview_replay(request: Request, encounter_id: UUID) -> Response:
    """For the GM: what a replay of the undone rounds would change. Nothing is stored."""
    gm, fight = encounter_for(request.user, encounter_id)
    preview = replaying.preview_replay(require_gm(gm), fight)
    told = {"seen": preview.seen, "rounds": differences(gm, preview), "warnings": preview.warnings}
    return Response(shapes.ReplayPreviewSerializer(told).data)


@in_round(shapes.ReplaySerializer)
def replay_rounds(gm: Member, fight: Encounter, number: int, **given: Any) -> None:
    """The GM replays the undone rounds, from the open one, with their orders and dice."""
    replaying.replay(gm, fight, number, **given)


def _read_condition(fighter: Character, changes: Mapping[str, Any]) -> dict[str, Any]:
    now = fighter.in_rules().condition
    for name in sorted(changes.keys() - now.labels().keys()):
        raise Invalid("bad_condition", _("“%(field)s” does not belong here.") % {"field": name}, field=name)
    with refusing("bad_condition"):
        read = type(now).model_validate({**now.model_dump(), **changes})
    return {name: getattr(read, name) for name in changes}
