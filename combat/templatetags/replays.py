from django import template

from combat.history import script_from

register = template.Library()
register.simple_tag(script_from, name="replay_script")
