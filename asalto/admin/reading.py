"""The list and the page that any model gets."""

from contextlib import suppress
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.contrib import admin
from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet, UUIDField
from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from asalto.admin import fields
from asalto.admin.links import facts, label, link_column, relatives

COMPARISONS = ("", "__exact", "__isnull", "__isempty", "__gte", "__lt")


class Pages(admin.ModelAdmin[Any]):
    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER
    view_on_site = False

    def lookup_allowed(self, lookup: str, value: Any, request: HttpRequest | None = None) -> bool:
        """Django allows any column of the model, so an address could spell out a secret letter by letter."""
        assert request
        filtered = [one[0] if isinstance(one, tuple) else one for one in self.get_list_filter(request)]
        paths = [*filtered, *fields.parents(self.model), *fields.links(self.model)]
        return any(lookup == f"{path}{end}" for path in paths for end in (*COMPARISONS, "__id__exact"))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        """An id, as in one of the site's addresses, finds its row."""
        if isinstance(self.opts.pk, UUIDField):
            with suppress(ValueError):
                return queryset.filter(pk=UUID(search_term.strip())), False
        return super().get_search_results(request, queryset, search_term)

    def find(self, request: HttpRequest, object_id: str, *, allowed: bool) -> Any:
        if not allowed:
            raise PermissionDenied
        if (row := self.get_object(request, unquote(object_id))) is None:
            raise Http404
        return row

    def page(
        self, request: HttpRequest, template: str, title: object, status: int = HTTPStatus.OK, **context: Any
    ) -> HttpResponse:
        request.current_app = self.admin_site.name
        context |= {"title": capfirst(str(title)), "opts": self.opts, "media": self.media}
        context = self.admin_site.each_context(request) | context
        return TemplateResponse(request, f"admin/asalto/{template}.html", context, status=status)


class ReadOnly(Pages):
    actions: Any = None
    columns: list[Any] | None = None  # after the name and the links, if not those that the fields suggest

    def __init__(self, model: type[Model], admin_site: admin.AdminSite) -> None:
        super().__init__(model, admin_site)
        plain = fields.plain_columns(model) if self.columns is None else self.columns
        links = (link_column(path, model) for path in fields.links(model))
        self.list_display = ["row_name", *links, *plain]

    def get_list_filter(self, request: HttpRequest) -> list[Any]:
        return fields.filters(self.model)

    def get_search_fields(self, request: HttpRequest) -> list[str]:
        return [*self.search_fields, *fields.searched(self.model)]

    def get_list_select_related(self, request: HttpRequest) -> list[str]:
        return fields.joins(self.model)

    def get_ordering(self, request: HttpRequest) -> list[str]:
        return ["-created"] if any(one.name == "created" for one in self.opts.fields) else []

    @admin.display(description=_("name"))
    def row_name(self, row: Model) -> str:
        return label(row)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: Any = None,
    ) -> HttpResponse:
        if object_id is None or request.method == "POST":
            raise PermissionDenied
        row = self.find(request, object_id, allowed=self.has_view_permission(request))
        return self.page(request, "row", label(row), **self.about(request, row))

    def about(self, request: HttpRequest, row: Model) -> dict[str, Any]:
        return {"row": row, "facts": list(facts(row)), "relatives": list(relatives(request, row))}
