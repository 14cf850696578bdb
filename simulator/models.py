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
    campaign = models.ForeignKey(
        Campaign, models.CASCADE, related_name="simulations", verbose_name=_("campaign")
    )
    plan = models.ForeignKey(
        Plan, models.CASCADE, null=True, blank=True, related_name="simulations", verbose_name=_("plan")
    )
    encounter = models.ForeignKey(
        Encounter,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="simulations",
        verbose_name=_("encounter"),
    )
    setups = models.JSONField(_("set-ups"))  # one stored Setup, or two to compare
    cast = models.JSONField(_("cast"))  # the keys of all who are in them
    runs = models.PositiveIntegerField(_("runs"))  # of each set-up
    total = models.PositiveIntegerField(_("total"))
    seed = models.CharField(_("seed"), max_length=40)

    stage = models.CharField(_("stage"), max_length=10, choices=Stage, default=Stage.QUEUED, db_index=True)
    attempt = models.PositiveSmallIntegerField(_("attempt"), default=0)
    # When whoever runs it last gave a sign of life.
    heard = models.DateTimeField(_("last sign of life"), null=True, blank=True)
    done = models.PositiveIntegerField(_("fights played"), default=0)
    tallies = models.JSONField(_("tallies"), null=True, blank=True)

    class Meta:
        verbose_name = _("simulation")
        verbose_name_plural = _("simulations")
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
