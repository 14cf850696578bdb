"""What a copy of a round says, in plain text, before any markup."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from campaign.access import any_spectator, known_characters, narrator_for
from campaign.glance import glance
from campaign.models import Member
from combat.history import fighters_after
from combat.log import Turn, round_log
from combat.models import Round, Status
from rulesets.core.events import Tone, load_events
from rulesets.core.narration import Line, Narrator


@dataclass(frozen=True)
class Item:
    text: str
    strong: bool = False
    details: tuple[str, ...] = ()


@dataclass(frozen=True)
class Section:
    heading: str = ""
    prose: str = ""
    items: list[Item] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Post:
    title: str
    notice: str
    narration: str
    sections: list[Section]
    link_text: str
    url: str


def post_of(round_: Round, reader: Member, url: str, *, arithmetic: bool, secrets: bool) -> Post:
    """It is meant to be pasted in public, so the GM gets what players see, unless they ask for `secrets`."""
    if reader.is_gm and not secrets:
        reader = any_spectator(reader.campaign)
    narrator = narrator_for(reader)
    log = round_log(round_, narrator)

    def items(lines: Iterable[Line]) -> list[Item]:
        loud = (Tone.STRONG, Tone.GRAVE)
        return [Item(one.sentence, one.tone in loud, one.arithmetic if arithmetic else ()) for one in lines]

    sections = [
        Section(_("As the round opened"), items=items(log.opening)),
        *(Section(turn.name, turn.prose.strip(), items(turn.lines), _notes(turn)) for turn in log.turns),
        Section(_("The GM's corrections"), items=list(_corrections(round_, narrator))),
        Section(_("After the round"), items=list(states_after(round_, reader))),
    ]
    undone = round_.status == Status.UNDONE
    return Post(
        title=f"{round_.encounter.name} · {_('Round %(number)s') % {'number': round_.number}}",
        notice=_("The GM undid this round: it no longer counts.") if undone else "",
        narration=round_.narration.strip(),
        sections=[one for one in sections if one.prose or one.items or one.notes],
        link_text=_("This round in Asalto"),
        url=url,
    )


def _notes(turn: Turn) -> list[str]:
    notes = (
        [_("Nobody declared for this character, who acted on standing orders.")] if turn.by_default else []
    )
    return notes + ([_("The GM gave this order after the seal.")] if turn.after_seal else [])


def _corrections(round_: Round, narrator: Narrator) -> Iterator[Item]:
    """A note is as secret as the line that it is on."""
    events = load_events(round_.events or {"events": []})
    for correction in round_.corrections.all():
        if line := narrator.line(events[correction.event]):
            yield Item(f"{line.sentence} → {correction.note}")


def states_after(round_: Round, reader: Member) -> Iterator[Item]:
    """Everyone as the round left them, whatever has befallen them since."""
    after = fighters_after(round_)
    known = {one.key: one for one in known_characters(reader).filter(key__in=after).equipped()}
    for place in reader.campaign.ruleset.fight_type.load(round_.fight).places:
        if character := known.get(place.key):
            then = after[place.key]
            if not character.deleted:  # a round keeps neither load nor routine, so those are today's
                now = character.in_rules()
                then = replace(then, load_kg=now.load_kg, routine=now.routine)
            seen = glance(reader, character, then)
            meters = [f"{one.value}/{one.maximum} {one.term.words}" for one in seen.meters]
            words = [*meters, seen.health.words, *(state.words for state in seen.states)]
            yield Item(f"{character.name}: {', '.join(words)}")
