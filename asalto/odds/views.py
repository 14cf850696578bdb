from dataclasses import dataclass
from http import HTTPStatus
from operator import attrgetter

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from accounts.resending import signed_in
from asalto.odds.plots import plot
from campaign.rules import say
from rulesets.core.errors import RuleError
from rulesets.dice.effort import MAX_EFFORT
from rulesets.dice.histogram import histograms
from rulesets.dice.odds import Distribution, distribution
from rulesets.dice.parser import parse

MOST_COMPARED = 3
EXAMPLES = ("2d6+3", "4d6kh3", "1d10!", "1o3d10", "5d6>=5")


@dataclass(frozen=True)
class Asked:
    text: str
    odds: Distribution | None = None
    error: str = ""

    def rows(self) -> list[tuple[str, str, str]]:
        bars = histograms([self.odds])[0] if self.odds else []
        return [(bar.label, _percent(bar.exactly), _percent(bar.at_least)) for bar in bars if bar.exactly]


@signed_in
def odds(request: HttpRequest) -> HttpResponse:
    texts = [text.strip() for text in request.GET.getlist("q") if text.strip()]
    too_many = _("Compare at most %(limit)d expressions.") % {"limit": MOST_COMPARED}
    asked = [_ask(text, min(len(texts), MOST_COMPARED)) for text in texts[:MOST_COMPARED]]
    asked += (Asked(text, error=too_many) for text in texts[MOST_COMPARED:])
    counted = [one.odds for one in asked if one.odds]
    series = histograms(counted) if counted else []
    readings = {_("Exactly"): attrgetter("exactly"), _("At least"): attrgetter("at_least")}
    context = {
        "boxes": [*asked, *[Asked("")] * (len(asked) < MOST_COMPARED)],
        "counted": [one for one in asked if one.odds],
        "plots": [(title, plot(series, chance)) for title, chance in readings.items() if series],
        "examples": EXAMPLES,
    }
    status = HTTPStatus.OK if len(counted) == len(asked) else HTTPStatus.BAD_REQUEST
    return render(request, "asalto/odds.html", context, status=status)


def _ask(text: str, among: int) -> Asked:
    """Those that are compared share one expression's time."""
    try:
        return Asked(text, distribution(parse(text), budget=MAX_EFFORT / among))
    except RuleError as error:
        return Asked(text, error=say(error.phrase))


def _percent(chance: float) -> str:
    percent = round(100 * chance, 10)
    sign = "<" if percent < 0.01 else ">" if 99.99 < percent < 100 else ""
    shown = {"<": 0.01, ">": 99.99}.get(sign, percent)
    return f"{sign}{number_format(f'{shown:.2f}')}%"
