from typing import Any

from campaign.forms.base import LongText
from campaign.models import Member
from story.models.writings import LONGEST_TEXT


class ProseField(LongText):
    """A text in Markdown."""

    def __init__(self, writer: Member, **options: Any) -> None:
        super().__init__(max_length=LONGEST_TEXT, rows=7, **options)
        self.widget.attrs["data-draft"] = ""
