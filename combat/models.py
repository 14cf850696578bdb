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
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="encounters")
    scene = models.ForeignKey(Scene, models.CASCADE, related_name="encounters")
    name = models.CharField(_("name"), max_length=100)
    characters = models.ManyToManyField(Character, related_name="encounters")
    secret = models.CharField(max_length=64, default=new_secret, editable=False)
    secret_replaced = models.BooleanField(default=False)  # by an import: earlier dice cannot be checked
    seal_by_hand = models.BooleanField(default=False)

    # Its tempo.
    deadline_hours = models.PositiveSmallIntegerField(null=True, blank=True)  # for each round; none for ever
    deadline_time = models.TimeField(null=True, blank=True)  # deadlines fall at this time of day
    skips_weekends = models.BooleanField(default=False)
    grace_minutes = models.PositiveSmallIntegerField(default=0)  # after the last order
    reviewed = models.BooleanField(default=False)  # the GM sees each round before the players do
    pauses_for_dying = models.BooleanField(default=True)
    pauses_for_silence = models.BooleanField(default=True)

    entry = models.OneToOneField(  # of its beginning
        Entry, models.SET_NULL, null=True, blank=True, related_name="encounter"
    )
    began_at = models.BigIntegerField()  # in game time
    ended = models.BooleanField(default=False)
    closing = models.JSONField(null=True, blank=True)  # the events of its end

    class Meta:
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
    OPEN = "open"
    RESOLVED = "resolved"
    UNDONE = "undone"  # was resolved, and taken back
    WITHDRAWN = "withdrawn"  # was open when the round before it was taken back
    UNPLAYED = "unplayed"  # was open when the fight ended


PLAYED = (Status.RESOLVED, Status.UNDONE)
CURRENT = (Status.OPEN, Status.UNPLAYED)  # a fight has one such round


class Pause(models.TextChoices):
    UNDONE = "undone"
    GM = "gm"
    DYING = "dying"  # an absent player's character started dying
    SILENCE = "silence"  # no person has declared for some rounds
    IMPORTED = "imported"  # its players have yet to claim their seats


class Searched(Row):
    """A row with one text that search can find."""

    searched: ClassVar[str]  # the name of its field
    folded = models.TextField(blank=True, default="", editable=False)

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

    encounter = models.ForeignKey(Encounter, models.CASCADE, related_name="rounds")
    number = models.PositiveIntegerField()
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    sealed = models.BooleanField()  # the NPCs' orders are in, so the GM may see the players'
    paused = models.BooleanField(default=False)  # only the GM closes it
    pause = models.CharField(max_length=10, choices=Pause, default=Pause.UNDONE)  # why, while it is paused
    in_review = models.BooleanField(default=False)  # closed to players, and not yet published
    take = models.PositiveSmallIntegerField(default=0)  # how many times the GM has ordered fresh dice for it
    narration = models.TextField(_("narration"), max_length=20_000, blank=True)  # secret until it is resolved
    checked = models.PositiveBigIntegerField(default=0)  # the campaign's revision when the sweep last looked
    fight = models.JSONField()  # what the fight remembers while this round is open
    opening = models.JSONField()  # the events before it is played: initiative, and what the GM stages
    staged = models.JSONField(default=dict)  # by key, each character as it was before the GM staged it
    stagings = models.JSONField(default=list)  # each thing that the GM staged, for a replay to do again
    replayed = models.BooleanField(default=False)  # played from an undone round's orders, after a correction

    other_dice = models.JSONField(default=list)  # [scope, faces] of what `opening` and the fight's end rolled

    # Its deadline.
    deadline = models.DateTimeField(null=True, blank=True)  # none while it is paused
    timed_from = models.DateTimeField(null=True, blank=True)  # when the time up to it began to run
    time_left = models.DurationField(null=True, blank=True)  # while it is paused
    grace_until = models.DateTimeField(null=True, blank=True)
    due_at = models.DateTimeField(null=True, blank=True, db_index=True)  # when the sweep next has work here
    called = models.JSONField(default=list)  # whom it has told that it awaits them: members' keys, and a Hold
    reminded = models.BooleanField(default=False)
    silent_rounds = models.PositiveSmallIntegerField(default=0)  # just before it, with no person's order

    # Written when it is resolved.
    entry = models.OneToOneField(Entry, models.SET_NULL, null=True, blank=True, related_name="round")
    options = models.JSONField(null=True, blank=True)
    characters = models.JSONField(null=True, blank=True)  # by key, as the round closed
    conditions = models.JSONField(null=True, blank=True)  # by key, those that it changed, as it left them
    dice = models.JSONField(null=True, blank=True)
    events = models.JSONField(null=True, blank=True)
    appeals = models.JSONField(default=dict)  # by an event's subject, the names of those who asked

    class Meta:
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

    round = models.ForeignKey(Round, models.CASCADE, related_name="orders")
    character = models.ForeignKey(Character, models.CASCADE, related_name="orders")
    by = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")
    default = models.BooleanField(default=False)  # nobody declared it: the rules filled it in
    after_seal = models.BooleanField(default=False)  # the GM gave it when the players' could be seen
    changed = models.BooleanField(default=False)  # it replaced one that was binding
    stays_hidden = models.BooleanField(default=False)  # a hidden NPC, even if it attacks
    locked = models.BooleanField(default=False)  # its player has seen its dice, so only the GM changes it
    provisional = models.JSONField(null=True, blank=True)  # the events that they were shown then
    narrating_until = models.DateTimeField(null=True, blank=True)  # the round waits for their prose till then
    version = models.PositiveIntegerField(default=1)
    actions = models.JSONField()
    ruling = models.JSONField(null=True, blank=True)  # the GM's, on a free-form order
    prose = models.TextField(_("what it looks like"), max_length=5000, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["round", "character"], name="one_order_for_each_fighter")
        ]

    def __str__(self) -> str:
        return f"{self.round}: {self.character}"


class Correction(Row):
    """The GM's note on a line of a resolved round, whose mistake was mended in a later condition."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="corrections")
    event = models.PositiveIntegerField()  # its place in the round's events
    by = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")
    entry = models.ForeignKey(Entry, models.SET_NULL, null=True, blank=True, related_name="+")  # the edit
    note = models.TextField(_("note"), max_length=1000)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.note


class Pulse(models.Model):
    """One row: when deadlines were last swept. A long gap means that the site was down."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.at.isoformat()


def usual_setup() -> dict[str, Any]:
    return {"version": 1}


class Plan(KeyedRow):
    """A fight that the GM has prepared in secret. Its characters are named by key, and may since be gone."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="plans")
    name = models.CharField(_("name"), max_length=100)
    scene = models.ForeignKey(Scene, models.SET_NULL, null=True, blank=True, related_name="+")
    places = models.JSONField()  # each a stored Place
    surprised = models.JSONField(default=list)  # keys
    setup = models.JSONField(default=usual_setup)  # a stored combat.plans.Setup
    version = models.PositiveIntegerField(default=1)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.name
