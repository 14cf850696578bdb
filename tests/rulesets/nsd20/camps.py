"""Characters between fights, and the time that passes for them."""

from dataclasses import replace

from rulesets.core.gametime import DAWN, HOUR
from rulesets.core.routines import Routine
from rulesets.core.state import Place, State
from rulesets.nsd20.options import Options
from tests.rulesets.nsd20.fights import RULES, Faces
from tests.rulesets.nsd20.one_round import Throws


def camp(*characters, **options):
    return State({one.key: one for one in characters}, Options(**options))


def hours_later(state, hours, start=DAWN, **faces):
    return RULES.pass_time(state, start, start + round(hours * HOUR), Throws(**faces))


def edited(state, key, **changes):
    return _with(state, RULES.revise(state.characters[key], changes))


def doing(state, key, activity):
    return _with(state, replace(state.characters[key], routine=Routine.always(activity)))


def called_to_arms(state, *keys):
    return RULES.begin(state, [Place(key=key, side=key) for key in keys], (), Faces())


def _with(state, one):
    return replace(state, characters={**state.characters, one.key: one})
