"""A post's rolls as one reader may see them. Templates get these, and never the GM's number."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from uuid import UUID

from django.utils.translation import get_language

from campaign.access import commands, sees_entry, sees_numbers
from campaign.models import Character, Member, Scene
from rulesets.core.checks import GM, passed, title_of, without_outcome
from rulesets.core.documents import Key
from rulesets.core.events import load_events
from rulesets.core.narration import Line, Narrator
from story.access import known, may_write
from story.brackets import mark
from story.models import Challenge, Post, Roll


@dataclass(frozen=True)
class Fallen:
    mark: str
    reason: str
    lines: list[Line]
    passed: bool | None  # None too where the reader is not told
    stand_in: str  # the GM, if they rolled for a player
    place: int = 0
    name: str = ""
    character_id: UUID | None = None
    total: int | None = None  # None where the roller's numbers are secret


@dataclass(frozen=True)
class Awaited:
    name: str
    check: str
    character: Key
    post_id: UUID
    rollable: bool
    character_id: UUID | None = None


@dataclass
class Rolls:
    fallen: list[Fallen] = field(default_factory=list)
    awaited: list[Awaited] = field(default_factory=list)
    called_for: str = ""  # the check, if the GM called for one
    difficulty: int | None = None
    outcome_withheld: bool = False


def rolls_in(reader: Member, posts: Iterable[Post]) -> dict[UUID, Rolls]:
    """By post, for those that have any, in one query."""
    by_id = {one.pk: one for one in posts}
    found: dict[UUID, Rolls] = defaultdict(Rolls)
    for roll in (
        Roll.objects.filter(post__in=by_id)
        .select_related("character", "by", "post__challenge")
        .defer("post__text", "post__folded")
    ):
        post, shown = by_id[roll.post_id], found[roll.post_id]
        challenge = getattr(roll.post, "challenge", None)
        if challenge:
            shown.called_for = _title(reader, roll)
        if challenge and reader.is_gm:
            shown.difficulty, shown.outcome_withheld = challenge.difficulty, not challenge.outcome_shown
        if roll.events is not None:
            shown.fallen.append(_fallen(reader, post, roll, challenge))
        elif awaited := _awaited(reader, post.scene, roll):
            shown.awaited.append(awaited)
    return dict(found)


def awaited_elsewhere(reader: Member, scene: Scene, entries: Collection[UUID]) -> list[Awaited]:
    """A player's checks whose call is not among these entries, being on another page of the scene."""
    if reader.is_gm:
        return []
    theirs = Character.objects.played_by(reader)
    rolls = Roll.objects.filter(sees_entry(reader, "post__entry"), character__in=theirs, events__isnull=True)
    rolls = (
        rolls.exclude(post__entry__in=entries)
        .select_related("character", "post")
        .defer("post__text", "post__folded")
    )
    waiting = (
        _awaited(reader, scene, one) for one in rolls.order_by("created") if one.post.scene_id == scene.pk
    )
    return [one for one in waiting if one and one.rollable]


def _fallen(reader: Member, post: Post, roll: Roll, challenge: Challenge | None) -> Fallen:
    [event] = load_events(roll.events or {})
    if challenge and not (challenge.outcome_shown or reader.is_gm):
        event = without_outcome(event)
    overt = sees_numbers(reader, roll.character) if roll.character else not roll.veiled
    narrator = Narrator(
        reader.campaign.ruleset.wording,
        get_language(),
        names={event.actor: roll.roller},
        open_sheets={event.actor, GM} if reader.is_gm else {event.actor} if overt else set(),
    )
    standing_in = challenge and roll.by and roll.by.is_gm and not post.entry.gm_only
    total = event.figures.get("total")
    return Fallen(
        mark=mark(roll.place) if not challenge and mark(roll.place) in post.text else "",
        reason=roll.reason,
        lines=narrator.lines([event]),
        passed=passed(event),
        stand_in=roll.by.name if roll.by and standing_in else "",
        place=roll.place,
        name=roll.roller,
        character_id=roll.character_id if known(reader, roll.character) else None,
        total=int(total.value) if total and (overt or reader.is_gm) else None,
    )


def _awaited(reader: Member, scene: Scene, roll: Roll) -> Awaited | None:
    character = roll.character
    if character is None or character.deleted:
        return None
    rollable = commands(reader, character) and may_write(reader, scene)
    return Awaited(character.name, _title(reader, roll), character.key, roll.post_id, rollable, character.pk)


def _title(reader: Member, roll: Roll) -> str:
    return title_of(roll.formula, reader.campaign.ruleset.wording, get_language())
