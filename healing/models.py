from django.db import models
from django.utils.translation import gettext_lazy as _

from campaign.models import Campaign, Character
from campaign.models.rows import Row


class Advance(Row):
    """One step of the clock, kept so that it can be undone and charted.

    A pace's uneventful minutes join the step before them.
    """

    campaign = models.ForeignKey(
        Campaign, models.CASCADE, related_name="advances", verbose_name=_("campaign")
    )
    by_gm = models.BooleanField(_("by the GM"))
    start = models.BigIntegerField(_("game time at the start"))
    end = models.BigIntegerField(_("game time at the end"))
    before = models.JSONField(_("conditions before"), default=dict)  # by key, the conditions that it changed
    after = models.JSONField(_("conditions after"), default=dict)
    # The keys of those that someone else changed while it grew.
    edited = models.JSONField(_("edited meanwhile"), default=list)
    # By key, [time, value] for the first gauge of whoever was hurt.
    readings = models.JSONField(_("readings"), default=dict)
    entries = models.JSONField(_("entries"), default=list)  # the numbers of what it wrote in the chronicle
    # Someone has entered or left a fight since.
    final = models.BooleanField(_("cannot be undone"), default=False)
    undone = models.BooleanField(_("taken back"), default=False)

    class Meta:
        verbose_name = _("advance")
        verbose_name_plural = _("advances")
        ordering = ["start"]
        indexes = [models.Index(fields=["campaign", "start"])]

    def __str__(self) -> str:
        return f"{self.campaign}: {self.start}–{self.end}"


class Plea(Row):
    """A player's request for the relief on their character's chart, until the GM answers it."""

    character = models.OneToOneField(
        Character, models.CASCADE, related_name="plea", verbose_name=_("character")
    )

    class Meta:
        verbose_name = _("plea")
        verbose_name_plural = _("pleas")

    def __str__(self) -> str:
        return str(self.character)
