from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaign.models import Campaign
from story.models.writings import Writing


class Page(Writing):
    """Pinned above the scenes: a map, lore, the table's rules."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pages", verbose_name=_("campaign"))
    title = models.CharField(_("title"), max_length=100)
    gm_only = models.BooleanField(_("for the GM alone"), default=False)
    position = models.PositiveIntegerField(_("position"), default=0)

    class Meta:
        verbose_name = _("page")
        verbose_name_plural = _("pages")
        ordering = ["position", "created"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("pinned_page", args=[self.pk])

    def searchable(self) -> str:
        return f"{self.title}\n{super().searchable()}"
