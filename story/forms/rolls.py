from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from campaign.forms.base import LongText
from campaign.models import Character, Member, Scene
from campaign.rules import say
from rulesets.core.checks import Check, title_of
from rulesets.core.narration import signed
from rulesets.core.ruleset import AnyRuleSet
from rulesets.dice.limits import MAX_LENGTH
from story.actions.challenges import challengeable
from story.actions.rolling import LARGEST_MODIFIER
from story.brackets import Wish
from story.models.rolls import LONGEST_REASON

MOST_SHEETS = 12  # in the composer's menu; anyone else's checks can be typed
LARGEST_DIFFICULTY = 9_999
LONGEST_CALL = 2000

Groups = list[tuple[str, list[tuple[str, str]]]]


def roll_fields(writer: Member, speakers: Sequence[Character]) -> dict[str, forms.Field]:
    """The composer's fold, for a roll that needs no brackets."""
    fields: dict[str, forms.Field] = {}
    if menu := _menu(writer.campaign.ruleset, speakers):
        fields["check"] = forms.ChoiceField(label=_("Check"), choices=[("", "—"), *menu], required=False)
    fields["dice"] = forms.CharField(
        label=_("Or any dice") if menu else _("Dice"),
        max_length=MAX_LENGTH,
        required=False,
        widget=forms.TextInput({"placeholder": "2d6+1", "autocapitalize": "none", "autocomplete": "off"}),
    )
    fields["modifier"] = forms.IntegerField(
        label=_("Modifier"), min_value=-LARGEST_MODIFIER, max_value=LARGEST_MODIFIER, required=False
    )
    fields["reason"] = forms.CharField(label=_("What for"), max_length=LONGEST_REASON, required=False)
    if writer.is_gm:
        fields["secret"] = forms.BooleanField(
            label=_("In secret: no player sees this post or its dice"), required=False
        )
    return fields


def wishes(typed: dict[str, Any]) -> list[Wish]:
    """What the fold asks for. With both a check and dice, the modifier is the check's."""
    reason, modifier, found = typed.get("reason", ""), typed.get("modifier") or 0, []
    if typed.get("check"):
        character, _colon, check = typed["check"].partition(":")
        found.append(Wish(check, reason, modifier, character, field="check"))
    if typed.get("dice"):
        found.append(Wish(typed["dice"], reason, 0 if found else modifier, field="dice"))
    return found


class ChallengeForm(forms.Form):
    def __init__(self, gm: Member, scene: Scene, data: QueryDict | None) -> None:
        characters = challengeable(scene)
        everyone, ruleset = list(characters.equipped()), gm.campaign.ruleset
        super().__init__(
            data, initial={"characters": [one for one in everyone if not one.npc], "how": "shown"}
        )
        groups: dict[str, dict[str, tuple[str, str]]] = defaultdict(dict)
        for character in everyone:
            for check, title in _listed(ruleset, character):
                groups[say(check.group)].setdefault(title.casefold(), (check.id, title))
        self.npcs = {one.pk for one in everyone if one.npc}
        self.fields["characters"] = forms.ModelMultipleChoiceField(
            characters, label=_("Who"), widget=forms.CheckboxSelectMultiple
        )
        self.fields["check"] = forms.ChoiceField(
            label=_("Check"),
            choices=[("", "—"), *((group, list(checks.values())) for group, checks in groups.items())],
        )
        self.fields["difficulty"] = forms.IntegerField(
            label=_("Difficulty"),
            help_text=_("The players never see it."),
            min_value=-LARGEST_DIFFICULTY,
            max_value=LARGEST_DIFFICULTY,
            required=False,
        )
        self.fields["text"] = LongText(label=_("What for"), max_length=LONGEST_CALL, rows=2)
        self.fields["how"] = forms.ChoiceField(
            label=_("The players"),
            choices=[
                ("shown", _("Roll, and see who succeeds")),
                ("withheld", _("Roll, and see only their totals")),
                ("secret", _("Know nothing: I roll in secret")),
            ],
            widget=forms.RadioSelect,
        )

    def ticks(self) -> dict[str, list[Any]]:
        """The boxes of the cast, and those of the NPCs."""
        boxes: list[Any] = list(self["characters"])
        npcs = [one for one in boxes if one.data["value"].value in self.npcs]
        return {"cast": boxes[: len(boxes) - len(npcs)], "npcs": npcs}

    def values(self) -> dict[str, Any]:
        """What `call_for_check` takes."""
        typed = dict(self.cleaned_data)
        how = typed.pop("how")
        characters = [one.pk for one in typed["characters"]]
        return typed | {"characters": characters, "outcome_shown": how == "shown", "secret": how == "secret"}


def _menu(ruleset: AnyRuleSet, speakers: Sequence[Character]) -> Groups:
    """One sheet's checks go by kind, and several sheets' by character: the cast, then the newest NPCs."""
    sheets = sorted(speakers, key=lambda one: (one.npc, -one.created.timestamp()))[:MOST_SHEETS]
    groups: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for character in sheets:
        for check, title in _listed(ruleset, character):
            label = f"{title} {signed(check.bonus)}"
            group = say(check.group) if len(sheets) == 1 else character.name
            groups[group].append(
                (f"{character.key}:{check.id}", label if len(sheets) == 1 else f"{label} · {character.name}")
            )
    return list(groups.items())


def _listed(ruleset: AnyRuleSet, character: Character) -> Iterator[tuple[Check, str]]:
    for check in ruleset.checks(character.in_rules()):
        if check.listed:
            yield check, title_of(check.id, ruleset.wording, get_language())
