"""Small changes to something valid: to its bytes, its text, or a value deep inside it."""

import re
from copy import deepcopy

NUMBERS = [0, 1, -1, 2, 3, 7, 20, 99, 100, -100, 999, 1000, 10**4, 32_000, 10**5, 10**6, 2 * 10**9, 2**31]
NUMBERS += [10**12, -(10**12), 2**63, 10**30, 10**400, 0.5, -0.5, 1e-320, 1e308]
WORDS = ["", " ", "a\nb", "\0", "\x1b[2J", "\uffff", "\u202e", "ß" * 60, "İ" * 100, "🎲", "٣", "²", "x" * 61]
WORDS += ["x" * 201, "x" * 5000, "<b>%(x)s{y}{0}", "%", "{", "a/b", "..", "a.b", "=1+1", "'", '"', "(", "-"]
WORDS += ["nan", "inf", "1e99", "true", "1d1", "1000d10000", "1d2!", "-1d6", "0×1d6", "4d6>=9", "1o3d2kh"]
MOMENTS = ["1970-01-01T00:00:00+23:59", "9998-12-31T23:59:59-23:59", "2100-02-28T00:00:00+00:00"]
SHAPES = [None, True, False, [], [[]], [None], {}, {"": {}}, {"version": 1}]


def spoil_bytes(content, chance, pieces=(b"\0", b"\xff", b"\n", b'"', b"\xef\xbb\xbf")):
    start = chance.randrange(len(content) + 1)
    end = start + chance.choice([0, 1, 1, 4, 30])
    middle = chance.choice(
        [
            b"",
            chance.randbytes(end - start),
            chance.choice(pieces),
            content[start:end] * chance.choice([2, 300]),
        ]
    )
    return content[:start] + middle + (content[end:] if chance.random() < 0.95 else b"")


def spoil_text(text, chance, others=()):
    """Mostly, a number stays a number."""
    if re.match(r"\d{4}-\d\d-\d\dT", text):
        return chance.choice(MOMENTS)
    if (numbers := list(re.finditer(r"\d+", text))) and chance.random() < 0.6:
        one = chance.choice(numbers)
        return f"{text[: one.start()]}{chance.choice(NUMBERS)}{text[one.end() :]}"
    if others and chance.random() < 0.5:
        return chance.choice(others)
    at, word = chance.randint(0, len(text)), chance.choice(WORDS)
    return chance.choice([word, text[:at] + word + text[at:]])


def places_in(holder):
    """Every (holder, key) in a tree of lists and mappings."""
    for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from places_in(holder[key])


def spoil_tree(tree, chance, donors=()):
    """In place. `donors` are places elsewhere, whose keys and values make sense somewhere."""
    if not (places := list(places_in(tree))):
        return
    # By name first, or the fields that a file repeats most would get every change.
    name = chance.choice(list(dict.fromkeys(key for _holder, key in places)))
    holder, key = chance.choice([one for one in places if one[1] == name])
    value, donors, way = holder[key], donors or places, chance.random()
    if way < 0.08:
        del holder[key]
    elif way < 0.14:
        holder[key] = deepcopy(chance.choice([*SHAPES, *NUMBERS[:3], *WORDS[:3], [value]]))
    elif way < 0.18 and isinstance(holder, dict):
        holder[spoil_text(key, chance, list(holder))] = holder.pop(key)
    elif way < 0.35 or value is None:
        holder[key] = deepcopy(chance.choice([one[at] for one, at in donors if at == key] or SHAPES))
    elif isinstance(value, dict):
        kin = [(one, at) for one, at in donors if isinstance(one, dict) and one.keys() & value.keys()]
        one, at = chance.choice(kin or places)
        value[str(at)] = deepcopy(one[at])
    elif isinstance(value, list):
        kin = [item for one, at in donors if at == key and isinstance(one[at], list) for item in one[at]]
        value.insert(chance.randint(0, len(value)), deepcopy(chance.choice(kin or SHAPES)))
    elif isinstance(value, bool):
        holder[key] = not value
    elif isinstance(value, str):
        holder[key] = spoil_text(value, chance, [one[at] for one, at in places if isinstance(one[at], str)])
    else:
        holder[key] = chance.choice([*NUMBERS, value + 1, value - 1, -value])
