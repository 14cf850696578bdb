from typing import Any

from django.db import models

from campaign.folding import fold
from campaign.models import Character, Member
from campaign.models.rows import Row
from rulesets.dice.limits import MAX_LENGTH
from story.models.posts import Post

LONGEST_REASON = 120


class Roll(Row):
    """One of a post's rolls. It is written once, as it falls; one that the GM asks for waits until then."""

    post = models.ForeignKey(Post, models.CASCADE, related_name="rolls")
    place = models.PositiveSmallIntegerField()  # from 1. With the post's key, it keys the dice
    character = models.ForeignKey(Character, models.SET_NULL, null=True, blank=True, related_name="rolls")
    # These two outlast the character: who rolled, and whether its numbers were secret.
    name = models.CharField(max_length=150, blank=True)  # blank for a member, whose name may change
    veiled = models.BooleanField(default=False)
    formula = models.CharField(max_length=2 * MAX_LENGTH)  # a check's id, or dice in their standard spelling
    modifier = models.SmallIntegerField(default=0)
    reason = models.CharField(max_length=LONGEST_REASON, blank=True)
    folded = models.TextField(blank=True, default="", editable=False)  # the reason, for search
    by = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")
    events = models.JSONField(null=True, blank=True)

    class Meta:
        ordering = ["place"]
        indexes = [
            models.Index(fields=["character"], condition=models.Q(events__isnull=True), name="awaited_rolls")
        ]
        constraints = [models.UniqueConstraint(fields=["post", "place"], name="one_roll_in_each_place")]

    def __str__(self) -> str:
        return f"{self.roller}: {self.formula}"

    def save(self, **options: Any) -> None:
        self.folded = fold(self.reason)
        super().save(**options)

    @property
    def roller(self) -> str:
        return self.name or (self.by.name if self.by else "")


class Challenge(Row):
    """Makes a post the GM's call for a check. The post's rolls say who makes it."""

    post = models.OneToOneField(Post, models.CASCADE, related_name="challenge")
    difficulty = models.SmallIntegerField(null=True, blank=True)  # for the GM's eyes alone
    outcome_shown = models.BooleanField(default=True)

    def __str__(self) -> str:
        return str(self.post)
