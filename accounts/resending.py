"""Offers a form again: one sent after its session ended, or one that the site could not take."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, QueryDict
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse

View = Callable[..., HttpResponse]
SESSION_KEY = "unsent_form"
TOKEN_FIELD = "csrfmiddlewaretoken"
MOST_BYTES = 500_000  # well over the largest form, and a bound on what a stranger can make the site store


def signed_in(view: View) -> View:
    """Django's `login_required`, for a view whose form holds typed text and never a password."""
    guarded = login_required(view)

    @wraps(view)
    def keep(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method == "POST" and not request.user.is_authenticated:
            fields = request.POST.copy()
            fields.pop(TOKEN_FIELD, None)
            if len(body := fields.urlencode()) <= MOST_BYTES:
                request.session[SESSION_KEY] = [request.get_full_path(), body]
                return redirect_to_login(reverse("resend"))
        return guarded(request, *args, **kwargs)

    return keep


def unsent_form(request: HttpRequest, *, same_token: bool) -> dict[str, Any]:
    """For accounts/unsent_form.html. With the same token, sending it again is a second tap."""
    fields = request.POST.copy()
    if not fields or any("password" in name for name in fields):  # a password is never written into a page
        return {}
    if not same_token:
        fields[TOKEN_FIELD] = get_token(request)
    return {"fields": list(fields.lists()), "had_files": bool(request.FILES)}


@login_required
def resend(request: HttpRequest) -> HttpResponse:
    if SESSION_KEY not in request.session:
        return redirect("home")
    action, body = request.session.pop(SESSION_KEY)
    return render(
        request, "accounts/resend.html", {"action": action, "fields": list(QueryDict(body).lists())}
    )
