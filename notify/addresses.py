from typing import Any

from django.db.models import CharField, Func


class PathOf(Func):
    """An address without its query and fragment. It has no parameter, or SQLite would pass over its index."""

    template = "SPLIT_PART(SPLIT_PART(%(expressions)s, '#', 1), '?', 1)"
    output_field = CharField()

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        template = "SUBSTR(%(expressions)s, 1, INSTR(REPLACE(%(expressions)s, '#', '?') || '?', '?') - 1)"
        return self.as_sql(compiler, connection, template=template, **context)
