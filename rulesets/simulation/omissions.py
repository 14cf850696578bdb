"""What a simulation leaves out, for these characters."""

from collections.abc import Iterator, Sequence

from rulesets.core.phrases import Phrase, _
from rulesets.simulation.setups import Setup
from rulesets.simulation.tally import Tally


def left_out(setups: Sequence[Setup], tallies: Sequence[Tally], language: str) -> list[str]:
    said = [phrase.say(language) for setup in setups for phrase in _omissions(setup)]
    said += [remark.get(language, remark["en"]) for tally in tallies for remark in tally.remarks]
    return list(dict.fromkeys(said))


def _omissions(setup: Setup) -> Iterator[Phrase]:
    fighters = [setup.state.characters[place.key] for place in setup.places]
    yield _(
        "Everyone follows their standing orders to the end: no maneuvers, free-form orders, "
        "rulings, surrender or reinforcements."
    )
    # Any game whose sheet has fields of these names uses them only on a person's say.
    for one in fighters:
        if feats := [feat.name for feat in getattr(one.sheet, "feats", ())]:
            yield _("{name} does not use these feats: {feats}.", name=one.name, feats=", ".join(feats))
    if names := [one.name for one in fighters if getattr(one.sheet, "action_points", 0)]:
        yield _("No action points are spent: {names}.", names=", ".join(names))
    if names := [one.name for one in fighters if one.key in setup.hidden]:
        yield _("Nobody lies in wait. In plain sight from the start: {names}.", names=", ".join(names))
    if setup.state.fight:
        yield _(
            "It goes on from round {number}, without the orders already given for it, "
            "and counts rounds from there.",
            number=setup.state.fight.round,
        )
    if setup.rules.doctors(setup.state):
        yield _("A doctor's own wounds, and the limit on their patients, do not slow the healing.")
