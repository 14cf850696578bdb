"""What a file holds. Every column of these models travels, unless it is named here as left out."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db import models

from campaign.models import (
    ArmorPiece,
    ArmoryGear,
    BestiaryEntry,
    Campaign,
    Character,
    Entry,
    Invitation,
    Item,
    Member,
    Picture,
    PurgedEntry,
    Scene,
    Weapon,
)
from combat.models import Correction, Encounter, Order, Plan, Pulse, Round
from healing.models import Advance, Plea
from notify.models import MailTurn, Notice
from simulator.models import Simulation
from story.models import Bookmark, Challenge, Cue, Page, Post, Roll
from webhooks.models import Delivery, Webhook


@dataclass(frozen=True)
class Table:
    model: Any
    path: str  # from a row to its campaign
    left_out: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return str(self.model._meta.label_lower)

    @property
    def file(self) -> str:
        return f"tables/{self.name}.jsonl"

    @cached_property
    def columns(self) -> dict[str, Any]:
        fields = self.model._meta.concrete_fields
        return {one.name: one for one in fields if not one.primary_key and one.name not in self.left_out}

    @cached_property
    def lists(self) -> dict[str, Any]:
        return {one.name: one for one in self.model._meta.many_to_many if one.name not in self.left_out}

    def rows_of(self, campaign_id: object) -> models.QuerySet[Any]:
        """An import gives out rising ids, so rows of the same instant keep their order in a copy."""
        rows: models.QuerySet[Any] = self.model._base_manager.filter(**{self.path: campaign_id})
        return rows.order_by("created", "pk")


TIMERS = ("deadline", "timed_from", "grace_until", "due_at", "checked", "called", "reminded")

# A table comes after those that it cannot do without.
TABLES = (
    Table(Campaign, "pk", left_out=("deleted", "anchored_at", "anchor_time", "due_at")),
    Table(Member, "campaign", left_out=("user",)),
    Table(Picture, "campaign", left_out=("file", "width", "height", "size")),  # read from the image
    Table(Character, "campaign"),
    Table(Weapon, "character__campaign"),
    Table(ArmorPiece, "character__campaign"),
    Table(Item, "character__campaign"),
    Table(BestiaryEntry, "campaign"),
    Table(ArmoryGear, "campaign"),
    Table(Scene, "campaign"),
    Table(Entry, "campaign"),
    Table(Advance, "campaign"),
    Table(Plea, "character__campaign"),
    Table(Encounter, "campaign"),
    Table(Round, "encounter__campaign", left_out=(*TIMERS, "folded")),
    Table(Order, "round__encounter__campaign", left_out=("narrating_until", "folded")),
    Table(Correction, "round__encounter__campaign"),
    Table(Plan, "campaign"),
    Table(Page, "campaign", left_out=("folded",)),
    Table(Post, "scene__campaign", left_out=("folded",)),
    Table(Roll, "post__scene__campaign", left_out=("folded",)),
    Table(Challenge, "post__scene__campaign"),
    Table(Cue, "post__scene__campaign", left_out=("scene",)),
    Table(Bookmark, "scene__campaign"),
)

# These belong to a server, not to the game.
LEFT_OUT = (Invitation, Notice, MailTurn, Pulse, PurgedEntry, Simulation, Webhook, Delivery)


def picture_file(position: int) -> str:
    return f"pictures/{position}"
