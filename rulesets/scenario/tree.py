"""YAML into plain mappings, lists and text, with the line of each.

Every scalar stays text until the field that takes it says what it is. So `no`, `y` and `007` can name
characters, where YAML's own guesses would make them false, true and 7.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from rulesets.core.phrases import _
from rulesets.scenario.spots import BadScenario, Path, Spot, at_line

MAX_DEPTH = 30
MAX_VALUES = 200_000  # in a file, with its aliases expanded
MAX_TEXT = 10_000_000  # characters, likewise

_NULLS = ("", "~", "null", "Null", "NULL")
_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "seq", "map", "int", "float", "bool")}
_TYPOGRAPHIC_MINUS = re.compile(r"^[−–](?=[0-9.]+$)")


def documents(text: str) -> Iterator[tuple[Any, Spot]]:
    """Each document that is not empty."""
    builder = _Builder()
    # Text copied from a web page has no-break spaces, which YAML does not take for spaces.
    for node in _compose(text.replace("\N{NO-BREAK SPACE}", " ")):
        spot = Spot(builder.start(node))
        if (document := builder.value(node, ())) is not None:
            yield document, spot


def _compose(text: str) -> list[yaml.Node]:
    try:
        return list(yaml.compose_all(text, yaml.BaseLoader))
    except yaml.MarkedYAMLError as error:
        problem = ", ".join(filter(None, (error.context, error.problem)))
        spot = at_line(error.problem_mark.line + 1) if error.problem_mark else None
        raise BadScenario(_("This is not valid YAML: {problem}.", problem=problem), spot) from None
    except yaml.reader.ReaderError as error:
        spot = at_line(text.count("\n", 0, error.position) + 1)
        raise BadScenario(_("There is a control character here: is this a text file?"), spot) from None
    except (ValueError, OverflowError) as error:  # how PyYAML meets an escape past the end of Unicode
        raise BadScenario(_("This is not valid YAML: {problem}.", problem=error)) from None
    except RecursionError:
        raise _too_deep(None) from None


def _too_deep(spot: Spot | None) -> BadScenario:
    return BadScenario(_("Values are nested too deeply: the limit is {limit} levels.", limit=MAX_DEPTH), spot)


class _Builder:
    def __init__(self) -> None:
        self.values = self.text = 0
        self.lines: dict[Path, int] = {}

    def start(self, node: yaml.Node) -> dict[Path, int]:
        self.lines = {(): _line(node)}
        return self.lines

    def value(self, node: yaml.Node, path: Path, depth: int = 0) -> Any:
        self.values += 1
        if self.values > MAX_VALUES:
            cause = _("With its aliases expanded, the file has over {limit} values.", limit=MAX_VALUES)
            raise BadScenario(cause, at_line(_line(node)))
        if depth > MAX_DEPTH:  # also an alias that holds itself
            raise _too_deep(at_line(_line(node)))
        if node.tag not in _TAGS:
            raise BadScenario(
                _("YAML tags such as {tag} are not allowed.", tag=node.tag), at_line(_line(node))
            )
        if isinstance(node, yaml.MappingNode):
            return self.mapping(node, path, depth + 1)
        if isinstance(node, yaml.SequenceNode):
            self.lines.update({(*path, index): _line(item) for index, item in enumerate(node.value)})
            return [self.value(item, (*path, index), depth + 1) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.ScalarNode) and node.style is None and node.value in _NULLS:
            return None
        self.count_text(node)
        return _TYPOGRAPHIC_MINUS.sub("-", node.value)

    def count_text(self, node: yaml.Node) -> None:
        self.text += len(node.value)
        if self.text > MAX_TEXT:
            cause = _("With its aliases expanded, the file has over {limit} characters.", limit=MAX_TEXT)
            raise BadScenario(cause, at_line(_line(node)))

    def mapping(self, node: yaml.MappingNode, path: Path, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise BadScenario(_("A key must be a plain name."), at_line(_line(key)))
            self.count_text(key)
            if key.value in own:
                raise BadScenario(
                    _("The key “{name}” is written twice.", name=key.value), at_line(_line(key))
                )
            self.lines[(*path, key.value)] = _line(key)
            own[key.value] = self.value(value, (*path, key.value), depth)
        return _merged(own, Spot(self.lines, (*path, "<<"))) if "<<" in own else own


def _merged(own: dict[str, Any], spot: Spot) -> dict[str, Any]:
    """YAML's `<<`: a mapping's own keys win, and then those of the first that it merges."""
    bases = own.pop("<<")
    merged: dict[str, Any] = {}
    for base in bases if isinstance(bases, list) else [bases]:
        if not isinstance(base, dict):
            raise BadScenario(_("Expected keys with their values."), spot)
        merged |= {key: value for key, value in base.items() if key not in merged}
    return merged | own


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1
