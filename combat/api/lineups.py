"""From a request's ids to the places and the line-up that the actions take."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from accounts.refusals import Invalid
from campaign.bestiary import Muster
from campaign.models import Exposure, Member
from campaign.rules import refusing
from combat.plans import Lineup
from combat.tempo import Tempo
from rulesets.core.state import Place
from story.actions.scenes import scene_of

NOWHERE = Place(key="", side="")


def place_of(gm: Member, character: UUID, mount: UUID | None, **spot: Any) -> Place:
    def key_of(pk: UUID, field: str) -> str:
        if found := gm.campaign.characters.filter(pk=pk, deleted=None).first():
            return found.key
        raise Invalid("unknown_character", _("This campaign has no character with that id."), field=field)

    return _place(key=key_of(character, "character"), mount=key_of(mount, "mount") if mount else None, **spot)


def band_of(given: Mapping[str, Any]) -> tuple[Place, Muster]:
    """Where they stand, and who they are."""
    spot = _place(key="", side=given["side"], at=given["at"], height=given.get("height", 0))
    return spot, Muster(given["counts"], Exposure.HIDDEN if given["hidden"] else Exposure.VEILED)


def lineup_of(gm: Member, given: Mapping[str, Any], base: Lineup | None = None) -> Lineup:
    """What is not given stays as in `base`."""
    base = base or Lineup("", (), NOWHERE)
    changes = {name: given[name] for name in ("name", "seal_by_hand", "time_zone") if name in given}
    if "tempo" in given:
        changes["tempo"] = replace(base.tempo or Tempo.usual_in(gm.campaign), **given["tempo"])
    if "scene" in given:
        changes["scene"] = given["scene"] and scene_of(gm, given["scene"])
    if "recruits" in given:
        changes["spot"], changes["muster"] = band_of(given["recruits"])
        changes["spot_surprised"] = given["recruits"]["surprised"]
    if "fighters" in given:
        changes |= {"places": [], "surprised": [], "lurking": []}
        for fighter in map(dict, given["fighters"]):
            marks = {"surprised": fighter.pop("surprised"), "lurking": fighter.pop("lurks", False)}
            changes["places"].append(place := place_of(gm, **fighter))
            for name in filter(marks.get, marks):
                changes[name].append(place.key)
    return replace(base, **changes)


def _place(**fields: Any) -> Place:
    with refusing("bad_fight"):
        return Place(**fields)
