from django.db import models

from campaign.models.campaigns import Campaign, Member
from campaign.models.characters import Character
from campaign.models.rows import Row
from campaign.models.scenes import Scene


class Entry(Row):
    """One thing in the chronicle. `campaign.access.visible_entries` says who may read it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="entries")
    number = models.PositiveBigIntegerField()  # never shown: its gaps would count the GM's secrets
    kind = models.CharField(max_length=40)
    by = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")
    character = models.ForeignKey(Character, models.CASCADE, null=True, blank=True, related_name="entries")
    gm_only = models.BooleanField(default=False)
    scene = models.ForeignKey(Scene, models.CASCADE, null=True, blank=True, related_name="entries")
    whispered = models.BooleanField(default=False)  # for the GM, and whoever owns one of its hearers now
    hearers = models.ManyToManyField(Character, blank=True, related_name="heard")
    undone = models.BooleanField(default=False)
    game_time = models.BigIntegerField()
    data = models.JSONField()

    class Meta:
        ordering = ["-number"]
        verbose_name_plural = "entries"
        indexes = [models.Index(fields=["scene", "number"], name="entries_of_a_scene")]
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="entry_number_is_unique")]

    def __str__(self) -> str:
        return f"{self.number} {self.kind}"

    def whispered_to(self) -> list[Character] | None:
        """As `record` and `announce` take it: None unless it is a whisper."""
        return list(self.hearers.all()) if self.whispered else None


class PurgedEntry(models.Model):
    """Where an entry stood, for a client of the feed whose cursor names it."""

    id = models.UUIDField(primary_key=True, editable=False)
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="purged_entries")
    number = models.PositiveBigIntegerField()

    def __str__(self) -> str:
        return str(self.number)
