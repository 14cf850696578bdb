from django.db import models
from django.utils.translation import gettext_lazy as _

from campaign.models.campaigns import Campaign, Member
from campaign.models.characters import Character
from campaign.models.rows import Row
from campaign.models.scenes import Scene

AUDIENCE = ("kind", "undone", "gm_only", "whispered", "character", "id")


class Entry(Row):
    """One thing in the chronicle. `campaign.access.visible_entries` says who may read it."""

    campaign = models.ForeignKey(
        Campaign, models.CASCADE, related_name="entries", db_index=False, verbose_name=_("campaign")
    )
    number = models.PositiveBigIntegerField(_("number"))  # never shown: its gaps would count the GM's secrets
    kind = models.CharField(_("kind"), max_length=40)
    by = models.ForeignKey(
        Member,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        db_index=False,
        verbose_name=_("author"),
    )
    character = models.ForeignKey(
        Character,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="entries",
        db_index=False,
        verbose_name=_("character"),
    )
    gm_only = models.BooleanField(_("for the GM alone"), default=False)
    scene = models.ForeignKey(
        Scene,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="entries",
        db_index=False,
        verbose_name=_("scene"),
    )
    # For the GM, and whoever owns one of its hearers now.
    whispered = models.BooleanField(_("whisper"), default=False)
    hearers = models.ManyToManyField(Character, blank=True, related_name="heard", verbose_name=_("hearers"))
    undone = models.BooleanField(_("taken back"), default=False)
    game_time = models.BigIntegerField(_("game time"))
    data = models.JSONField(_("data"))

    class Meta:
        verbose_name = _("entry")
        verbose_name_plural = _("entries")
        ordering = ["-number"]
        # Each foreign key leads one of these, and needs no index of its own.
        indexes = [
            models.Index(fields=["by", "kind"], name="entries_of_a_member"),
            # With all that decides who reads each, so that a scene's pages are counted in the index alone.
            models.Index(fields=["scene", "campaign", "number", *AUDIENCE], name="entries_of_a_scene"),
            models.Index(
                fields=["character", "campaign", "number"],
                condition=models.Q(character__isnull=False),
                name="entries_of_a_character",
            ),
        ]
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="entry_number_is_unique")]

    def __str__(self) -> str:
        return f"{self.number} {self.kind}"

    def whispered_to(self) -> list[Character] | None:
        """As `record` and `announce` take it: None unless it is a whisper."""
        return list(self.hearers.all()) if self.whispered else None


class PurgedEntry(models.Model):
    """Where an entry stood, for a client of the feed whose cursor names it."""

    id = models.UUIDField(primary_key=True, editable=False)
    campaign = models.ForeignKey(
        Campaign, models.CASCADE, related_name="purged_entries", verbose_name=_("campaign")
    )
    number = models.PositiveBigIntegerField(_("number"))

    class Meta:
        verbose_name = _("purged entry")
        verbose_name_plural = _("purged entries")

    def __str__(self) -> str:
        return str(self.number)
