"""What the pages of every app share: finding the reader, and showing a refusal beside what was typed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from http import HTTPStatus
from typing import Any, Concatenate, ParamSpec
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from accounts.refusals import Refusal
from accounts.resending import View, signed_in
from campaign.access import character_for, member_of, scene_for
from campaign.models import Character, Member, Scene

P = ParamSpec("P")


def campaign_page(view: Callable[Concatenate[HttpRequest, Member, P], HttpResponse]) -> View:
    @wraps(view)
    def find(request: HttpRequest, campaign_id: UUID, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        return view(request, member_of(request.user, campaign_id), *args, **kwargs)

    return signed_in(find)


def character_page(view: Callable[Concatenate[HttpRequest, Member, Character, P], HttpResponse]) -> View:
    @wraps(view)
    def find(request: HttpRequest, character_id: UUID, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        return view(request, *character_for(request.user, character_id), *args, **kwargs)

    return signed_in(find)


def scene_page(view: Callable[Concatenate[HttpRequest, Member, Scene, P], HttpResponse]) -> View:
    @wraps(view)
    def find(request: HttpRequest, scene_id: UUID, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        return view(request, *scene_for(request.user, scene_id), *args, **kwargs)

    return signed_in(find)


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def all_valid(*several: forms.BaseForm) -> bool:
    """Checks every form, so that the page shows all its errors at once."""
    return all([form.is_valid() for form in several])  # noqa: C419


@contextmanager
def refusal_on(form: forms.BaseForm, *others: forms.BaseForm) -> Iterator[None]:
    """Puts a refusal on its field, or else on the first form, and goes on after the block."""
    try:
        yield
    except Refusal as refusal:
        owner = next((one for one in (form, *others) if refusal.field in one.fields), None)
        error = forms.ValidationError(refusal.message, refusal.code, None)
        error.status = refusal.status  # type: ignore[attr-defined]
        (owner or form).add_error(refusal.field if owner else None, error)


@contextmanager
def refusal_as_message(request: HttpRequest) -> Iterator[None]:
    """For a button, which has no typed text to keep."""
    try:
        yield
    except Refusal as refusal:
        messages.error(request, refusal.message)


def page(request: HttpRequest, template: str, reader: Member | None, **context: Any) -> HttpResponse:
    """Renders with the status of the first error in any of the context's forms."""
    errors = [
        error
        for form in context.values()
        if isinstance(form, forms.BaseForm)
        for field_errors in form.errors.as_data().values()
        for error in field_errors
    ]
    status = getattr(errors[0], "status", HTTPStatus.BAD_REQUEST) if errors else HTTPStatus.OK
    campaign = reader.campaign if reader else None
    context |= {
        "reader": reader,
        "campaign": campaign,
        "refused": bool(errors),
        "stale": status == HTTPStatus.CONFLICT,
    }
    return render(request, template, context, status=status)
