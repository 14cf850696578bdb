from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaign.models.campaigns import Campaign, Member
from campaign.models.characters import Character
from campaign.models.rows import KeyedRow


class Scene(KeyedRow):
    """A part of the story, and its audience. It lives here because the chronicle is filtered by it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="scenes")
    title = models.CharField(_("title"), max_length=100)
    cast = models.ManyToManyField(Character, blank=True, related_name="scenes")  # players' characters
    guests = models.ManyToManyField(Member, blank=True, related_name="+")  # who may read it besides
    public = models.BooleanField(default=False)  # the whole table may read it, spectators too
    finished = models.BooleanField(default=False)  # only the GM still writes in it
    deleted = models.DateTimeField(null=True, blank=True)
    version = models.PositiveIntegerField(default=1)

    class Meta:
        ordering = ["-created"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("scene", args=[self.pk])
