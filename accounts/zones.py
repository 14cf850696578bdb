"""Time zones, as people pick them and as browsers report them."""

from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.utils.translation import gettext_lazy as _


@cache
def known_zones() -> frozenset[str]:
    """UTC and the zones named after a place. Old names stay, since browsers still report them."""
    places = {name for name in available_timezones() if "/" in name and not name.startswith("Etc/")}
    return frozenset(places | {"UTC"})


def _choices() -> list[tuple[str, str]]:
    return [(name, name.replace("_", " ")) for name in ["UTC", *sorted(known_zones() - {"UTC"})]]


class TimeZoneField(forms.ChoiceField):
    """Gives a name that `ZoneInfo` takes. If it is not required, it can also be left blank."""

    def __init__(self, *, required: bool = True, **options: Any) -> None:
        options.setdefault("label", _("Time zone"))
        choices = _choices if required else lambda: [("", "—"), *_choices()]
        super().__init__(choices=choices, required=required, **options)
