"""What a GM keeps ready to use again."""

from django.core.validators import MaxValueValidator
from django.db import models

from campaign.models.campaigns import Campaign
from campaign.models.characters import LONGEST_NAME, fighting_on
from campaign.models.gear import ArmorPiece, RuledGear, Weapon
from campaign.models.rows import KeyedRow
from rulesets.core.documents import Gear


class BestiaryEntry(KeyedRow):
    """A copy in another campaign keeps the key, which is how a second copy knows to skip it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="bestiary")
    name = models.CharField(max_length=LONGEST_NAME)
    level = models.PositiveSmallIntegerField(default=1, validators=[MaxValueValidator(999)])
    money = models.DecimalField(max_digits=12, decimal_places=2, default=0)
    notes = models.TextField(max_length=50_000, blank=True)
    sheet = models.JSONField()
    weapons = models.JSONField(default=list, blank=True)
    armor = models.JSONField(default=list, blank=True)
    items = models.JSONField(default=list, blank=True)
    standing = models.JSONField(default=fighting_on)
    version = models.PositiveIntegerField(default=1)

    class Meta:
        ordering = ["name", "created"]
        verbose_name_plural = "bestiary entries"
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="bestiary_key_is_unique")]

    def __str__(self) -> str:
        return self.name


class ArmoryGear(KeyedRow):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="armory")
    kind = models.CharField(max_length=10, choices=[(one.KIND, one.KIND) for one in (Weapon, ArmorPiece)])
    spec = models.JSONField()
    shared = models.BooleanField(default=False)  # players may pick it
    version = models.PositiveIntegerField(default=1)

    class Meta:
        ordering = ["created"]
        verbose_name_plural = "armory gear"
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="armory_key_is_unique")]

    def __str__(self) -> str:
        return str(self.spec["name"])

    @property
    def carried_as(self) -> type[RuledGear]:
        return Weapon if self.kind == Weapon.KIND else ArmorPiece

    def in_rules(self) -> Gear:
        return self.carried_as.document_type(self.campaign.ruleset).load(self.spec)
