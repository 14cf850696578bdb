"""Holds docs/limits.md to the code."""

import re
import runpy
from functools import cache
from pathlib import Path
from pkgutil import resolve_name

from django.apps import apps
from django.conf import settings

from accounts.limiting.middleware import LARGEST_IMPORT, MEGABYTE
from asalto.archive.container import USUAL
from campaign import limits

PAGE = Path(__file__).parents[2] / "docs/limits.md"


@cache
def shipped():
    """The tests' own settings turn some rates off."""
    return runpy.run_path(str(settings.PACKAGE_DIR / "settings.py"))


def rows():
    return re.findall(r"^\| (.+) \| (\S+) \| `(\S+)` \|$", PAGE.read_text(), re.MULTILINE)


def stated(what, name):
    match name.split("."):
        case ["RATE_LIMITS" | "ACCOUNT_RATE_LIMITS" as group, rate]:
            return f"`{shipped()[group][rate]}`"
        case ["settings", setting]:
            value = getattr(settings, setting)
        case [app, model, field] if model.istitle():
            value = apps.get_model(app, model)._meta.get_field(field).max_length
        case _:
            value = resolve_name(name)
    return f"{value / MEGABYTE:g}" if what.endswith("(MB)") else f"{value:,}"


def test_each_figure_is_the_codes():
    assert len(rows()) == PAGE.read_text().count("` |\n") > 60
    assert rows() == [(what, stated(what, name), name) for what, _figure, name in rows()]


def test_every_rate_and_every_count_of_a_campaign_is_stated():
    rates = {f"{group}.{one}" for group in ("RATE_LIMITS", "ACCOUNT_RATE_LIMITS") for one in shipped()[group]}
    counts = {name for name, one in vars(limits).items() if isinstance(one, limits.Limit)}
    assert rates | {f"campaign.limits.{one}.most" for one in counts} <= {name for *_, name in rows()}
    assert len(counts) == len(limits.OF_A_CAMPAIGN)


def test_the_largest_campaign_file_fits_in_a_request():
    assert USUAL.megabytes * MEGABYTE < LARGEST_IMPORT
