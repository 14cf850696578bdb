"""Adding, changing and restoring: the site's own forms, and its own actions."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.widgets import ForeignKeyRawIdWidget
from django.core.exceptions import NON_FIELD_ERRORS, PermissionDenied
from django.db.models import Model
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from asalto.admin.deleting import Deleting, acting
from asalto.admin.links import address, label
from asalto.admin.reading import ReadOnly
from campaign.forms.base import VersionForm
from campaign.models import Campaign
from campaign.views.pages import all_valid, posted, refusal_as_message, refusal_on
from rulesets.registry import installed


@dataclass(frozen=True)
class Draft:
    sections: dict[str, forms.BaseForm]  # by title
    save: Callable[[int], Model]  # takes the version that the page showed, and gives back the row
    version: int = 0  # none for a row that is new, or has no versions


class Editable(Deleting, ReadOnly):
    parent: str | None = None  # the key that is picked before a new row's form can be made
    restore: Callable[[Any], object] | None = None

    def campaign_of(self, row: Any) -> Campaign:
        raise NotImplementedError

    def adding(self, parent: Any, data: QueryDict | None) -> Draft:
        raise NotImplementedError

    def changing(self, row: Any, data: QueryDict | None) -> Draft:
        raise NotImplementedError

    def is_gone(self, row: Any) -> bool:
        return bool(self.campaign_of(row).deleted)

    def has_form(self, row: Any) -> bool:
        return self.campaign_of(row).system in installed()

    def has_add_permission(self, request: HttpRequest) -> bool:
        return admin.ModelAdmin.has_add_permission(self, request)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return admin.ModelAdmin.has_change_permission(self, request)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return admin.ModelAdmin.has_delete_permission(self, request)

    def get_urls(self) -> list[URLPattern]:
        own = [self.route("restore", require_POST(self.restore_view))] if self.restore else []
        return own + super().get_urls()

    def route(self, page: str, view: Callable[..., HttpResponse]) -> URLPattern:
        name = f"{self.opts.app_label}_{self.opts.model_name}_{page}"
        return path(f"<object_id>/{page}/", self.admin_site.admin_view(view), name=name)

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: Any = None,
    ) -> HttpResponse:
        if object_id is None:
            return self._add(request)
        return self.edit(request, object_id, self.changing)

    def edit(
        self, request: HttpRequest, object_id: str, drafting: Callable[[Any, QueryDict | None], Draft]
    ) -> HttpResponse:
        row = self.find(request, object_id, allowed=self.has_view_permission(request))
        data = posted(request)
        # A form that was sent just after its row was deleted comes back, with what was typed.
        if self.has_change_permission(request) and self.has_form(row) and (data or not self.is_gone(row)):
            return self._fill(request, drafting(row, data), label(row), row)
        return super().changeform_view(request, object_id)

    def restore_view(self, request: HttpRequest, object_id: str) -> HttpResponse:
        row = self.find(request, object_id, allowed=self.has_change_permission(request))
        assert self.restore
        with refusal_as_message(request):
            with acting():
                self.restore(row)
                self.log_change(request, row, _("Restored."))
            messages.success(request, _("“%(name)s” is back.") % {"name": row})
        return redirect(address(row))

    def can_restore(self, row: Any) -> bool:
        return False

    def about(self, request: HttpRequest, row: Model) -> dict[str, Any]:
        gone = self.is_gone(row)
        return super().about(request, row) | {
            "gone": gone,
            "can_delete": not gone and self.has_delete_permission(request),
            "can_restore": self.can_restore(row) and self.has_change_permission(request),
        }

    def _add(self, request: HttpRequest) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        title, parent = _("Add: %(what)s") % {"what": self.opts.verbose_name}, None
        if self.parent:
            picker = self._picker(self.parent, request.GET if self.parent in request.GET else None)
            if not picker.is_valid():
                return self.page(request, "pick", title, form=picker)
            parent = picker.cleaned_data[self.parent]
            title = f"{title} ({parent})"
        return self._fill(request, self.adding(parent, posted(request)), title, None)

    def _picker(self, name: str, data: QueryDict | None) -> forms.Form:
        key: Any = self.opts.get_field(name)
        system = "system" if key.related_model is Campaign else "campaign__system"
        rows = key.related_model.objects.filter(**{f"{system}__in": list(installed())})
        form = forms.Form(data)
        form.fields[name] = forms.ModelChoiceField(
            rows,
            label=capfirst(key.verbose_name),
            help_text=_("Paste its id, or look it up."),
            widget=ForeignKeyRawIdWidget(key.remote_field, self.admin_site),
        )
        return form

    def _fill(self, request: HttpRequest, draft: Draft, title: str, row: Model | None) -> HttpResponse:
        seen, parts = VersionForm(posted(request)), list(draft.sections.values())
        if all_valid(*parts, *([seen] if draft.version else [])):
            with refusal_on(*parts):
                with acting():
                    saved = draft.save(seen.cleaned_data["version"] if draft.version else 0)
                    if row:
                        self.log_change(request, saved, _("Edited. The chronicle has the details."))
                    else:
                        self.log_addition(request, saved, [{"added": {}}])
                messages.success(request, _("“%(name)s” was saved.") % {"name": saved})
                return redirect(address(saved) if self.has_view_permission(request) else "admin:index")
        return self.page(
            request,
            "row",
            title,
            sections=draft.sections.items(),
            seen=seen,
            version=draft.version,
            refused=request.method == "POST",
            stale=parts[0].has_error(NON_FIELD_ERRORS, "edited_meanwhile"),
            **(self.about(request, row) if row else {}),
        )
