from typing import Any, NamedTuple

from django.core.validators import MaxValueValidator
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaign.models.campaigns import Campaign, Member
from campaign.models.pictures import Picture
from campaign.models.rows import KeyedRow
from rulesets.core import state
from rulesets.core.documents import Gear
from rulesets.core.routines import Routine
from rulesets.core.standing import Standing

LONGEST_NAME = 60


class Exposure(models.TextChoices):
    """How much the players know of an NPC. A player's character is always open."""

    VEILED = "veiled", _("They see it, but not its numbers")
    HIDDEN = "hidden", _("Hidden: they do not know that it exists")
    OPEN = "open", _("They see its numbers too")


def resting() -> dict[str, Any]:
    return Routine().stored()


def fighting_on() -> dict[str, Any]:
    return Standing().stored()


class Kit(NamedTuple):
    """What a character carries, as the rules take it."""

    weapons: tuple[Gear, ...]
    armor: tuple[Gear, ...]
    packed_kg: float


class CharacterQuerySet(models.QuerySet["Character"]):
    def equipped(self) -> "CharacterQuerySet":
        """With all that `Character.in_rules` reads."""
        return self.select_related("owner", "borrower", "portrait").prefetch_related(
            "weapons", "armor", "items"
        )

    def played_by(
        self, member: Member | models.Expression, at: models.Expression | None = None
    ) -> "CharacterQuerySet":
        """Their own, and those lent to them."""
        loan = Q(borrower=member) & (Q(lent_until=None) | Q(lent_until__gt=at or timezone.now()))
        return self.filter(Q(owner=member) | loan, deleted=None)


class Character(KeyedRow):
    campaign = models.ForeignKey(
        Campaign, models.CASCADE, related_name="characters", verbose_name=_("campaign")
    )
    owner = models.ForeignKey(
        Member, models.SET_NULL, null=True, blank=True, related_name="characters", verbose_name=_("owner")
    )
    borrower = models.ForeignKey(
        Member, models.SET_NULL, null=True, blank=True, related_name="borrowed", verbose_name=_("lent to")
    )
    # None for a loan that lasts until taken back.
    lent_until = models.DateTimeField(_("lent until"), null=True, blank=True)
    name = models.CharField(_("name"), max_length=LONGEST_NAME)
    portrait = models.ForeignKey(
        Picture, models.SET_NULL, null=True, blank=True, related_name="characters", verbose_name=_("portrait")
    )
    npc = models.BooleanField(_("NPC"), default=False)
    exposure = models.CharField(_("what players see"), max_length=10, choices=Exposure, default=Exposure.OPEN)
    level = models.PositiveSmallIntegerField(_("level"), default=1, validators=[MaxValueValidator(999)])
    experience = models.PositiveIntegerField(
        _("experience"), default=0, validators=[MaxValueValidator(10**9)]
    )
    money = models.DecimalField(_("money"), max_digits=12, decimal_places=2, default=0)
    notes = models.TextField(_("notes"), max_length=50_000, blank=True)
    sheet = models.JSONField(_("sheet"))
    condition = models.JSONField(_("condition"))
    routine = models.JSONField(_("routine"), default=resting)
    standing = models.JSONField(_("standing orders"), default=fighting_on)  # its standing orders
    # The game time at which it left the clock.
    fighting_since = models.BigIntegerField(_("fighting since"), null=True, blank=True)
    retired = models.BooleanField(_("retired"), default=False)
    deleted = models.DateTimeField(_("deletion"), null=True, blank=True)
    # Deleted for good: only its name is left, for the story.
    purged = models.BooleanField(_("deleted for good"), default=False)
    version = models.PositiveIntegerField(_("version"), default=1)
    # Apart, so a round never spoils a sheet edit.
    condition_version = models.PositiveIntegerField(_("version of the condition"), default=1)

    objects = CharacterQuerySet.as_manager()

    kit: Kit | None = None  # where `campaign.kits` has read it ahead

    class Meta:
        verbose_name = _("character")
        verbose_name_plural = _("characters")
        ordering = ["npc", "created"]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="character_key_is_unique")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("character", args=[self.pk])

    @staticmethod
    def profile_fields(*, npc: bool) -> list[str]:
        """The columns that people edit with the sheet, whatever the rule set."""
        return ["name", *(["exposure"] if npc else []), "level", "experience", "money", "notes"]

    @property
    def fighting(self) -> bool:
        return self.fighting_since is not None

    @property
    def hidden(self) -> bool:
        return self.exposure == Exposure.HIDDEN

    @property
    def lent(self) -> bool:
        return self.borrower_id is not None and (self.lent_until is None or self.lent_until > timezone.now())

    @property
    def player(self) -> Member | None:
        """Whose order a round waits for: the borrower's or else the owner's, unless they are away."""
        members = (self.borrower if self.lent else None, self.owner)
        return next((one for one in members if one and one.user_id and not one.away), None)

    def in_rules(self) -> state.AnyCharacter:
        """The character as the rule set takes it."""
        ruleset = self.campaign.ruleset
        weapons, armor, packed = self.kit or Kit(
            tuple(weapon.in_rules(ruleset) for weapon in self.weapons.all()),
            tuple(piece.in_rules(ruleset) for piece in self.armor.all()),
            float(sum(item.quantity * item.weight_kg for item in self.items.all())),
        )
        return state.Character(
            key=self.key,
            name=self.name,
            sheet=ruleset.sheet_type.load(self.sheet),
            condition=ruleset.condition_type.load(self.condition),
            weapons=weapons,
            armor=armor,
            load_kg=round(packed + sum(gear.weight_kg for gear in (*weapons, *armor)), 3),
            routine=Routine.load(self.routine),
        )
