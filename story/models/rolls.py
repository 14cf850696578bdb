from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaign.folding import fold
from campaign.models import Character, Member
from campaign.models.rows import Row
from rulesets.dice.limits import MAX_LENGTH
from story.models.posts import Post

LONGEST_REASON = 120


class Roll(Row):
    """One of a post's rolls. It is written once, as it falls; one that the GM asks for waits until then."""

    post = models.ForeignKey(Post, models.CASCADE, related_name="rolls", verbose_name=_("post"))
    # From 1. With the post's key, it keys the dice.
    place = models.PositiveSmallIntegerField(_("place in the post"))
    character = models.ForeignKey(
        Character, models.SET_NULL, null=True, blank=True, related_name="rolls", verbose_name=_("character")
    )
    # These two outlast the character: who rolled, and whether its numbers were secret.
    # Blank for a member, whose name may change.
    name = models.CharField(_("name"), max_length=150, blank=True)
    veiled = models.BooleanField(_("numbers hidden"), default=False)
    # A check's id, or dice in their standard spelling.
    formula = models.CharField(_("formula"), max_length=2 * MAX_LENGTH)
    modifier = models.SmallIntegerField(_("modifier"), default=0)
    reason = models.CharField(_("reason"), max_length=LONGEST_REASON, blank=True)
    # The reason, for search.
    folded = models.TextField(_("text for search"), blank=True, default="", editable=False)
    by = models.ForeignKey(
        Member, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("author")
    )
    events = models.JSONField(_("events"), null=True, blank=True)

    class Meta:
        verbose_name = _("roll")
        verbose_name_plural = _("rolls")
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

    post = models.OneToOneField(Post, models.CASCADE, related_name="challenge", verbose_name=_("post"))
    difficulty = models.SmallIntegerField(_("difficulty"), null=True, blank=True)  # for the GM's eyes alone
    outcome_shown = models.BooleanField(_("outcome shown"), default=True)

    class Meta:
        verbose_name = _("challenge")
        verbose_name_plural = _("challenges")

    def __str__(self) -> str:
        return str(self.post)
