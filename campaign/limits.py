"""How much a campaign may hold. Only adding is refused, so one that is over a limit still plays."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from accounts.refusals import Conflict
from campaign.models import Campaign, Member, Role

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

MOST_CAMPAIGNS = 200  # that one person runs
MOST_OWN_CHARACTERS = 500  # so that one player cannot take up all of a campaign's room


@dataclass(frozen=True)
class Limit:
    most: int
    rows: Callable[[Any], QuerySet[Any]]  # those of a campaign that count
    message: "StrOrPromise"

    def require_room(self, campaign: Campaign, adding: int = 1) -> None:
        """Under the campaign's lock."""
        if adding:
            self.require_within(campaign, adding)

    def require_within(self, campaign: Campaign, adding: int = 0) -> None:
        if self.rows(campaign).count() + adding > self.most:
            raise Conflict("campaign_full", self.message % {"most": self.most})


MEMBERS = Limit(
    200,
    lambda campaign: campaign.members.current(),
    gettext_lazy("A campaign has at most %(most)d seats. The GM must free one first."),
)
INVITATIONS = Limit(
    200,
    lambda campaign: campaign.invitations.filter(closed=None),
    gettext_lazy("A campaign has at most %(most)d open invitations. Revoke one first."),
)
CHARACTERS = Limit(
    20_000,
    lambda campaign: campaign.characters.filter(purged=False),
    gettext_lazy("A campaign holds at most %(most)d characters, counting those in the bin."),
)
SCENES = Limit(
    10_000,
    lambda campaign: campaign.scenes.all(),
    gettext_lazy("A campaign holds at most %(most)d scenes, counting those in the bin."),
)
PAGES = Limit(
    1000,
    lambda campaign: campaign.pages.all(),
    gettext_lazy("A campaign has at most %(most)d pinned pages. Remove one first."),
)
PLANS = Limit(
    500,
    lambda campaign: campaign.plans.all(),
    gettext_lazy("A campaign has at most %(most)d prepared fights. Delete one first."),
)
RUNNING_FIGHTS = Limit(
    100,
    lambda campaign: campaign.encounters.filter(ended=False),
    gettext_lazy("A campaign runs at most %(most)d fights at once. End one first."),
)
OF_A_CAMPAIGN = (MEMBERS, INVITATIONS, CHARACTERS, SCENES, PAGES, PLANS, RUNNING_FIGHTS)


def require_room_for_campaign(user: User) -> None:
    if Member.objects.current().filter(user=user, role=Role.GM).count() >= MOST_CAMPAIGNS:
        message = _("One person runs at most %(most)d campaigns, counting those in the bin.")
        raise Conflict("too_many_campaigns", message % {"most": MOST_CAMPAIGNS})


def require_room_for_character(by: Member) -> None:
    if not by.is_gm and by.characters.filter(purged=False).count() >= MOST_OWN_CHARACTERS:
        message = _("A player makes at most %(most)d characters, counting those in the bin.")
        raise Conflict("too_many_characters", message % {"most": MOST_OWN_CHARACTERS})
    CHARACTERS.require_room(by.campaign)
