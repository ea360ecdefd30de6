"""What the public headers declare, as clang reads them."""

import json
import re
import subprocess
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

Node = dict[str, Any]

# Constants that are macros, since they do not fit an int.
MACROS = ["SAND_FOR_EVER"]
# The names that say what a number is, with the C type of each.
SCALARS = {"sand_result": "int32_t", "sand_word": "uint32_t", "sand_id": "uint32_t", "sand_num": "int64_t"}


@dataclass(frozen=True)
class CType:
    name: str  # as written, without qualifiers and stars
    pointers: int
    is_const: bool

    @classmethod
    def read(cls, text: str) -> "CType":
        name = re.sub(r"\b(const|struct)\b|[* ]", "", text)
        return cls(name, text.count("*"), text.startswith("const "))

    @property
    def scalar(self) -> str:
        return SCALARS.get(self.name, self.name)


@dataclass(frozen=True)
class Variable:
    name: str
    type: CType


@dataclass(frozen=True)
class Function:
    name: str
    result: CType
    parameters: list[Variable]


@dataclass(frozen=True)
class Api:
    functions: list[Function]
    structs: dict[str, list[Variable]]  # those with no pointer in them, whose layout is the same on every target
    enums: list[list[str]]  # the constants' names, grouped as they are declared
    values: dict[str, int]  # by C expression: each constant, `sizeof(STRUCT)` and `offsetof(STRUCT, FIELD)`

    def size(self, struct: str) -> int:
        return self.values[f"sizeof({struct})"]

    def offset(self, struct: str, field: str) -> int:
        return self.values[f"offsetof({struct}, {field})"]

    def constants(self) -> dict[str, int]:
        names = [*(name for enum in self.enums for name in enum), *MACROS]
        return {name.removeprefix("SAND_"): self.values[name] for name in names}

    def enum_with(self, name: str) -> list[str]:
        return next(enum for enum in self.enums if name in enum)


def syntax_tree(source: str) -> list[Node]:
    command = ["clang", "-x", "c", "-ffreestanding", "-fsyntax-only", "-Iinclude", "-Xclang", "-ast-dump=json", "-"]
    dump = subprocess.run(command, input=source, stdout=subprocess.PIPE, text=True, check=True).stdout
    nodes: list[Node] = json.loads(dump)["inner"]
    return nodes


def children(node: Node, kind: str) -> Iterator[Node]:
    return (child for child in node.get("inner", ()) if child["kind"] == kind)


def variables(node: Node, kind: str) -> list[Variable]:
    return [Variable(child["name"], CType.read(child["type"]["qualType"])) for child in children(node, kind)]


def evaluate(includes: str, expressions: Iterable[str]) -> dict[str, int]:
    """Has the compiler work out each constant expression, as the value of an enumerator."""
    listed = list(expressions)
    source = includes + "".join(f"enum {{ value_{index} = {text} }};\n" for index, text in enumerate(listed))
    values = []
    for enum in syntax_tree(source)[-len(listed) :]:
        node = enum["inner"][0]
        while node["kind"] != "ConstantExpr":
            node = node["inner"][0]
        values.append(int(node["value"]))
    return dict(zip(listed, values, strict=True))


def read(header: str) -> Api:
    includes = f"#include <sandtable/{header}>\n"
    functions, structs, enums = [], {}, []
    for node in syntax_tree(includes):
        name = node.get("name", "")
        if node["kind"] == "FunctionDecl" and name.startswith("sand_"):
            result = CType.read(node["type"]["qualType"].split("(")[0])
            functions.append(Function(name, result, variables(node, "ParmVarDecl")))
        elif node["kind"] == "RecordDecl" and name.startswith("sand_"):
            fields = variables(node, "FieldDecl")
            if fields and not any(field.type.pointers for field in fields):
                structs[name] = fields
        elif node["kind"] == "EnumDecl":
            enums.append([constant["name"] for constant in children(node, "EnumConstantDecl")])
    expressions = [*(name for enum in enums for name in enum), *MACROS]
    for struct, fields in structs.items():
        expressions += [f"sizeof({struct})", *(f"offsetof({struct}, {field.name})" for field in fields)]
    return Api(functions, structs, enums, evaluate(includes, expressions))


def pascal_case(name: str) -> str:
    return "".join(word.capitalize() for word in name.lower().removeprefix("sand_").split("_"))


def camel_case(name: str) -> str:
    pascal = pascal_case(name)
    return pascal[0].lower() + pascal[1:]
