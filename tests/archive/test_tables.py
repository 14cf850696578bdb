from django.apps import apps

from asalto.archive.cells import READERS
from asalto.archive.shapes import shapes
from asalto.archive.tables import LEFT_OUT, TABLES
from campaign.models.rows import Row
from rulesets.registry import installed

NOT_THE_GAME = {"accounts", "account", "admin", "auth", "contenttypes", "knox", "sessions"}


def test_every_model_is_exported_or_listed_as_left_out():
    ours = {model for model in apps.get_models() if model._meta.app_label not in NOT_THE_GAME}
    assert ours == {table.model for table in TABLES} | set(LEFT_OUT)
    assert all(issubclass(table.model, Row) for table in TABLES)


def test_every_column_can_travel_or_is_listed_as_left_out():
    order, known = [table.model for table in TABLES], shapes(installed()["nsd20"])

    def travels(table, column):
        if column.is_relation:
            earlier = order if column.null or column.many_to_many else order[: order.index(table.model)]
            return column.related_model in earlier
        if column.get_internal_type() == "JSONField":
            return (table.model, column.name) in known
        return column.get_internal_type() in READERS

    columns = [(table, one) for table in TABLES for one in (table.columns | table.lists).values()]
    assert [str(column) for table, column in columns if not travels(table, column)] == []
    assert all(table.model._meta.get_field(name) for table in TABLES for name in table.left_out)
