from django import template

from story.access import left_out
from story.markup import render

register = template.Library()
register.filter("markdown", render)
register.filter("left_out", left_out)
