"""What a fighter does who has no standing orders of their own."""

from rulesets.core.documents import Key
from rulesets.core.standing import Standing
from rulesets.nsd20.actions.base import NSd20Action
from rulesets.nsd20.fight import NSd20State
from rulesets.nsd20.standing import standing_order


def default_order(state: NSd20State, key: Key) -> tuple[NSd20Action, ...]:
    return standing_order(state, key, Standing())
