from django import template

from campaign.models import Member, Scene
from combat.running import Running, running_fights

register = template.Library()


@register.simple_tag
def fights_in(scene: Scene, reader: Member) -> list[Running]:
    return running_fights(reader, scene)
