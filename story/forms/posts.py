from typing import Any
from uuid import UUID

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.models import Member, Scene
from campaign.models.characters import LONGEST_NAME
from story import access
from story.access import cast_of, made_up_names, voices
from story.actions.posting import ASIDE, NARRATOR, Voice
from story.forms.prose import PortraitField, ProseField
from story.forms.rolls import roll_fields, wishes
from story.models import Post

GM = "gm"
MOST_NAMES = access.MOST_NAMES  # where 0.2.0 had it


class PostForm(forms.Form):
    def __init__(self, writer: Member, scene: Scene, data: QueryDict | None) -> None:
        super().__init__(data)
        self.writer, self.scene = writer, scene
        characters = list(voices(writer, scene).prefetch_related("weapons", "armor", "items"))
        speakers = [(str(one.pk), one.name) for one in characters]
        if writer.is_gm:
            speakers = [("narrator", gettext("The narrator")), ("name", gettext("Someone else…")), *speakers]
            self.fields["name"] = forms.CharField(
                label=_("Their name"),
                max_length=LONGEST_NAME,
                required=False,
                widget=forms.TextInput({"list": "voices", "autocomplete": "off"}),
            )
            self.fields["portrait"] = PortraitField(writer, label=_("Their portrait (optional)"))
        speakers.append(("aside", gettext("Out of character")))
        self.fields["voice"] = forms.ChoiceField(
            label=_("Write as"), choices=speakers, initial=speakers[0][0]
        )
        self.fields["text"] = ProseField(writer, label=_("Your post"), rolls=True)
        self.fields |= (fold := roll_fields(writer, characters))
        self.rolling = data is not None and any(data.get(name) for name in fold)

        cast = list(cast_of(scene))
        self.may_whisper = writer.is_gm or any(one.owner == writer for one in cast)
        others = [(str(one.pk), one.name) for one in cast if writer.is_gm or one.owner != writer]
        others = others if writer.is_gm else [(GM, gettext("The GM")), *others]
        ticks: dict[str, Any] = {"choices": others, "required": False, "widget": forms.CheckboxSelectMultiple}
        self.fields["whisper_to"] = forms.MultipleChoiceField(
            label=_("Whisper to"),
            help_text=_("Nobody else knows of it. The GM hears every whisper."),
            **ticks,
        )
        self.fields["awaits"] = forms.MultipleChoiceField(label=_("Await a reply from"), **ticks)

    def names(self) -> list[str]:
        return made_up_names(self.scene)

    def clean(self) -> None:
        if self.cleaned_data.get("voice") == "name" and self.cleaned_data.get("name") == "":
            self.add_error("name", _("Say who speaks."))
        typed = self.cleaned_data
        if (typed.get("modifier") or typed.get("reason")) and not (self.errors or wishes(typed)):
            self.add_error("dice", _("Choose a check, or type the dice to roll."))

    def values(self) -> dict[str, Any]:
        """What `write_post` takes."""
        typed = self.cleaned_data
        made_up = Voice(name=typed.get("name", ""), portrait=typed.get("portrait", ""))
        fixed = {"narrator": NARRATOR, "aside": ASIDE, "name": made_up}
        return {
            "text": typed["text"],
            "voice": fixed.get(typed["voice"]) or Voice(UUID(typed["voice"])),
            "whisper_to": [UUID(one) for one in typed["whisper_to"] if one != GM]
            if typed["whisper_to"]
            else None,
            "awaits": [None if one == GM else UUID(one) for one in typed["awaits"]],
            "rolls": wishes(typed),
            "secret": typed.get("secret", False),
        }


class EditPostForm(forms.Form):
    def __init__(self, writer: Member, post: Post, data: QueryDict | None) -> None:
        super().__init__(data, initial={"text": post.text})
        self.fields["text"] = ProseField(writer, label=_("Your post"))
