"""A campaign, the people at its table and the links that bring them in."""

import secrets
from datetime import timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaign.calendar import Calendar
from campaign.models.rows import KeyedRow, Row, new_secret
from rulesets.core.documents import Document
from rulesets.core.gametime import DAWN
from rulesets.core.ruleset import AnyRuleSet
from rulesets.registry import installed


def counted_days() -> dict[str, Any]:
    return Calendar().stored()


class Campaign(Row):
    name = models.CharField(_("name"), max_length=100)
    description = models.TextField(_("description"), max_length=5000, blank=True)
    gm_notes = models.TextField(_("GM's notes"), max_length=50_000, blank=True)
    system = models.CharField(_("rule set"), max_length=40)
    options = models.JSONField(_("house rules"))
    # Keys dice outside fights.
    secret = models.CharField(_("secret"), max_length=64, default=new_secret, editable=False)
    version = models.PositiveIntegerField(_("version"), default=1)
    deleted = models.DateTimeField(_("deletion"), null=True, blank=True)
    # The number of the chronicle's last entry.
    revision = models.PositiveBigIntegerField(_("revision"), default=0)

    time_zone = models.CharField(_("time zone"), max_length=64, default="UTC")  # of its deadlines
    calendar = models.JSONField(_("calendar"), default=counted_days)
    # Up to which everyone's condition is written.
    game_time = models.BigIntegerField(_("game time"), default=DAWN)
    pace = models.PositiveIntegerField(_("pace"), default=0)  # game seconds for each real day
    paused = models.BooleanField(_("paused"), default=False)
    # When the pace last started; none while it rests.
    anchored_at = models.DateTimeField(_("start of the pace"), null=True, blank=True)
    anchor_time = models.BigIntegerField(_("game time at the start of the pace"), default=DAWN)
    # When the sweep next has work here.
    due_at = models.DateTimeField(_("next due"), null=True, blank=True, db_index=True)

    class Meta:
        verbose_name = _("campaign")
        verbose_name_plural = _("campaigns")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("campaign", args=[self.pk])

    @property
    def ruleset(self) -> AnyRuleSet:
        return installed()[self.system]

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def gms(self) -> "MemberQuerySet":
        return self.members.current().filter(role=Role.GM)

    @property
    def dates(self) -> Calendar:
        return Calendar.load(self.calendar)

    def now(self) -> int:
        """The game time. Under a pace it is ahead of `game_time`, though by nothing that changes anyone."""
        if self.anchored_at is None:
            return self.game_time
        paced = (timezone.now() - self.anchored_at) * self.pace // timedelta(days=1)
        return max(self.game_time, self.anchor_time + paced)

    def show_now(self) -> str:
        return self.dates.show(self.now())

    @property
    def house_rules(self) -> Document:
        options: Document = self.ruleset.options_type.load(self.options)
        return options


class Role(models.TextChoices):
    GM = "gm", _("GM")
    PLAYER = "player", _("Player")
    SPECTATOR = "spectator", _("Spectator")


class MemberQuerySet(models.QuerySet["Member"]):
    def current(self) -> "MemberQuerySet":
        return self.filter(removed=None)


class Member(KeyedRow):
    """A seat at the table. It has no user while its invitation waits, or once the account is gone."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="members", verbose_name=_("campaign"))
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="memberships",
        verbose_name=_("user"),
    )
    name = models.CharField(_("name"), max_length=150)
    role = models.CharField(_("role"), max_length=10, choices=Role)
    removed = models.DateTimeField(_("removal"), null=True, blank=True)
    away_until = models.DateTimeField(_("away until"), null=True, blank=True)

    objects = MemberQuerySet.as_manager()

    class Meta:
        verbose_name = _("member")
        verbose_name_plural = _("members")
        ordering = ["created"]
        constraints = [models.UniqueConstraint(fields=["campaign", "user"], name="one_seat_for_each_user")]

    def __str__(self) -> str:
        return self.name

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM

    def lacks_character(self) -> bool:
        """A player with none in play, for whom making one is the next step."""
        return self.role == Role.PLAYER and not self.characters.filter(deleted=None, retired=False).exists()

    @property
    def orphaned(self) -> bool:
        """Nobody sits here, and no link keeps it for anyone."""
        if "invitation" in self._state.fields_cache:  # a list has loaded it with the seat
            link = getattr(self, "invitation", None)
            return self.user_id is None and (link is None or link.closed is not None)
        return self.user_id is None and not Invitation.objects.filter(seat=self, closed=None).exists()

    @property
    def away(self) -> bool:
        return self.away_until is not None and self.away_until > timezone.now()

    @property
    def zone(self) -> ZoneInfo:
        """Their own time zone, or else the campaign's."""
        return ZoneInfo((self.user.time_zone if self.user else "") or self.campaign.time_zone)


def new_token() -> str:
    return secrets.token_urlsafe(24)


class Invitation(Row):
    """With a `seat`, it is for one person, and can hold characters. Without, anyone may use it."""

    campaign = models.ForeignKey(
        Campaign, models.CASCADE, related_name="invitations", verbose_name=_("campaign")
    )
    token = models.CharField(_("token"), max_length=32, unique=True, default=new_token, editable=False)
    role = models.CharField(_("role"), max_length=10, choices=Role)
    seat = models.OneToOneField(
        Member, models.CASCADE, null=True, blank=True, related_name="invitation", verbose_name=_("seat")
    )
    closed = models.DateTimeField(_("closing"), null=True, blank=True)  # revoked, or used by its one person

    class Meta:
        verbose_name = _("invitation")
        verbose_name_plural = _("invitations")
        ordering = ["created"]

    def __str__(self) -> str:
        return f"{self.campaign}: {self.seat or self.get_role_display()}"

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.token])
