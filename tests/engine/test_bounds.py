"""Every stored value states its bound, so that no way in can make a table swell."""

from pydantic import TypeAdapter

import bots.chat.catalogue  # noqa: F401 (it declares each game's kinds of entry)
from engine.campaign.carrying import Carried
from engine.campaign.library import KINDS
from engine.table import Table

EXEMPT = ["Records.entries", "Throws.cards", "Throws.faces"]
"""They never come from outside: the history keeps only so many messages, and a message throws only so many dice."""
NEEDED = {
    "string": ("maxLength",),
    "integer": ("minimum", "maximum"),
    "number": ("minimum", "maximum"),
    "array": ("maxItems",),
    "object": ("maxProperties",),
}


def is_unbounded(schema):
    """A model that it refers to is judged by itself."""
    if "$ref" in schema or "enum" in schema or "const" in schema:
        return False
    if parts := [*schema.get("anyOf", ()), *schema.get("oneOf", ())]:
        return any(map(is_unbounded, parts))
    stated = {key.replace("exclusiveM", "m") for key in schema}
    if "type" not in schema or not stated >= set(NEEDED.get(schema["type"], ())):
        return True
    inner = [
        *schema.get("prefixItems", ()),
        *(schema[key] for key in ("items", "additionalProperties") if key in schema),
    ]
    keys = [{"type": "string"} | schema.get("propertyNames", {})] if schema["type"] == "object" else []
    return any(map(is_unbounded, [*inner, *keys]))


def unbounded(schema):
    models = {schema.get("title", ""): schema, **schema.get("$defs", {})}
    return {
        f"{name}.{field}"
        for name, model in models.items()
        for field, each in model.get("properties", {} if "enum" in model else {"": model}).items()
        if is_unbounded(each)
    }


def test_a_field_with_no_bound_is_found():
    assert unbounded(TypeAdapter(list[int]).json_schema()) == {"."}
    assert is_unbounded({"type": "object", "maxProperties": 1, "additionalProperties": {"type": "boolean"}})


def test_every_stored_field_states_its_bound():
    adapters = [TypeAdapter(Table), TypeAdapter(Carried), *(kind._adapter for kind in KINDS.values())]
    assert sorted(set().union(*(unbounded(each.json_schema(mode="serialization")) for each in adapters))) == EXEMPT
