"""An order between its actions and the form's fields: `do.SLOT`, and `SLOT.DO.FIELD` for each of its own."""

from collections.abc import Sequence
from typing import Any

from django.utils.datastructures import MultiValueDict

from combat.orders import RawAction
from rulesets.core.choices import Amount, Choice, Pick, Slot, Ticks, When

Picked = MultiValueDict[str, Any]


def field_name(slot: Slot, do: str, field: str) -> str:
    return f"{slot.name}.{do}.{field}"


def bare_ticks(slot: Slot) -> Choice | None:
    """The slot's one choice, if it is just a row of check boxes."""
    if not slot.main and [type(field) for choice in slot.choices for field in choice.fields] == [Ticks]:
        return slot.choices[0] if len(slot.choices) == 1 else None
    return None


def is_met(only: When | None, slot: Slot, do: str, picked: Picked) -> bool:
    return only is None or (picked.get(field_name(slot, do, only.field)) or "") in only.values


def actions_from(slots: Sequence[Slot], picked: Picked) -> list[RawAction]:
    chosen = [(slot, action) for slot in slots if (action := _action_in(slot, picked))]
    fallback = next(({"fallback": action} for slot, action in chosen if slot.fallback), {})
    return [action | fallback if slot.main else action for slot, action in chosen if not slot.fallback]


def _action_in(slot: Slot, picked: Picked) -> dict[str, Any] | None:
    """Even one that is no longer offered: the rules can say why it is illegal, and a form cannot."""
    bare = bare_ticks(slot)
    if not (do := bare.do if bare else picked.get(f"do.{slot.name}")):
        return None
    lists = {one.name for choice in slot.choices for one in choice.fields if isinstance(one, Ticks)}
    prefix = field_name(slot, do, "")
    given = {name.removeprefix(prefix): values for name, values in picked.lists() if name.startswith(prefix)}
    fields = {name: values if name in lists else values[-1] for name, values in given.items() if any(values)}
    # A field that is out of sight is still sent, with whatever was left in it.
    for field in _fields_of(slot, do):
        if not is_met(field.only, slot, do, picked):
            fields.pop(field.name, None)
    return None if bare and not fields else {**fields, "do": do}


def _fields_of(slot: Slot, do: str) -> list[Pick | Amount | Ticks]:
    return [field for choice in slot.choices if choice.do == do for field in choice.fields]


def picked_from(slots: Sequence[Slot], actions: Sequence[RawAction]) -> Picked:
    """A stored order, as the form would have posted it."""
    picked: Picked = MultiValueDict()
    for slot, action in _into_slots(slots, actions):
        picked[f"do.{slot.name}"] = action["do"]
        left_out = {one.name: "" for one in _fields_of(slot, action["do"])}
        given = {name: value for name, value in action.items() if value is not None}
        for name, value in (left_out | given).items():
            values = value if isinstance(value, list) else [value]
            picked.setlist(field_name(slot, action["do"], name), [str(one) for one in values])
    return picked


def _into_slots(slots: Sequence[Slot], actions: Sequence[RawAction]) -> list[tuple[Slot, RawAction]]:
    """The main slot takes the action that the fewest slots offer; the others keep their side of it."""

    def offering(action: RawAction, among: Sequence[Slot]) -> list[Slot]:
        return [slot for slot in among if any(choice.do == action["do"] for choice in slot.choices)]

    listed = [slot for slot in slots if not slot.fallback]
    mains = [slot for slot in listed if slot.main]
    candidates = [action for action in actions if offering(action, mains)]
    if not candidates:
        return []
    main = min(candidates, key=lambda action: len(offering(action, listed)))
    cut = listed.index(mains[0])
    placed, free = [(mains[0], main)], [*listed[:cut], *listed[cut + 1 :]]
    for action in actions:
        if action is main:
            free.sort(key=lambda slot: listed.index(slot) < cut)
        elif fitting := offering(action, free):
            placed.append((fitting[0], action))
            free.remove(fitting[0])
    return placed + [(slot, main["fallback"]) for slot in slots if slot.fallback and "fallback" in main]
