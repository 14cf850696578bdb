"""The editor, and the fields that take a picture."""

from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.template.loader import render_to_string

from campaign.forms.base import LongText
from campaign.models import Member
from story.actions.pictures import upload_picture
from story.brackets import lift_rolls, mark
from story.markup import render
from story.models.writings import LONGEST_TEXT
from story.pasting import from_bbcode
from story.pictures import MOST_BYTES, PORTRAIT_SIDE


def bytes_of(upload: "UploadedFile") -> bytes:
    """No more than it takes to know that it is too heavy."""
    return bytes(upload.read(MOST_BYTES + 1))


class MarkdownInput(forms.Textarea):
    template_name = "story/editor.html"

    def __init__(self, writer: Member, rows: int, rolls: bool) -> None:
        # Its draft keeps the whole form, so that a whisper comes back as a whisper.
        super().__init__({"rows": rows, "data-draft": "form"})
        self.writer, self.rolls, self.preview = writer, rolls, ""

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        context = super().get_context(name, value, attrs)
        context["widget"]["attrs"].pop("maxlength", None)  # a browser would cut a long paste in silence
        return context | {
            "campaign_id": self.writer.campaign_id,
            "preview": self.preview,
            "rolls": self.rolls,
        }


class ProseField(LongText):
    """A text in Markdown. Its view calls `story.views.editor.still_writing`, for browsers without scripts."""

    def __init__(self, writer: Member, *, rows: int = 7, rolls: bool = False, **options: Any) -> None:
        """With `rolls`, sending it rolls what it has in brackets."""
        super().__init__(max_length=LONGEST_TEXT, **options)
        self.writer, self.rolls, self.widget = writer, rolls, MarkdownInput(writer, rows, rolls)

    def to_python(self, value: Any) -> str:
        text = super().to_python(value) or ""
        return from_bbcode(text) if len(text) <= LONGEST_TEXT else text

    def preview(self, typed: str) -> str:
        text = self.clean(typed)
        text, wishes = lift_rolls(text) if self.rolls else (text, [])
        marked = [(mark(place), wish) for place, wish in enumerate(wishes, 1)]
        context = {"html": render(text, self.writer.campaign), "wishes": marked}
        return render_to_string("story/preview.html", context)

    def with_upload(self, typed: str, upload: "UploadedFile") -> str:
        return f"{typed}\n\n![](picture:{upload_picture(self.writer, bytes_of(upload)).key})".lstrip()


class PortraitUpload(forms.TextInput):
    template_name = "story/portrait_input.html"


class PortraitField(forms.CharField):
    """Holds the key of an upload, which thus outlasts a preview or a refusal."""

    widget = PortraitUpload

    def __init__(self, writer: Member, **options: Any) -> None:
        super().__init__(max_length=16, required=False, **options)
        self.writer = writer

    def with_upload(self, typed: str, upload: "UploadedFile") -> str:
        return upload_picture(self.writer, bytes_of(upload), PORTRAIT_SIDE).key
