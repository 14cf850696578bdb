from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaign.models import Campaign
from story.models.writings import Writing


class Page(Writing):
    """Pinned above the scenes: a map, lore, the table's rules."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pages")
    title = models.CharField(_("title"), max_length=100)
    gm_only = models.BooleanField(default=False)
    position = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["position", "created"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("pinned_page", args=[self.pk])

    def searchable(self) -> str:
        return f"{self.title}\n{super().searchable()}"
