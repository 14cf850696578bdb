"""Deleting one row or many, each through its action and never by Django's cascade."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.refusals import Conflict, Refusal
from asalto.admin.links import address
from asalto.admin.reading import Pages
from campaign.views.pages import posted, refusal_on


@contextmanager
def acting() -> Iterator[None]:
    """Some actions and the admin's log of them: all or nothing, and nothing else under the lock."""
    try:
        with transaction.atomic():
            yield
    except Http404:  # what an action answers for a row that is in the bin
        message = _("Nothing was changed: this, or what it belongs to, has been deleted or removed.")
        raise Conflict("gone", message) from None


class Deleting(Pages):
    actions: Any = ["delete_selected"]
    aftermath: object = ""  # what the page that asks says will happen

    def remove(self, request: HttpRequest, row: Any, form: Any) -> None:
        """Calls the action. `form` is the valid `removal_form`, or None for one row of many."""
        raise NotImplementedError

    def removal_form(self, request: HttpRequest, row: Any) -> forms.Form:
        return forms.Form(posted(request))

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        row = self.find(request, object_id, allowed=self.has_delete_permission(request))
        form = self.removal_form(request, row)
        if form.is_valid():
            with refusal_on(form):
                self._delete(request, row, form)
                return redirect(
                    address(self.model, "changelist") if self.has_view_permission(request) else "admin:index"
                )
        return self.page(request, "delete", _("Delete"), rows=[row], form=form, aftermath=self.aftermath)

    @admin.action(permissions=["delete"], description=gettext_lazy("Delete the selected rows"))
    def delete_selected(self, request: HttpRequest, rows: QuerySet[Any]) -> HttpResponse | None:
        if "post" not in request.POST:
            return self.page(
                request, "delete", _("Delete"), rows=rows, several=True, aftermath=self.aftermath
            )
        for row in rows:
            try:
                self._delete(request, row, None)
            except Refusal as refusal:
                messages.error(request, f"{row}: {refusal.message}")
        return None

    def _delete(self, request: HttpRequest, row: Any, form: forms.Form | None) -> None:
        done = _("“%(name)s” was deleted.") % {"name": row}
        with acting():
            self.log_deletions(request, [row])  # type: ignore[arg-type]
            self.remove(request, row, form)
        messages.success(request, done)
