"""Seeded random content for any ruleset, drawn from its schema, so that a new field or word joins by itself."""

import copy
import json
import random
from typing import Any

Json = Any
Path = tuple[str | int, ...]

DEEPEST = 7  # in references followed; below it only the shortest forms are drawn
SKIPPED = {"name", "view", "data", "base", "map", "grid", "paths", "slots"}  # no rule, or the level's very ground
SECTIONS = ("statuses", "grounds", "levels", "rules", "zones", "rewards", "pools", "stops", "runs", "strategies")
USUAL = {"trigger", "do", "target"}


class Maker:
    """Adds abilities and changes fields in a valid pack. What the engine refuses is for the caller to drop."""

    def __init__(self, schema: Json, pack: Json, seed: int) -> None:
        self.schema, self.pack, self.random = schema, pack, random.Random(seed)
        self.extreme = seed % 4 == 0
        self.stats = [form["const"] for form in schema["$defs"]["stat"]["anyOf"] if "const" in form]
        self.traits = sorted({trait for entry in pack["templates"].values() for trait in entry.get("traits") or []})

    def number(self, form: Json) -> float:
        low, high = form.get("minimum", -(10**9)), form.get("maximum", 10**9)
        if self.extreme and self.random.random() < 0.1:
            return float(self.random.choice([low, high]))
        whole = "integer" in form["type"] or self.random.random() < 0.7
        value = self.random.choice([-1, 0, 1, 1, 2, 2, 3, 5] if whole else [0.1, 0.5, 0.9, 1.5])
        return float(min(max(value, low), high))

    def text(self, form: Json, key: str) -> str:
        names = list(self.pack.get(form.get("x-section"), ()))
        if not names and "trait" in key:
            names = self.traits
        if not names and key == "id":
            return f"made{self.random.randrange(1000)}"
        if names:
            return str(self.random.choice(names))
        return self.random.choice(["self.", "target.", "owner.", "triggerer.", ""]) + str(
            self.random.choice(self.stats)
        )

    def members(self, form: Json, depth: int) -> Json:
        fields = {key: field for key, field in form.get("properties", {}).items() if key not in SKIPPED}
        if not fields:
            return {self.random.choice(self.stats): self.value(form.get("additionalProperties") or {}, depth)}
        if form.get("maxProperties") == 1:
            keys = [self.random.choice(list(fields))]
        else:
            share = 0 if depth > DEEPEST else min(0.4, 2 / len(fields))
            keys = [
                key
                for key, field in fields.items()
                if field.get("x-required") or self.random.random() < (0.9 if key in USUAL and share else share)
            ]
        return {key: self.value(fields[key], depth, key) for key in keys}

    def alternative(self, forms: list[Json], depth: int) -> Json:
        """Each word is about as likely as another, and a plain number more so."""

        def weight(form: Json) -> float:
            if "pattern" in form:
                return 0
            if "number" in form.get("type", ()):
                return 12.0 * depth
            if "properties" in form:
                return 0.01 if depth > DEEPEST else 2.0 * len(form["properties"])
            return 0.1 if form.get("type") == "string" else 1

        return self.random.choices(forms, [weight(form) for form in forms])[0]

    def value(self, form: Json, depth: int = 0, key: str = "") -> Json:
        kind = form.get("type", ())
        if "$ref" in form:
            return self.value(self.schema["$defs"][form["$ref"].split("/")[-1]], depth + 1, key)
        if "if" in form:
            return self.value(form.get("then") or form["else"], depth, key)
        if "anyOf" in form:
            return self.value(self.alternative(form["anyOf"], depth), depth, key)
        if "const" in form or "enum" in form:
            return self.random.choice([word for word in form.get("enum", [form.get("const")]) if word is not None])
        if "items" in form:
            count = form.get("maxItems") or self.random.choice([1, 1, 2])
            return [self.value(form["items"], depth, key) for _ in range(count)]
        if "object" in kind:
            return self.members(form, depth)
        if "string" in kind:
            return self.text(form, key)
        return self.number(form) if "number" in kind or "integer" in kind else self.random.random() < 0.7

    def change(self) -> tuple[Path, Json]:
        """A place in the pack and its new value. A path that ends in -1 appends to a list."""
        sections = [name for name in SECTIONS if self.pack.get(name)]
        section = self.random.choice([*sections, *["templates"] * 6])
        form, path = self.schema["properties"][section], tuple[str | int, ...]([section])
        if section != "rules":
            form, path = form["additionalProperties"], (section, self.random.choice(list(self.pack[section])))
        form = self.schema["$defs"][form["$ref"].split("/")[-1]]
        fields = form.get("then", form)["properties"]
        if "abilities" in fields and self.random.random() < 0.7:
            return (*path, "abilities", -1), self.value({"$ref": "ability"})
        key = self.random.choice([key for key in fields if key not in SKIPPED])
        return (*path, key), self.value(fields[key], 1, key)


def changed(pack: Json, changes: list[tuple[Path, Json]]) -> tuple[str, list[int]]:
    """The pack's text with each change on a line of its own, and the number of that line or 0."""
    pack = copy.deepcopy(pack)
    for index, (path, _) in enumerate(changes):
        *above, key = path[:-1] if path[-1] == -1 else path
        holder = pack
        for step in above:
            holder = holder[step]
        old = holder.get(key)
        holder[key] = [*(old if isinstance(old, list) else []), f"@{index}"] if path[-1] == -1 else f"@{index}"
    text = json.dumps(pack)
    for index, (_, value) in enumerate(changes):
        text = text.replace(f'"@{index}"', f"\n@{index}@{json.dumps(value)}\n")
    lines, numbers = text.split("\n"), [0] * len(changes)
    for number, line in enumerate(lines):
        if line.startswith("@"):
            _, index_text, lines[number] = line.split("@", 2)
            numbers[int(index_text)] = number + 1
    return "\n".join(lines), numbers
