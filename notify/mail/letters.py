"""Some notices as one email, in its reader's language."""

from collections.abc import Callable
from email.utils import parseaddr

from django.conf import settings
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.utils.text import Truncator

from accounts.models import User
from campaign.models import Entry, Member
from campaign.moments import show_moment
from notify.inbox import Inbox, Told
from notify.models import Notice
from notify.unsubscribing import unsubscribe_path

MOST_NOTICES = 30
LONGEST_SUBJECT = 150

# By kind of entry, what an email quotes under its sentence. The apps above this one add themselves.
QUOTES: dict[str, Callable[[Member, Entry], str]] = {}


def write_letter(user: User, inbox: Inbox, notices: list[Notice]) -> EmailMessage:
    """`notices` come newest first. Those that await the reader lead, and the first gives the subject."""
    site = settings.EMAIL_LINKS_URL
    unsubscribe = site + unsubscribe_path(user)
    with translation.override(user.language or settings.LANGUAGE_CODE):
        told = inbox.word(sorted(notices, key=lambda one: not one.awaited)[:MOST_NOTICES])
        items = [_item(one) for one in told]
        context = {
            "items": items,
            "more": len(notices) - len(told),
            "inbox": site + reverse("inbox"),
            "account": site + reverse("account"),
            "unsubscribe": unsubscribe,
        }
        body = render_to_string("notify/letter.txt", context)
        subject = Truncator("[{campaign}] {sentence}".format(**items[0])).chars(LONGEST_SUBJECT)
    domain = parseaddr(settings.DEFAULT_FROM_EMAIL)[1].rpartition("@")[2].encode("idna").decode()
    headers = {
        # The same on a retry, so that a mailbox can drop a copy whose receipt was lost.
        "Message-ID": f"<{notices[0].pk}@{domain}>",
        "Auto-Submitted": "auto-generated",
        "List-Unsubscribe": f"<{unsubscribe}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }
    if len(notices) > 1:
        subject += f" (+{len(notices) - 1})"
    return EmailMessage(subject, body, to=[user.email], headers=headers)


def _item(told: Told) -> dict[str, str]:
    notice = told.notice
    return {
        "campaign": _one_line(told.reader.campaign.name),
        "sentence": _one_line(told.sentence),
        "quote": _quote(told),
        "until": show_moment(notice.until, told.reader) if notice.until else "",
        "link": settings.EMAIL_LINKS_URL + notice.url,
    }


def _quote(told: Told) -> str:
    """Every line is marked, so that nobody's prose can pass for one of the letter's own."""
    entry = told.notice.entry
    text = QUOTES[entry.kind](told.reader, entry) if entry.kind in QUOTES else ""
    return "\n".join(f"> {line}".rstrip() for line in text.splitlines())


def _one_line(text: str) -> str:
    """So that a name cannot add a header, or pass for one of the letter's own lines."""
    return " ".join(text.split())
