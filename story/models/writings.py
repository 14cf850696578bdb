from typing import Any, Self

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaign.folding import fold
from campaign.models import Picture
from campaign.models.rows import KeyedRow

LONGEST_TEXT = 50_000


class Writing(KeyedRow):
    """A text in Markdown."""

    text = models.TextField(_("text"), max_length=LONGEST_TEXT, blank=True)
    folded = models.TextField(_("text for search"), blank=True, editable=False)
    # Those that it shows.
    pictures = models.ManyToManyField(
        Picture, blank=True, related_name="%(class)ss", verbose_name=_("pictures")
    )
    edited = models.DateTimeField(_("last edit"), null=True, blank=True)
    version = models.PositiveIntegerField(_("version"), default=1)

    text_as_loaded = ""  # tells what an edit has added

    class Meta:
        abstract = True

    def save(self, **options: Any) -> None:
        self.folded = fold(self.searchable())
        super().save(**options)

    @classmethod
    def from_db(cls, *args: Any, **kwargs: Any) -> Self:
        writing = super().from_db(*args, **kwargs)
        writing.text_as_loaded = vars(writing).get("text", "")
        return writing

    def searchable(self) -> str:
        return self.text
