#!/usr/bin/env python3
"""Writes the npm package's types for content, commands and events, from the JSON Schema that the program prints.

usage: typescript_types.py PROGRAM FOLDER
"""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from reference import Schema, read_schema, title_of

NOTICE = "// Made by `make bindings` from the field tables. Edit those, not this file."
PLAIN_TYPES = {"boolean": "boolean", "integer": "number", "number": "number", "string": "string"}
PAIR = "readonly [number, number]"
ARGUMENT_TYPES = {"index": "number", "name": "string", "entity": "number | string", "point": PAIR, "cell": PAIR}
EVENT_FIELDS = """  seat?: number;
  entity?: number;
  template?: string;
  other?: number;
  other_template?: string;
  reason?: Reason;
  /** Of damage. */
  kind?: string;
  value?: number;
  position?: [number, number];
  /** A column and a row. */
  at?: [number, number];
  /** One of many events that a view may show at once. */
  batch?: true;"""


def type_name(name: str) -> str:
    return title_of(name).title().replace("_", "")


def comment(schema: Schema) -> str:
    text = schema.get("description", "").replace("*/", "*\\/")
    return f"/** {text} */\n" if text else ""


def indented(lines: Iterable[str]) -> str:
    return "\n".join("  " + line for text in lines for line in text.splitlines())


def union(types: Iterable[str]) -> str:
    return " | ".join(dict.fromkeys(types)) or "never"


def literals(words: Iterable[object]) -> str:
    return union(json.dumps(word) for word in words if word is not None)


def object_type(schema: Schema, required: tuple[str, ...] = ()) -> str:
    """Nearly any field may be left out, as a base may give it, or be null, which removes the base's."""
    members = [
        f"{comment(field)}{json.dumps(name)}"
        + (f": {type_of(field)};" if name in required else f"?: {type_of(field)} | null;")
        for name, field in schema.get("properties", {}).items()
    ]
    if ":" in schema.get("patternProperties", {}):
        members.append("[hostWord: `${string}:${string}`]: unknown;")
    others = schema.get("additionalProperties", True)
    if isinstance(others, dict):
        value = "unknown" if members else f"{type_of(others)} | null"
        members.append(f"[id: string]: {value};")
    elif others:
        members.append("[key: string]: unknown;")
    return "{\n" + indented(members) + "\n}"


def type_of(schema: Schema) -> str:
    types = schema.get("type", [])
    kinds = [kind for kind in ([types] if isinstance(types, str) else types) if kind != "null"]
    if "$ref" in schema:
        return type_name(schema["$ref"].rpartition("/")[2])
    if schema.get("if") == {"type": "null"}:
        return type_of(schema["else"])
    if "anyOf" in schema:
        return union(type_of(form) for form in schema["anyOf"])
    if "const" in schema or "enum" in schema:
        return literals(schema.get("enum", [schema.get("const")]))
    if schema.get("x-kind") in ("point", "cell"):
        return PAIR
    if "items" in schema or "then" in schema:
        long_form = type_of(schema["then"]) if "then" in schema else f"readonly ({type_of(schema['items'])})[]"
        return union([long_form, type_of(schema["else"])]) if schema.get("else") else long_form
    if kinds == ["object"]:
        return object_type(schema)
    if schema.get("pattern") == ":":
        return "`${string}:${string}`"
    return union(PLAIN_TYPES.get(kind, "unknown") for kind in kinds) if kinds else "unknown"


def command_type(name: str, command: Schema) -> str:
    members = [f"{comment(command)}do: {json.dumps(name)};", "seat?: number;"]
    for key, argument in command["arguments"].items():
        kind = literals(argument["enum"]) if "enum" in argument else ARGUMENT_TYPES[argument["type"]]
        members.append(f"{key}{'' if argument['required'] else '?'}: {kind};")
    return "{\n" + indented(members) + "\n}"


def event_type(name: str, event: Schema) -> str:
    members = [f"{comment(event)}event: {json.dumps(name)};", f"{event['name_key']}?: string;"]
    return "{\n" + indented([*members, f"{event['index_key']}?: number;"]) + "\n}"


def ruleset_module(schema: Schema) -> Iterator[str]:
    yield NOTICE
    yield f"export type Content = {object_type(schema, required=('ruleset', 'levels'))};"
    for name, definition in schema["$defs"].items():
        yield f"{comment(definition)}export type {type_name(name)} = {type_of(definition)};"
    yield f"export type Command = {union(command_type(*row) for row in schema['x-commands'].items())};"
    time = "tick" if schema["x-real-time"] else "turn"
    yield f"export interface EventFields {{\n  {time}: number;\n{EVENT_FIELDS}\n}}"
    yield f"export type GameEvent = EventFields & ({union(event_type(*row) for row in schema['x-events'].items())});"
    yield f"export type Reason = {literals(schema['x-reasons'])};"
    yield f"export type Topic = {literals(schema['x-queries'])};"


def index_module(rulesets: list[str]) -> Iterator[str]:
    parts = {"content": "Content", "command": "Command", "event": "GameEvent", "reason": "Reason", "topic": "Topic"}
    yield NOTICE
    yield "\n".join(f"import type * as {type_name(name)} from './{name}.js';" for name in rulesets)
    yield f"export type {{ {', '.join(map(type_name, rulesets))} }};"
    rows = (
        f"{name}: {{ {'; '.join(f'{key}: {type_name(name)}.{part}' for key, part in parts.items())} }};"
        for name in rulesets
    )
    yield f"export interface Rulesets {{\n{indented(rows)}\n}}"


def main(program: str, folder: str) -> None:
    rulesets = read_schema(program)["properties"]["ruleset"]["enum"]
    modules = {name: ruleset_module(read_schema(program, name)) for name in rulesets}
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, parts in {**modules, "rulesets": index_module(rulesets)}.items():
        Path(folder, f"{name}.ts").write_text("\n\n".join(parts) + "\n", encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
