import json
from functools import cache
from http import HTTPStatus
from typing import Any

from csp.constants import SELF
from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe
from drf_spectacular import renderers
from drf_spectacular.views import SpectacularAPIView
from rest_framework.request import Request

from accounts.api.problems import not_found, problem
from accounts.api.schema import schema_json


class SchemaView(SpectacularAPIView):
    """JSON like the rest of the API, or YAML with `?format=yaml`."""

    renderer_classes = [
        renderers.OpenApiJsonRenderer2,
        renderers.OpenApiJsonRenderer,
        renderers.OpenApiYamlRenderer2,
        renderers.OpenApiYamlRenderer,
    ]

    def _get_schema_response(self, request: Request) -> HttpResponse:
        renderer = request.accepted_renderer
        name = self._get_filename(request, None)  # type: ignore[no-untyped-call]
        return HttpResponse(
            _schema_yaml() if renderer.format == "yaml" else schema_json(),
            content_type=renderer.media_type + ("; charset=utf-8" if renderer.charset else ""),
            headers={"Content-Disposition": f'inline; filename="{name}"'},
        )


@cache
def _schema_yaml() -> Any:
    return renderers.OpenApiYamlRenderer().render(json.loads(schema_json()))  # type: ignore[no-untyped-call]


@require_safe
@csp_replace({"img-src": [SELF, "data:"]})  # the icons in Swagger UI's stylesheet
def docs(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/api_docs.html")


@csrf_exempt
def unknown_route(request: HttpRequest) -> HttpResponse:
    if request.path.endswith("/"):
        return not_found()
    # Django would redirect, and a client that follows turns its POST into a GET.
    return problem(HTTPStatus.NOT_FOUND, "not_found", _("No such route. The API's routes end with a slash."))
