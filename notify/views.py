from functools import partial
from uuid import UUID

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt

from accounts.models import Mailing
from campaign.leaves import leaf_of
from campaign.views.pages import page
from notify.actions import mark_read
from notify.inbox import Inbox
from notify.unsubscribing import stop_mail, subscriber

PER_PAGE = 30


class MarkReadForm(forms.Form):
    """Names the newest notice that the page knew of, so that one that has come since stays unread."""

    newest = forms.UUIDField()


@login_required
@never_cache  # or the Back button shows as unread what was just opened
def inbox(request: HttpRequest) -> HttpResponse:
    mine = Inbox(request.user)
    if request.method == "POST":
        form = MarkReadForm(request.POST)
        if form.is_valid() and (newest := mine.notices.filter(pk=form.cleaned_data["newest"]).first()):
            mark_read(mine.notices.filter(created__lte=newest.created))
        return redirect("inbox")
    leaf = leaf_of(mine.current, PER_PAGE, request.GET.get("page"), partial(mine.newest, current=True))
    newest = mine.newest(1, unread=True).first()
    return page(request, "notify/inbox.html", None, leaf=leaf, notices=mine.word(leaf), newest=newest)


@csrf_exempt  # a mail program's one-click POST has no cookie; the signature stands in for the token
@never_cache
def unsubscribe(request: HttpRequest, user_id: UUID, signature: str) -> HttpResponse:
    """A GET only asks, since mail scanners open every link."""
    user = subscriber(user_id, signature)
    if request.method == "POST":
        stop_mail(user)
    stopped = user.mailing == Mailing.NEVER
    return page(request, "notify/unsubscribe.html", None, address=user.email, stopped=stopped)
