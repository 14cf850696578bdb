from django import template
from django.http import HttpRequest

from campaign.counting import MOST_COUNTED, show_count
from notify.inbox import unread_after_visit

register = template.Library()
register.filter(show_count)


@register.simple_tag
def count_unread(request: HttpRequest) -> int:
    # A page that refreshes itself may have nobody in front of it.
    opened = request.method == "GET" and "HX-Request" not in request.headers
    return unread_after_visit(request.user, request.path if opened else None, MOST_COUNTED + 1)
