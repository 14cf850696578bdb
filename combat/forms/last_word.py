from django import forms
from django.utils.translation import gettext_lazy as _

from campaign.forms.base import LongText, VersionForm
from combat.forms.rounds import RoundForm, UndoForm

LONGEST_NARRATION = 20_000
LONGEST_NOTE = 1000


class NarrationForm(RoundForm):
    replaces = forms.CharField(widget=forms.HiddenInput)
    seen = forms.CharField(widget=forms.HiddenInput, required=False)
    text = LongText(label=_("Narration"), max_length=LONGEST_NARRATION, rows=6)


class GoBackForm(UndoForm):
    back_to = forms.IntegerField(widget=forms.HiddenInput, required=False)
    fresh_dice = forms.BooleanField(
        label=_("Fresh dice"),
        required=False,
        help_text=_(
            "The players see that you ordered them, and orders that were rolled at once are released."
        ),
    )


class ReplayForm(RoundForm):
    seen = forms.CharField(widget=forms.HiddenInput)


class NoteForm(VersionForm):
    note = LongText(
        label=_("What was wrong"),
        max_length=LONGEST_NOTE,
        rows=2,
        required=True,
        help_text=_("Everyone who sees the line reads this beside it."),
    )
