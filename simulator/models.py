"""A simulation belongs to the server and not to the game: it leaves no entry, and no export holds it."""

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaign.models import Campaign
from campaign.models.rows import Row
from combat.models import Encounter, Plan
from rulesets.simulation.setups import Setup
from rulesets.simulation.tally import Tally


class Stage(models.TextChoices):
    QUEUED = "queued", _("Waiting for its turn")
    RUNNING = "running", _("Running")
    DONE = "done", _("Finished")
    CANCELED = "canceled", _("Canceled")
    TOO_LONG = "too_long", _("Stopped: it took too long. Try fewer runs, or fewer fighters.")
    FAILED = (
        "failed",
        _("Stopped: it was cut short twice. If that happens again, tell whoever runs this site."),
    )


PENDING = (Stage.QUEUED, Stage.RUNNING)


class Simulation(Row):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="simulations")
    plan = models.ForeignKey(Plan, models.CASCADE, null=True, blank=True, related_name="simulations")
    encounter = models.ForeignKey(
        Encounter, models.CASCADE, null=True, blank=True, related_name="simulations"
    )
    setups = models.JSONField()  # one stored Setup, or two to compare
    cast = models.JSONField()  # the keys of all who are in them
    runs = models.PositiveIntegerField()  # of each set-up
    total = models.PositiveIntegerField()
    seed = models.CharField(max_length=40)

    stage = models.CharField(max_length=10, choices=Stage, default=Stage.QUEUED, db_index=True)
    attempt = models.PositiveSmallIntegerField(default=0)
    heard = models.DateTimeField(null=True, blank=True)  # when whoever runs it last gave a sign of life
    done = models.PositiveIntegerField(default=0)
    tallies = models.JSONField(null=True, blank=True)

    class Meta:
        ordering = ["-created"]
        constraints = [
            # However many workers there are.
            models.UniqueConstraint(
                fields=["stage"], condition=models.Q(stage="running"), name="one_running_simulation"
            )
        ]

    def __str__(self) -> str:
        return " / ".join(one["title"] for one in self.setups)

    def get_absolute_url(self) -> str:
        return reverse("simulation", args=[self.pk])

    @property
    def pending(self) -> bool:
        return self.stage in PENDING

    def results(self) -> tuple[list[Setup], list[Tally]]:
        """Both are empty until it is done."""
        tallies = [Tally.model_validate(one) for one in self.tallies or ()]
        return [Setup.load(one) for one in self.setups] if tallies else [], tallies
