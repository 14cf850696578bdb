"""The site, plus a few views on the shared base that fail in every way a real one can."""

from io import BytesIO

from django.contrib.auth.models import Group
from django.http import FileResponse, Http404, HttpResponse
from django.urls import path
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.response import Response

from accounts.api.idempotency import once
from accounts.refusals import Conflict, Forbidden, Invalid
from asalto import urls


class Seat(serializers.Serializer):
    number = serializers.IntegerField()


class Table(serializers.Serializer):
    name = serializers.CharField()
    seats = Seat(many=True, required=False)


@api_view(["POST"])
def tables(request):
    table = Table(data=request.data)
    table.is_valid(raise_exception=True)

    def write():
        group = Group.objects.create(name=f"Table {Group.objects.count()}")
        if table.validated_data["name"] == "raise":
            raise Conflict("closed", "The inn is closed.")
        status = 409 if table.validated_data["name"] == "return" else 201
        return Response({"name": group.name}, status=status, headers={"Location": f"/tables/{group.pk}/"})

    return once(request, write)


@api_view(["POST"])
def found_table(request, kind):
    def write():
        Group.objects.create(name=f"Table {Group.objects.count()}")
        return {
            "nothing": lambda: Response(status=204),
            "bytes": lambda: HttpResponse(b"\0\xff", content_type="application/zip"),
            "file": lambda: FileResponse(BytesIO(b"\0\xff"), filename="table.zip"),
        }[kind]()

    return once(request, write)


def fail(request, how):
    raise {
        "invalid": Invalid("too_far", "The target is too far.", field="target"),
        "forbidden": Forbidden("gm_only", "Only the GM can do that."),
        "conflict": Conflict("stale_round", "Round 1 is over."),
        "hidden": Http404("No Dragon matches the query."),
        "bug": ZeroDivisionError("an inner secret"),
    }[how]


urlpatterns = [
    path("api/v1/tables/", tables),
    path("api/v1/tables/<kind>/", found_table),
    path("api/v1/benches/", tables),
    path("api/v1/fail/<how>/", api_view(["GET"])(fail)),
    path("fail/<how>/", fail),
    *urls.urlpatterns,
]
handler400, handler500 = urls.handler400, urls.handler500
