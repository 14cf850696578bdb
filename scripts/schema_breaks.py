"""What a later OpenAPI 3.0 schema would break for a client that was written for an earlier one."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

Shape = dict[str, Any]

FLOORS = ("minimum", "minLength", "minItems", "minProperties")
CEILINGS = ("maximum", "maxLength", "maxItems", "maxProperties")
RESTRICTIONS = ("pattern", "format", "multipleOf", "uniqueItems", "exclusiveMinimum", "exclusiveMaximum")


class Option(NamedTuple):
    """One of the shapes that a value may have, and the name of its component if it is one."""

    name: str
    shape: Shape
    of_a_rule_set: bool = False

    @property
    def type(self) -> str:
        return str(self.shape.get("type", "anything"))


def breaks(old: Shape, new: Shape) -> list[str]:
    return sorted(set(Comparison(old, new).operations()))


class Comparison:
    def __init__(self, old: Shape, new: Shape) -> None:
        self.old, self.new = old, new
        self.seen: set[tuple[str, str, bool]] = set()

    def operations(self) -> Iterator[str]:
        for path, methods in self.old["paths"].items():
            for method, old in methods.items():
                where, new = f"{method.upper()} {path}", self.new["paths"].get(path, {}).get(method)
                if new is None:
                    yield f"{where}: is gone"
                    continue
                if old.get("operationId") != new.get("operationId"):
                    yield f"{where}: is no longer called {old['operationId']}"
                if any(way not in (new.get("security") or [way]) for way in old.get("security") or [{}]):
                    yield f"{where}: needs other credentials"
                yield from self._request(where, old, new)
                yield from self._answers(where, old["responses"], new["responses"])

    def _request(self, where: str, old: Shape, new: Shape) -> Iterator[str]:
        was, now = ({(one["in"], one["name"]): one for one in op.get("parameters", ())} for op in (old, new))
        for key in was.keys() | now.keys():
            here = f"{where} {' '.join(key)}"
            if key not in now:
                yield f"{here}: is gone"
                continue
            if now[key].get("required") and not was.get(key, {}).get("required"):
                yield f"{here}: is required"
            if key in was:
                yield from self._value(here, was[key]["schema"], now[key]["schema"], sent=True)
        before, after = old.get("requestBody", {}), new.get("requestBody", {})
        if after.get("required") and not before.get("required"):
            yield f"{where} body: is required"
        yield from self._content(f"{where} body", before, after, sent=True)

    def _answers(self, where: str, old: Shape, new: Shape) -> Iterator[str]:
        for status, was in old.items():
            here = f"{where} {status}"
            if status not in new:
                yield from [f"{here}: is gone"] if status.startswith("2") else []
                continue
            yield from self._content(here, was, new[status], sent=False)
            for name in was.get("headers", {}).keys() - new[status].get("headers", {}).keys():
                yield f"{here} header {name}: is gone"

    def _content(self, where: str, old: Shape, new: Shape, sent: bool) -> Iterator[str]:
        for kind, was in old.get("content", {}).items():
            if now := new.get("content", {}).get(kind):
                yield from self._value(where, was["schema"], now["schema"], sent)
            else:
                yield f"{where} as {kind}: is gone"

    def _value(self, where: str, old: Shape, new: Shape, sent: bool) -> Iterator[str]:
        was, now = list(_options(self.old, old)), list(_options(self.new, new))
        if sent and "default" in old and old["default"] != new.get("default"):
            yield f"{where}: no longer defaults to {old['default']!r}"
        if not sent:
            for added in (one for one in now if not any(_within(one, other) for other in was)):
                yield f"{where}: may be {added.type}"
        for one in was:
            alike = [other for other in now if _within(one, other) or (not sent and _within(other, one))]
            if not alike:
                yield from [f"{where}: no longer takes {one.type}"] if sent else []
            elif not (_is_open(one.shape) and all(other.of_a_rule_set for other in alike)):
                namesakes = [other for other in alike if one.name and other.name == one.name]
                yield from self._closest(one.name or where, one, namesakes or alike, sent)

    def _closest(self, where: str, old: Option, candidates: list[Option], sent: bool) -> list[str]:
        trials, seen = [], self.seen
        for new in candidates:
            self.seen = seen if len(candidates) == 1 else set(seen)
            key = (old.name, new.name, sent)
            if old.name and new.name and key in self.seen:
                return []
            self.seen.add(key)
            trials.append((list(self._shape(where, old.shape, new.shape, sent)), self.seen))
        found, self.seen = min(trials, key=lambda trial: len(trial[0]))
        return found

    def _shape(self, where: str, old: Shape, new: Shape, sent: bool) -> Iterator[str]:
        if sent:
            yield from (f"{where}: {one}" for one in _narrowings(old, new))
        elif "format" in old and old["format"] != new.get("format"):
            yield f"{where}: is no longer in the format {old['format']}"
        if "enum" in old and "enum" in new:
            yield from (f"{where}: {one!r} is gone" for one in old["enum"] if one not in new["enum"])
        was, now = set(old.get("required", ())), set(new.get("required", ()))
        for name in now - was if sent else (was - now) & new.get("properties", {}).keys():
            yield f"{where}.{name}: {'is required' if sent else 'may be absent'}"
        for name, field in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self._value(f"{where}.{name}", field, new["properties"][name], sent)
            else:
                yield f"{where}.{name}: is gone"
        for word in ("items", "additionalProperties"):
            inner: list[Any] = [{} if one.get(word) is True else one.get(word) for one in (old, new)]
            before, after = inner
            if isinstance(before, dict) and after is False:
                yield f"{where}: has only the fields that it names"
            elif isinstance(before, dict):
                yield from self._value(f"{where}[]", before, after or {}, sent)


def _options(schema: Shape, shape: Shape, name: str = "", of_a_rule_set: bool = False) -> Iterator[Option]:
    of_a_rule_set = of_a_rule_set or "x-rule-sets" in shape
    if shape.get("nullable") or shape.get("enum") == [None]:
        yield Option("", {"type": "null"})
    if "$ref" in shape:
        name = shape["$ref"].rpartition("/")[2]
        yield from _options(schema, schema["components"]["schemas"][name], name, of_a_rule_set)
    elif inner := shape.get("anyOf") or shape.get("oneOf") or shape.get("allOf"):
        for one in inner:
            yield from _options(schema, one, "", of_a_rule_set)
    elif shape.get("enum") != [None]:
        yield Option(name, {"type": "string"} | shape if shape.get("enum") == [""] else shape, of_a_rule_set)


def _within(narrow: Option, wide: Option) -> bool:
    return wide.type in (narrow.type, "anything") or (narrow.type, wide.type) == ("integer", "number")


def _is_open(shape: Shape) -> bool:
    """The rules always checked such a document, so to give it a rule set's shape breaks nothing."""
    return shape.get("additionalProperties") in (True, {})


def _narrowings(old: Shape, new: Shape) -> Iterator[str]:
    tighter = [
        *(word for word in FLOORS if new.get(word, -math.inf) > old.get(word, -math.inf)),
        *(word for word in CEILINGS if new.get(word, math.inf) < old.get(word, math.inf)),
        *(word for word in RESTRICTIONS if new.get(word) and new[word] != old.get(word)),
    ]
    yield from (f"has a stricter {word}, {new[word]}" for word in tighter)
    if "enum" in new and "enum" not in old:
        yield "takes only some values"
