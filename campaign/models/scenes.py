from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaign.models.campaigns import Campaign, Member
from campaign.models.characters import Character
from campaign.models.rows import KeyedRow


class Scene(KeyedRow):
    """A part of the story, and its audience. It lives here because the chronicle is filtered by it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="scenes", verbose_name=_("campaign"))
    title = models.CharField(_("title"), max_length=100)
    # Players' characters.
    cast = models.ManyToManyField(Character, blank=True, related_name="scenes", verbose_name=_("cast"))
    # Who may read it besides.
    guests = models.ManyToManyField(Member, blank=True, related_name="+", verbose_name=_("guests"))
    # The whole table may read it, spectators too.
    public = models.BooleanField(_("open to the table"), default=False)
    finished = models.BooleanField(_("finished"), default=False)  # only the GM still writes in it
    deleted = models.DateTimeField(_("deletion"), null=True, blank=True)
    version = models.PositiveIntegerField(_("version"), default=1)

    class Meta:
        verbose_name = _("scene")
        verbose_name_plural = _("scenes")
        ordering = ["-created"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("scene", args=[self.pk])
