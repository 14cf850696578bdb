from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from campaign.models import Member
from story.forms.prose import ProseField
from story.models import Page


class PageForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=100)

    def __init__(self, gm: Member, data: QueryDict | None, editing: Page | None = None) -> None:
        names = ("title", "text", "gm_only") if editing else ()
        super().__init__(data, initial={name: getattr(editing, name) for name in names})
        self.fields["text"] = ProseField(gm, label=_("Text"), rows=14)
        self.fields["gm_only"] = forms.BooleanField(label=_("Only the GM reads it"), required=False)
