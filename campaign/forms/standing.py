from collections.abc import Iterable, Mapping

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from campaign.documents.values import term
from campaign.models import Campaign, Character
from campaign.standing import standing_of, weapon_names
from rulesets.core.standing import Standing, Target, WhenAllyDying, WhenHurt


class StandingChoices(forms.Form):
    """It asks only what the game can honor, and nothing that has a single answer."""

    def __init__(
        self, campaign: Campaign, standing: Standing, carried: Mapping[str, str], data: QueryDict | None
    ) -> None:
        now = standing.model_dump(mode="json")
        super().__init__(data, initial={**now, "weapon": now["weapon"] or ""})
        offered, ruleset = campaign.ruleset.repertoire(campaign.house_rules), campaign.ruleset
        targets: dict[str, str] = {
            Target.OPPONENT: _("My opponent"),
            Target.NEAREST: _("The nearest"),
            Target.MOST_HURT: _("The most hurt"),
        }
        self._ask("target", _("Whom to attack"), offered.targets, targets)
        weapons = {"": _("Whatever is in hand"), **(carried if offered.weapons else {})}
        self._ask("weapon", _("With what"), weapons, weapons)
        stances: dict[str, str] = {
            WhenHurt.FIGHT_ON: _("Fight on"),
            WhenHurt.DEFEND: _("Only defend"),
            WhenHurt.FALL_BACK: _("Fall back"),
        }
        rungs = ", ".join(term(ruleset, rung) for rung in offered.badly_hurt)
        hint = _("Badly hurt means: %(health)s.") % {"health": rungs} if rungs else ""
        self._ask("when_hurt", _("When badly hurt"), offered.when_hurt, stances, hint)
        duties: dict[str, str] = {WhenAllyDying.FIGHT_ON: _("Fight on"), WhenAllyDying.HELP: _("Go and help")}
        self._ask("when_ally_dying", _("When an ally is dying"), offered.when_ally_dying, duties)

    def _ask(
        self, name: str, label: str, values: Iterable[str], words: Mapping[str, str], hint: str = ""
    ) -> None:
        choices = [(str(value), words[value]) for value in values]
        if len(choices) > 1:
            self.fields[name] = forms.ChoiceField(
                label=label,
                help_text=hint,
                choices=choices,
                required=False,
                widget=forms.RadioSelect,
                error_messages={"invalid_choice": _("That choice is no longer there. Pick another.")},
            )

    def standing(self) -> Standing:
        return Standing(**{name: value for name, value in self.cleaned_data.items() if value})


class StandingForm(StandingChoices):
    def __init__(self, character: Character, data: QueryDict | None) -> None:
        super().__init__(character.campaign, standing_of(character), weapon_names(character), data)
