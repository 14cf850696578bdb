"""Markdown, as safe HTML."""

from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

from campaign.models import Campaign

_markdown = MarkdownIt("js-default", {"breaks": True}).disable("image")


def render(text: str, campaign: Campaign) -> SafeString:
    return mark_safe(_markdown.render(text))
