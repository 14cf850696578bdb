from math import ceil

from django import template
from django.utils.formats import number_format

from campaign.models import Campaign
from healing.forecast import EVEN_ODDS, NEAR_CERTAIN, SLACK, Outlook
from healing.infirmary import Bed
from rulesets.core.gametime import DAY, HOUR

register = template.Library()


@register.filter
def day_in(game_time: int, campaign: Campaign) -> str:
    return campaign.dates.show_day(game_time)


@register.filter
def fit_days(outlook: Outlook) -> list[int | None]:
    """When they are fit at even odds, and nine times in ten."""
    return [outlook.fit_by(EVEN_ODDS), outlook.fit_by(NEAR_CERTAIN)]


@register.filter
def hurt_first(beds: list[Bed]) -> list[Bed]:
    return sorted(beds, key=lambda bed: not bed.outlooks)


@register.simple_tag
def next_recovery(campaign: Campaign, beds: list[Bed], travel: int | None) -> dict[str, int] | None:
    """The wait until the party can likely travel or, if it already can, is fit. None for a day or less."""
    now, until = campaign.game_time, travel
    if travel == now:
        party = [bed for bed in beds if not bed.glance.character.npc]
        fit = [one.fit_by(EVEN_ODDS) for bed in party for one in bed.outlooks if one.current]
        until = max(filter(None, fit), default=None)
    if until is None or until - now <= DAY:
        return None
    days, hours = divmod(ceil((until - now) / HOUR), DAY // HOUR)
    return {"to_travel": travel != now, "days": days, "hours": hours}


@register.filter
def percent(chance: float) -> str:
    """Never 0 or 100 for what is only unlikely or likely."""
    if chance > 1 - SLACK:
        return "100 %"
    rounded = round(chance * 100, 1)
    return f"< {number_format(0.1)} %" if rounded == 0 else f"{number_format(f'{min(rounded, 99.9):g}')} %"
