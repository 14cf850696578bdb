from django import template

from story.markup import render

register = template.Library()
register.filter("markdown", render)
