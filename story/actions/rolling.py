"""Understanding a roll, and making it. Nothing is rolled until all of a post's rolls are understood."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.text import Truncator
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.refusals import Invalid
from campaign.models import Campaign, Character, Exposure, Member, Scene
from campaign.rules import say, state_of
from rulesets.core.checks import Check, dice_event, find_check, hidden_number, title_of
from rulesets.core.errors import RuleError
from rulesets.core.events import store_events
from rulesets.dice.expression import Expression
from rulesets.dice.limits import MAX_LENGTH
from rulesets.dice.parser import parse
from rulesets.dice.rolling import roll as roll_dice
from rulesets.dice.sources import KeyedDice
from story.access import voices
from story.brackets import MOST_ROLLS, Wish
from story.models import Post, Roll
from story.models.rolls import LONGEST_REASON

LARGEST_MODIFIER = 100

_LIKE_DICE = re.compile(r"$|[\d(+\-−]|d\s*[\d%]", re.IGNORECASE)
_MODIFIER = re.compile(r"([+\-−–—])\s*([0-9]{1,9})\s*$")


@dataclass(frozen=True)
class Plan:
    """An unsaved roll, and what it is to roll."""

    roll: Roll
    what: Check | Expression


def understand(by: Member, scene: Scene, post: Post, wishes: Sequence[Wish]) -> list[Plan]:
    if len(wishes) > MOST_ROLLS:
        message = _("A post can have at most %(count)s rolls.") % {"count": MOST_ROLLS}
        raise Invalid("too_many_rolls", message, field="text")
    plans = []
    for place, wish in enumerate(wishes, 1):
        character = post.character
        if wish.character and not (character := voices(by, scene).filter(key=wish.character).first()):
            raise _refusal(wish, _("That character is not yours to roll for in this scene."))
        if len(wish.reason) > LONGEST_REASON:
            raise _refusal(wish, _("Say what it is for in %(count)s characters.") % {"count": LONGEST_REASON})
        what, modifier = _meaning(wish, character)
        if abs(modifier) > LARGEST_MODIFIER:
            raise _refusal(
                wish, _("A modifier goes from −%(most)s to %(most)s.") % {"most": LARGEST_MODIFIER}
            )
        roll = roll_of(character, place) if character else Roll(place=place, name=post.speaker)
        roll.formula = what.id if isinstance(what, Check) else str(what)
        roll.modifier, roll.reason = modifier, wish.reason
        plans.append(Plan(roll, what))
    return plans


def roll_of(character: Character, place: int) -> Roll:
    veiled = character.exposure != Exposure.OPEN
    return Roll(place=place, character=character, name=character.name, veiled=veiled)


def asked_check(campaign: Campaign, character: Character, check_id: str) -> Check:
    """The GM may ask for a skill that is on another's sheet and not on theirs."""
    ruleset, one = campaign.ruleset, character.in_rules()
    if check := find_check(ruleset.checks(one), check_id, ruleset.wording) or ruleset.untrained(
        one, check_id
    ):
        return check
    names = {"name": character.name, "check": title_of(check_id, ruleset.wording, get_language())}
    raise Invalid("untrained", _("%(name)s cannot try “%(check)s” untrained.") % names, field="characters")


def cast_dice(by: Member, post: Post, plan: Plan, difficulty: int | None = None) -> None:
    campaign, roll = by.campaign, plan.roll
    character = roll.character
    die = KeyedDice(campaign.secret, f"post {post.key}").roll(str(roll.place), "story")
    if isinstance(plan.what, Check):
        assert character
        against = None
        if difficulty is not None:
            against = hidden_number(plan.what, difficulty, fighting=character.fighting)
        event = campaign.ruleset.roll_check(
            state_of(campaign, [character]), character.key, plan.what, die, roll.modifier, against
        )
    else:
        event = dice_event(character.key if character else by.key, plan.what, die)
    roll.post, roll.by, roll.events = post, by, store_events([event])
    roll.save()


def _meaning(wish: Wish, character: Character | None) -> tuple[Check | Expression, int]:
    if wish.character is None and _LIKE_DICE.match(wish.what):  # whatever a sheet may call its skills
        return _dice(wish), 0
    if character and len(wish.what) <= MAX_LENGTH and (found := _check(wish, character)):
        return found
    if character is None:
        raise _refusal(wish, _("It is not dice, such as 2d6+1. To roll a check, write as a character."))
    message = _("It is not dice, such as 2d6+1, nor a check on the sheet of %(name)s.")
    raise _refusal(wish, message % {"name": character.name})


def _check(wish: Wish, character: Character) -> tuple[Check, int] | None:
    ruleset = character.campaign.ruleset
    checks, name, modifier = ruleset.checks(character.in_rules()), wish.what, wish.modifier
    if not any(one.id == name for one in checks):
        while added := _MODIFIER.search(name):
            name, modifier = name[: added.start()], modifier + int(added[2]) * (1 if added[1] == "+" else -1)
    check = find_check(checks, name, ruleset.wording)
    return (check, modifier) if check else None


def _dice(wish: Wish) -> Expression:
    try:
        dice = parse(wish.what)
        if wish.modifier:
            dice = parse(f"{dice}{wish.modifier:+}")
    except RuleError as error:
        raise _refusal(wish, say(error.phrase)) from error
    if not roll_dice(dice, lambda _sides: 1).faces:
        raise _refusal(wish, _("It has no dice: try 2d6+1."))
    return dice


def _refusal(wish: Wish, cause: str) -> Invalid:
    message = _("Cannot roll “%(what)s”. %(cause)s") % {
        "what": Truncator(wish.what).chars(60),
        "cause": cause,
    }
    return Invalid("bad_roll", message, field=wish.field)
