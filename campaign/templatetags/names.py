import re
from collections.abc import Iterable

from django import template
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

register = template.Library()

# Spanish says "Tello e Ilduara", but "Tello y Hierro".
I_SOUND = re.compile(r"h?[ií](?![aeouáéóú])", re.IGNORECASE)


@register.filter
def in_prose(named: Iterable[object]) -> str:
    """`Ana, Beto and Cid`"""
    names = [str(one) for one in named]
    if len(names) < 2:
        return "".join(names)
    if I_SOUND.match(names[-1]):
        words = pgettext("before the sound of i", "%(some)s and %(last)s")
    else:
        words = _("%(some)s and %(last)s")
    return words % {"some": ", ".join(names[:-1]), "last": names[-1]}
