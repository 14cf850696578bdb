from django import template

from combat.actions.mustering import fallen_npcs

register = template.Library()
register.filter(fallen_npcs)
