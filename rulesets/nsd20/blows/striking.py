"""One blow, from the attack roll to the wound."""

from rulesets.core.events import Event, Figure, Tone, Working
from rulesets.nsd20.blows import damage
from rulesets.nsd20.blows.blow import Blow
from rulesets.nsd20.blows.contests import block_rolls
from rulesets.nsd20.blows.hitting import attack_roll, concealment_rolls, defense_against, result_of
from rulesets.nsd20.blows.wounds import hurt
from rulesets.nsd20.character import changed
from rulesets.nsd20.checks import Purpose, Result
from rulesets.nsd20.condition import MAX_INJURIES, Injury
from rulesets.nsd20.riding.saddle import after_damage
from rulesets.nsd20.round import Round


def strike(round_: Round, blow: Blow) -> None:
    roll = attack_roll(round_, blow, defense_against(round_, blow))
    result = result_of(roll)
    if result is Result.MISS:
        round_.tell(blow.event(result, roll.working(result), turn=round_.turn))
        return
    concealment = concealment_rolls(round_, blow)
    if concealment and concealment[0].result == Result.FAILURE:
        round_.tell(blow.event("concealed", roll.working(Result.MISS), *concealment))
        return
    block = block_rolls(round_, blow, roll)
    if block and block[0].result == Result.SUCCESS:
        round_.tell(blow.event("blocked", roll.working(Result.MISS), *concealment, *block))
        return
    _land(round_, blow, result, roll.working(result), *concealment, *block)


def _land(round_: Round, blow: Blow, result: Result, *workings: Working) -> None:
    critical = result is Result.CRITICAL
    appeal = f"critical {blow.attacker} {blow.target}" if critical else ""
    ruling = round_.ruling(appeal) if critical else None
    injury = ruling.text.strip() if ruling and ruling.granted else None
    doubled = critical and injury is None

    dealt = damage.dealt(round_, blow, doubled=doubled)
    workings = (*workings, Working(Purpose.DAMAGE, dealt))
    figures = {"damage": Figure(dealt.value, (blow.attacker, *damage.other_owners(dealt)))}
    tone = Tone.STRONG if critical else Tone.PLAIN
    round_.tell(blow.event(result, *workings, tone=tone, figures=figures, appeal=appeal, turn=round_.turn))
    if injury is not None:
        _injure(round_, blow, injury)
    taken = damage.taken(round_, blow, dealt, doubled=doubled)
    hurt(round_, blow.target, taken, blow.cause)
    if taken.value:
        after_damage(round_, blow.target, blow.cause)


def _injure(round_: Round, blow: Blow, text: str) -> None:
    victim = round_.fighters[blow.target]
    injuries = (*victim.condition.injuries, Injury(text=text, part=blow.part))
    round_.put(changed(victim, injuries=injuries[-MAX_INJURIES:]))
    round_.tell(Event("injured", victim.key, texts={"injury": text} if text else {}, tone=Tone.GRAVE))
