from collections.abc import Iterable

from django import template

from campaign.models import Member, Scene
from story.feed import Tale
from story.shown_rolls import Awaited, awaited_elsewhere

register = template.Library()


@register.simple_tag
def checks_on_other_pages(reader: Member, scene: Scene, tales: Iterable[Tale]) -> list[Awaited]:
    return awaited_elsewhere(reader, scene, [one.entry.pk for one in tales])
