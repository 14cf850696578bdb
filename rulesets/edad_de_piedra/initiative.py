"""Each round's initiative, and who declares before whom."""

from collections.abc import Iterable, Iterator

from rulesets.core.derived import derived
from rulesets.core.documents import Key
from rulesets.core.events import Event, Figure, Tone, Working
from rulesets.core.state import Outcome
from rulesets.core.totals import Modifier
from rulesets.edad_de_piedra.character import Fighter, attribute, has, is_down
from rulesets.edad_de_piedra.condition import Health, Status
from rulesets.edad_de_piedra.fight import EdadOutcome, EdadState, Ground, survey
from rulesets.edad_de_piedra.rolls import Purpose
from rulesets.edad_de_piedra.round import Round
from rulesets.edad_de_piedra.sheet import Attribute

_WOUNDS = {Health.WOUNDED: -3, Health.GRAVELY_WOUNDED: -5}


def roll_initiative(round_: Round, keys: Iterable[Key]) -> EdadOutcome:
    scores = dict(round_.fight.initiative or {})
    for key in keys:
        if not is_down(one := round_.fighters[key]):
            total = round_.roll(key, Purpose.INITIATIVE, *_reflexes(one), *_circumstances(round_, key))
            scores[key] = total.value
            figures, working = (
                {"total": Figure(total.value, (key,))},
                Working(Purpose.INITIATIVE.value, total),
            )
            round_.tell(Event("initiative", key, figures=figures, workings=(working,), tone=Tone.QUIET))
    spent = tuple(sorted(round_.modifiers.used))
    round_.fight = round_.fight.model_copy(update={"initiative": scores, "spent": spent})
    return Outcome(round_.state(), tuple(round_.events))


def fastest_first(ground: Ground) -> list[Key]:
    """Ties go to the better reflexes, then to who joined first. Whoever has not rolled comes last."""
    scores = ground.fight.initiative or {}

    def slowness(key: Key) -> tuple[bool, int, int]:
        reflexes = sum(part.value for part in _reflexes(ground.fighters[key]))
        return key not in scores, -scores.get(key, 0), -reflexes

    return sorted(ground.fighters, key=slowness)


def slower_than(ground: Ground, key: Key) -> list[Key]:
    order = _by_speed(ground.opening)
    return order[order.index(key) + 1 :] if key in order else []


@derived
def _by_speed(state: EdadState) -> list[Key]:
    return fastest_first(survey(state))


def _reflexes(one: Fighter) -> tuple[Modifier, Modifier]:
    return attribute(one, Attribute.DEXTERITY), attribute(one, Attribute.PERCEPTION)


def _circumstances(ground: Ground, key: Key) -> Iterator[Modifier]:
    one, fight = ground.fighters[key], ground.fight
    if fight.round == 1 and fight.surprised and key not in fight.surprised:
        yield Modifier("surprise", 5)
    height = ground.places[key].height
    foes = ground.foes(key) if any(place.height < height for place in ground.places.values()) else []
    if foes and height > ground.places[foes[0]].height:
        yield Modifier("high_ground", 5)
    if one.condition.health in _WOUNDS:
        yield Modifier(one.condition.health.value, _WOUNDS[one.condition.health])
    if has(one, Status.PRONE):
        yield Modifier(Status.PRONE.value, -3)
