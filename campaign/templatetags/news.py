from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_block_tag
def news(content: SafeString, topic: str, about: object = "", count: int = 1) -> SafeString:
    """A sentence that news.js tells a screen reader when an update brings it, or raises its count."""
    return format_html(
        '<template data-news="{} {}" data-count="{}">{}</template>', topic, about, count, content
    )
