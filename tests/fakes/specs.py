"""Checks against the platforms' machine-readable specs.

The specs are not part of the project. Without them a test that asks for a check is skipped, and the fakes hold the bot
to their own limits alone.
"""

import json
import re
from functools import cache
from pathlib import Path

import pytest
import yaml

from tests.fakes.server import Violation, require

SPECS = Path(__file__).resolve().parents[3] / "shared" / "specs"
PRESENT = SPECS.is_dir()
LINE_API, LINE_WEBHOOK = "line-messaging-api.yml", "line-webhook.yml"
TELEGRAM_SCALARS = {"String": (str,), "Integer": (int,), "Float": (int, float), "Boolean": (bool,)}
OPENAPI_TYPES = {"string": str, "integer": int, "boolean": bool, "array": list, "object": dict}


@cache
def spec(name):
    if not PRESENT:
        pytest.skip("the platforms' specs are not in ../shared/specs, beside the checkout")
    path = SPECS / name
    text = path.read_text("utf-8")
    return (
        json.loads(text) if path.suffix == ".json" else yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    )


def check_telegram_call(method, params):
    methods = spec("telegram-api.json")["methods"]
    require(method in methods, "no such method")
    _telegram_fields(methods[method], params, method)


def check_telegram_type(name, value):
    _telegram_value([name], value, name)


def _telegram_fields(definition, value, where):
    fields = {field["name"]: field for field in definition.get("fields", [])}
    require(isinstance(value, dict), f"{where} must be an object")
    require(value.keys() <= fields.keys(), f"{where} has unknown fields {value.keys() - fields.keys()}")
    for name, field in fields.items():
        if name in value:
            _telegram_value(field["types"], value[name], f"{where}.{name}")
        else:
            require(not field["required"], f"{where} lacks {name}")


def _telegram_value(names, value, where):
    problems = []
    for name in names:
        try:
            return _telegram_one(name, value, where)
        except Violation as problem:
            problems.append(problem.description)
    raise Violation("; ".join(problems[:3]))


def _telegram_one(name, value, where):
    if name.startswith("Array of "):
        require(isinstance(value, list), f"{where} must be an array")
        for item in value:
            _telegram_one(name.removeprefix("Array of "), item, f"{where}[]")
    elif name in TELEGRAM_SCALARS:
        require(type(value) in TELEGRAM_SCALARS[name], f"{where} must be {name}")
    elif subtypes := (definition := spec("telegram-api.json")["types"][name]).get("subtypes"):
        _telegram_value(subtypes, value, where)
    else:
        _telegram_fields(definition, value, where)


def check_line(document, name, value):
    """`value` against a schema of an OpenAPI document, following discriminators and allowing no unknown field."""
    _openapi(spec(document)["components"]["schemas"], {"$ref": name}, value, name)


def _resolve(schemas, schema):
    return schemas[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema


def _flatten(schemas, schema):
    schema = _resolve(schemas, schema)
    properties, required = dict(schema.get("properties", {})), set(schema.get("required", []))
    for part in schema.get("allOf", []):
        inherited, needed = _flatten(schemas, part)
        properties |= inherited
        required |= needed
    return properties, required


def _openapi(schemas, schema, value, where):
    schema = _resolve(schemas, schema)
    kind = schema.get("type", "object")
    require(kind not in OPENAPI_TYPES or type(value) is OPENAPI_TYPES[kind], f"{where} must be {kind}")
    require(value in schema.get("enum", [value]), f"{where} cannot be {value!r}")
    if kind == "string":
        require(schema.get("minLength", 0) <= len(value) <= schema.get("maxLength", len(value)), f"{where}'s length")
        require(re.search(schema.get("pattern", ""), value), f"{where}'s pattern")
    elif kind == "array":
        require(schema.get("minItems", 0) <= len(value) <= schema.get("maxItems", len(value)), f"{where}'s length")
        for item in value:
            _openapi(schemas, schema["items"], item, f"{where}[]")
    elif kind == "object":
        if discriminator := schema.get("discriminator"):
            tag = value.get(discriminator["propertyName"])
            require(tag in discriminator["mapping"], f"{where} has the unknown type {tag!r}")
            schema = {"$ref": discriminator["mapping"][tag]}
        properties, required = _flatten(schemas, schema)
        if values := schema.get("additionalProperties"):
            properties = dict.fromkeys(value, values)
        require(value.keys() <= properties.keys(), f"{where} has unknown fields {value.keys() - properties.keys()}")
        require(required <= value.keys(), f"{where} lacks {required - value.keys()}")
        for name, item in value.items():
            _openapi(schemas, properties[name], item, f"{where}.{name}")
