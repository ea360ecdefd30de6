#!/usr/bin/env python3
"""Writes docs/reference/RULESET.md from the JSON Schema that the program prints.

usage: reference.py PROGRAM [--check]      with --check, fails if a page is out of date
"""

from __future__ import annotations

import json
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

Schema = dict[str, Any]

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "reference"
PLAIN_TYPES = {"boolean": "true or false", "integer": "whole number", "string": "text", "object": "map"}
ARGUMENT_TYPES = {"index": "number", "point": "[x, y]", "cell": "[column, row]", "entity": "id or template"}
USUAL_LIMITS = {"seconds": 86_400, "number": 1_000_000_000}
EVERY_DEFINITION = {"name", "view", "data"}


def table(head: list[str], rows: Iterable[list[str]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)


def codes(words: Iterable[object]) -> str:
    return ", ".join(f"`{word}`" for word in words if word is not None)


def title_of(name: str) -> str:
    return name.removesuffix(".definition")


def without_null(schema: Schema) -> Schema:
    """A field that a codec describes is wrapped so as to allow null."""
    return {**schema, **schema["else"]} if schema.get("if") == {"type": "null"} else schema


def describe_number(schema: Schema, kind: str) -> str:
    low, high = schema.get("minimum", 0), schema.get("maximum")
    if high is None or high >= USUAL_LIMITS.get(kind, USUAL_LIMITS["number"]):
        return f"{kind} from {low:,}" if low > 0 else f"signed {kind}" if low < 0 else kind
    return f"{kind}, {low:,} to {high:,}"


def describe(schema: Schema) -> str:
    schema = without_null(schema)
    types = schema.get("type", [])
    kind = types if isinstance(types, str) else next(iter(types), "anything")
    if "$ref" in schema:
        name = title_of(schema["$ref"].rpartition("/")[2])
        return f"[{name}](#{name})"
    if "anyOf" in schema:
        return " or ".join(dict.fromkeys(describe(form) for form in schema["anyOf"]))
    if "const" in schema or "enum" in schema:
        return codes(dict.fromkeys(str(word) for word in schema.get("enum", [schema.get("const")]) if word is not None))
    if "x-section" in schema:
        return f"id in `{schema['x-section']}`"
    if schema.get("x-kind") in ("point", "cell"):
        return ARGUMENT_TYPES[schema["x-kind"]]
    if kind == "array" or "then" in schema:
        return f"list of {describe(schema.get('then', schema).get('items', {}))}"
    if isinstance(schema.get("additionalProperties"), dict):
        return f"map of {describe(schema['additionalProperties'])}"
    if kind in ("number", "integer"):
        return describe_number(schema, schema.get("x-kind") or PLAIN_TYPES.get(kind, kind))
    return PLAIN_TYPES.get(kind, kind)


def default_of(schema: Schema) -> str:
    default = without_null(schema).get("default", [])
    if schema.get("x-required"):
        return "required"
    return "" if default == [] else f"`{json.dumps(default)}`".replace('"', "")


def field_table(properties: dict[str, Schema], skipped: set[str]) -> str:
    rows = (
        [f"`{name}`", describe(field), default_of(field), field.get("description", "")]
        for name, field in properties.items()
        if name not in skipped
    )
    return table(["Field", "Type", "Default", "Meaning"], rows)


def word_table(forms: list[Schema]) -> Iterator[str]:
    """A part of the ability language: bare words, words with a value, and any other forms."""
    words = {form["const"]: ["", form.get("description", "")] for form in forms if "const" in form}
    for form in forms:
        for word, value in form.get("properties", {}).items():
            words[word] = [describe(value), value.get("description", "")]
    yield table(["Word", "Takes", "Meaning"], ([f"`{word}`", *cells] for word, cells in words.items()))
    others = [f"- {describe(form)}: {form['description']}" for form in forms if {"type", "description"} <= set(form)]
    if others:
        yield "It may also be:\n\n" + "\n".join(others)


def definition_section(name: str, schema: Schema) -> Iterator[str]:
    yield f"### {title_of(name)}"
    shorthand = f" A bare value is short for `{schema['x-shorthand']}`." if "x-shorthand" in schema else ""
    yield schema.get("description", "") + shorthand
    properties = schema.get("then", schema).get("properties")
    if properties is not None:
        yield field_table(properties, EVERY_DEFINITION if name != title_of(name) else set())
    elif "anyOf" in schema:
        yield from word_table(schema["anyOf"])


def in_reading_order(schema: Schema) -> list[str]:
    """Each definition follows the first that mentions it, and the ability language comes last."""
    definitions: Schema = schema["$defs"]
    order: list[str] = []

    def visit(value: object) -> None:
        for name in re.findall(r'"#/\$defs/([^"]+)"', json.dumps(value)):
            if name not in order and "title" in definitions[name] and name != "ability":
                order.append(name)
                visit(definitions[name])

    visit(schema["properties"])
    for name in definitions:
        if name not in order:
            order.append(name)
            visit(definitions[name])
    return order


def describe_argument(name: str, argument: Schema) -> str:
    kind = codes(argument.get("enum", [])) or ARGUMENT_TYPES.get(argument["type"], "id")
    return f"`{name}` ({kind}{'; required' if argument['required'] else ''})"


def command_rows(commands: dict[str, Schema]) -> Iterator[list[str]]:
    for name, command in commands.items():
        arguments = ", ".join(describe_argument(*argument) for argument in command["arguments"].items())
        yield [f"`{name}`", arguments, command["description"] + (" Host only." if command.get("host_only") else "")]


def event_rows(events: dict[str, Schema]) -> Iterator[list[str]]:
    for name, event in events.items():
        keys = [key for key in (event["name_key"], event["index_key"]) if key not in ("ability", "index")]
        yield [f"`{name}`", codes(keys), event["description"]]


def page(ruleset: str, schema: Schema) -> Iterator[str]:
    time = "tick" if schema["x-real-time"] else "turn"
    yield f"# Reference: {ruleset}"
    yield "<!-- Made by `make reference` from the field tables. Edit those, not this page. -->"
    yield "[Content](#content) · [Commands](#commands) · [Events](#events) · [Queries](#queries)"
    yield "## Content"
    yield (
        "A number is from 0 up to 1,000,000,000, and a time up to a day, unless its type says otherwise. Any\n"
        "definition with an id may also have `name`, `view` and `data`. See [the file format](../content.md)."
    )
    yield field_table(schema["properties"], set())
    for name in in_reading_order(schema):
        yield from definition_section(name, schema["$defs"][name])
    yield "## Commands"
    yield "A command is a map whose `do` names it. Any may carry `seat`."
    yield table(["Command", "Arguments", "Meaning"], command_rows(schema["x-commands"]))
    yield f"Reasons for a refusal: {codes(schema['x-reasons'])}."
    yield "## Events"
    yield (
        f"An event has `event` and `{time}` and, where they apply, `seat`, `entity`, `template`, `other`,\n"
        "`other_template`, `ability`, `kind`, `index`, `value`, `position` and `batch`."
    )
    yield table(["Event", "Own fields", "Meaning"], event_rows(schema["x-events"]))
    yield "## Queries"
    yield "The topics of [`sand_query`](../embedding.md#views)."
    yield table(["Topic", "Arguments", "Answer"], command_rows(schema["x-queries"]))


def read_schema(program: str, *ruleset: str) -> Schema:
    schema: Schema = json.loads(subprocess.run([program, "schema", *ruleset], capture_output=True, check=True).stdout)
    return schema


def main(program: str, *options: str) -> int:
    stale = []
    for ruleset in read_schema(program)["properties"]["ruleset"]["enum"]:
        path = FOLDER / f"{ruleset}.md"
        text = "\n\n".join(page(ruleset, read_schema(program, ruleset))) + "\n"
        if "--check" not in options:
            FOLDER.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8")
        elif not path.exists() or path.read_text(encoding="utf-8") != text:
            stale.append(path.name)
    if stale:
        print(f"Out of date in docs/reference: {', '.join(stale)}. Run `make reference`.", file=sys.stderr)
    return 1 if stale else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 1 else __doc__)
