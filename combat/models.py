"""A fight, its rounds and their orders. History is stored, so a later fix to the rules never rewrites it."""

from typing import Any, ClassVar

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaign.folding import fold
from campaign.models import Campaign, Character, Entry, Member, Scene
from campaign.models.rows import KeyedRow, Row, new_secret
from rulesets.dice.sources import KeyedDice, fingerprint


class Encounter(KeyedRow):
    campaign = models.ForeignKey(
        Campaign, models.CASCADE, related_name="encounters", verbose_name=_("campaign")
    )
    scene = models.ForeignKey(Scene, models.CASCADE, related_name="encounters", verbose_name=_("scene"))
    name = models.CharField(_("name"), max_length=100)
    characters = models.ManyToManyField(Character, related_name="encounters", verbose_name=_("characters"))
    secret = models.CharField(_("secret"), max_length=64, default=new_secret, editable=False)
    # By an import: earlier dice cannot be checked.
    secret_replaced = models.BooleanField(_("secret replaced"), default=False)
    seal_by_hand = models.BooleanField(_("sealed by hand"), default=False)

    # Its tempo.
    # For each round; none for ever.
    deadline_hours = models.PositiveSmallIntegerField(_("hours for each round"), null=True, blank=True)
    # Deadlines fall at this time of day.
    deadline_time = models.TimeField(_("time of the deadline"), null=True, blank=True)
    skips_weekends = models.BooleanField(_("skips weekends"), default=False)
    grace_minutes = models.PositiveSmallIntegerField(_("minutes of grace"), default=0)  # after the last order
    # The GM sees each round before the players do.
    reviewed = models.BooleanField(_("reviewed by the GM"), default=False)
    pauses_for_dying = models.BooleanField(_("pauses for the dying"), default=True)
    pauses_for_silence = models.BooleanField(_("pauses for silence"), default=True)

    # Of its beginning.
    entry = models.OneToOneField(
        Entry, models.SET_NULL, null=True, blank=True, related_name="encounter", verbose_name=_("entry")
    )
    began_at = models.BigIntegerField(_("game time at the start"))  # in game time
    ended = models.BooleanField(_("ended"), default=False)
    closing = models.JSONField(_("events of its end"), null=True, blank=True)  # the events of its end

    class Meta:
        verbose_name = _("encounter")
        verbose_name_plural = _("encounters")
        ordering = ["-created"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("fight", args=[self.pk])

    def last_resolved(self, *unread: str) -> "Round | None":
        return self.rounds.filter(status=Status.RESOLVED).defer(*unread).last()

    def dice(self, scope: str) -> KeyedDice:
        return KeyedDice(self.secret, scope)

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.secret)


class Status(models.TextChoices):
    OPEN = "open", _("In play")
    RESOLVED = "resolved", _("Resolved")
    UNDONE = "undone", _("Taken back")  # after it was resolved
    WITHDRAWN = "withdrawn", _("Withdrawn with the round before")  # which was taken back while it was open
    UNPLAYED = "unplayed", _("Never played")  # was open when the fight ended


PLAYED = (Status.RESOLVED, Status.UNDONE)
CURRENT = (Status.OPEN, Status.UNPLAYED)  # a fight has one such round


class Pause(models.TextChoices):
    UNDONE = "undone", _("Taken back")
    GM = "gm", _("The GM paused it")
    DYING = "dying", _("Someone is dying")  # an absent player's character started dying
    SILENCE = "silence", _("Nobody declares")  # no person has declared for some rounds
    IMPORTED = "imported", _("It was imported")  # its players have yet to claim their seats


class Searched(Row):
    """A row with one text that search can find."""

    searched: ClassVar[str]  # the name of its field
    folded = models.TextField(_("text for search"), blank=True, default="", editable=False)

    class Meta:
        abstract = True

    def save(self, **options: Any) -> None:
        fields = options.get("update_fields")
        if fields is None or self.searched in fields:
            self.folded = fold(getattr(self, self.searched))
            options["update_fields"] = fields and {*fields, "folded"}
        super().save(**options)


class Round(Searched):
    searched = "narration"

    encounter = models.ForeignKey(
        Encounter, models.CASCADE, related_name="rounds", verbose_name=_("encounter")
    )
    number = models.PositiveIntegerField(_("number"))
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.OPEN)
    sealed = models.BooleanField(_("sealed"))  # the NPCs' orders are in, so the GM may see the players'
    paused = models.BooleanField(_("paused"), default=False)  # only the GM closes it
    # Why, while it is paused.
    pause = models.CharField(_("reason for the pause"), max_length=10, choices=Pause, default=Pause.UNDONE)
    in_review = models.BooleanField(_("in review"), default=False)  # closed to players, and not yet published
    # How many times the GM has ordered fresh dice for it.
    take = models.PositiveSmallIntegerField(_("times given fresh dice"), default=0)
    narration = models.TextField(_("narration"), max_length=20_000, blank=True)  # secret until it is resolved
    # The campaign's revision when the sweep last looked.
    checked = models.PositiveBigIntegerField(_("revision last checked"), default=0)
    fight = models.JSONField(_("state of the fight"))  # what the fight remembers while this round is open
    # The events before it is played: initiative, and what the GM stages.
    opening = models.JSONField(_("events of its opening"))
    # By key, each character as it was before the GM staged it.
    staged = models.JSONField(_("before the GM's adjustments"), default=dict)
    # Each thing that the GM staged, for a replay to do again.
    stagings = models.JSONField(_("GM's adjustments"), default=list)
    # Played from an undone round's orders, after a correction.
    replayed = models.BooleanField(_("played again"), default=False)

    # [scope, faces] of what `opening` and the fight's end rolled.
    other_dice = models.JSONField(_("other dice"), default=list)

    # Its deadline.
    deadline = models.DateTimeField(_("deadline"), null=True, blank=True)  # none while it is paused
    # When the time up to it began to run.
    timed_from = models.DateTimeField(_("timed from"), null=True, blank=True)
    time_left = models.DurationField(_("time left"), null=True, blank=True)  # while it is paused
    grace_until = models.DateTimeField(_("grace until"), null=True, blank=True)
    # When the sweep next has work here.
    due_at = models.DateTimeField(_("next due"), null=True, blank=True, db_index=True)
    # Whom it has told that it awaits them: members' keys, and a Hold.
    called = models.JSONField(_("called to act"), default=list)
    reminded = models.BooleanField(_("reminder sent"), default=False)
    # Just before it, with no person's order.
    silent_rounds = models.PositiveSmallIntegerField(_("silent rounds"), default=0)

    # Written when it is resolved.
    entry = models.OneToOneField(
        Entry, models.SET_NULL, null=True, blank=True, related_name="round", verbose_name=_("entry")
    )
    options = models.JSONField(_("house rules"), null=True, blank=True)
    characters = models.JSONField(_("characters"), null=True, blank=True)  # by key, as the round closed
    # By key, those that it changed, as it left them.
    conditions = models.JSONField(_("conditions"), null=True, blank=True)
    dice = models.JSONField(_("dice"), null=True, blank=True)
    events = models.JSONField(_("events"), null=True, blank=True)
    # By an event's subject, the names of those who asked.
    appeals = models.JSONField(_("appeals"), default=dict)

    class Meta:
        verbose_name = _("round")
        verbose_name_plural = _("rounds")
        ordering = ["number", "created"]
        indexes = [
            models.Index(fields=["encounter", "number", "created"], name="rounds_by_number"),
            models.Index(fields=["encounter", "status", "number", "created"], name="rounds_by_status"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["encounter"], condition=models.Q(status="open"), name="one_open_round"
            ),
            models.UniqueConstraint(
                fields=["encounter", "number"],
                condition=models.Q(status__in=["open", "resolved", "unplayed"]),
                name="one_standing_round_of_each_number",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.encounter}: {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("round", args=[self.encounter_id, self.pk])

    @property
    def scope(self) -> str:
        """Of the dice with which it is played."""
        return f"round {self.number}, take {self.take + 1}" if self.take else f"round {self.number}"

    def keep(self, dice: KeyedDice) -> None:
        """Notes dice that fell outside its play, unsaved, so that they can be checked too."""
        if dice.rolled:
            self.other_dice = [*self.other_dice, [dice.scope, list(dice.rolled)]]


class Order(Searched):
    searched = "prose"

    round = models.ForeignKey(Round, models.CASCADE, related_name="orders", verbose_name=_("round"))
    character = models.ForeignKey(
        Character, models.CASCADE, related_name="orders", verbose_name=_("character")
    )
    by = models.ForeignKey(
        Member, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("author")
    )
    # Nobody declared it: the rules filled it in.
    default = models.BooleanField(_("by default"), default=False)
    # The GM gave it when the players' could be seen.
    after_seal = models.BooleanField(_("given after the seal"), default=False)
    # It replaced one that was binding.
    changed = models.BooleanField(_("changed once binding"), default=False)
    stays_hidden = models.BooleanField(_("stays hidden"), default=False)  # a hidden NPC, even if it attacks
    # Its player has seen its dice, so only the GM changes it.
    locked = models.BooleanField(_("locked by a roll"), default=False)
    # The events that they were shown then.
    provisional = models.JSONField(_("provisional result"), null=True, blank=True)
    # The round waits for their prose till then.
    narrating_until = models.DateTimeField(_("narrating until"), null=True, blank=True)
    version = models.PositiveIntegerField(_("version"), default=1)
    actions = models.JSONField(_("actions"))
    ruling = models.JSONField(_("ruling"), null=True, blank=True)  # the GM's, on a free-form order
    prose = models.TextField(_("what it looks like"), max_length=5000, blank=True)

    class Meta:
        verbose_name = _("order")
        verbose_name_plural = _("orders")
        constraints = [
            models.UniqueConstraint(fields=["round", "character"], name="one_order_for_each_fighter")
        ]

    def __str__(self) -> str:
        return f"{self.round}: {self.character}"


class Correction(Row):
    """The GM's note on a line of a resolved round, whose mistake was mended in a later condition."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="corrections", verbose_name=_("round"))
    event = models.PositiveIntegerField(_("number of the event"))  # its place in the round's events
    by = models.ForeignKey(
        Member, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("author")
    )
    # That of the edit.
    entry = models.ForeignKey(
        Entry, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("entry")
    )
    note = models.TextField(_("note"), max_length=1000)

    class Meta:
        verbose_name = _("correction")
        verbose_name_plural = _("corrections")
        ordering = ["created"]

    def __str__(self) -> str:
        return self.note


class Pulse(models.Model):
    """One row: when deadlines were last swept. A long gap means that the site was down."""

    at = models.DateTimeField(_("last sweep"))

    class Meta:
        verbose_name = _("pulse")
        verbose_name_plural = _("pulses")

    def __str__(self) -> str:
        return self.at.isoformat()


def usual_setup() -> dict[str, Any]:
    return {"version": 1}


class Plan(KeyedRow):
    """A fight that the GM has prepared in secret. Its characters are named by key, and may since be gone."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="plans", verbose_name=_("campaign"))
    name = models.CharField(_("name"), max_length=100)
    scene = models.ForeignKey(
        Scene, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("scene")
    )
    places = models.JSONField(_("places"))  # each a stored Place
    surprised = models.JSONField(_("taken by surprise"), default=list)  # keys
    setup = models.JSONField(_("set-up"), default=usual_setup)  # a stored combat.plans.Setup
    version = models.PositiveIntegerField(_("version"), default=1)

    class Meta:
        verbose_name = _("plan")
        verbose_name_plural = _("plans")
        ordering = ["created"]

    def __str__(self) -> str:
        return self.name
