from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from webhooks.models import LONGEST_NAME, LONGEST_URL, Format
from webhooks.topics import Topic


class WebhookForm(forms.Form):
    url = forms.CharField(
        label=_("Address"),
        max_length=LONGEST_URL,
        widget=forms.URLInput({"autocomplete": "off"}),
        help_text=_("For Discord, copy it from the channel's settings, under Integrations. Only GMs see it."),
    )
    name = forms.CharField(label=_("Name"), max_length=LONGEST_NAME, required=False)
    format = forms.ChoiceField(label=_("Format"), choices=Format.choices)
    language = forms.ChoiceField(label=_("Language"), choices=settings.LANGUAGES)
    events = forms.MultipleChoiceField(
        label=_("What it is told"),
        choices=Topic.choices,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=_("With none ticked, Discord is told the first two, and signed JSON everything."),
    )
