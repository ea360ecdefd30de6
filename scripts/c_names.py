"""Reads enough of the library's C to tell which names a file declares, and which tokens name struct members."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

COMMENT = r"//[^\n]*|/\*.*?\*/"
TEXT = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
DIRECTIVE = r"^[ \t]*\#(?:\\\n|[^\n])*"
PLAIN = rf"{COMMENT}|{TEXT}|\w+|->|\.\.\.|\#\#|\S"
DEFINE = re.compile(r"\s*#\s*define (\w+)(?:\(([^)]*)\))?(.*)", re.DOTALL)
CLOSER = {"(": ")", "[": "]", "{": "}"}
TAGGED = ("struct", "union", "enum")


class Token(NamedTuple):
    text: str
    start: int


class Macro(NamedTuple):
    name: str
    parameters: list[str]
    body: str

    @staticmethod
    def read(directive: str) -> "Macro | None":
        match = DEFINE.match(directive)
        return Macro(match[1], re.findall(r"\w+", match[2] or ""), match[3]) if match else None


def tokens_of(text: str, directives: bool = False) -> list[Token]:
    """All but comments. With `directives`, each of the preprocessor's lines is one token."""
    found = re.finditer(f"{DIRECTIVE}|{PLAIN}" if directives else PLAIN, text, re.DOTALL | re.MULTILINE)
    return [Token(match[0], match.start()) for match in found if not match[0].startswith(("//", "/*"))]


def is_directive(token: Token) -> bool:
    return token.text.lstrip().startswith("#")


def group_end(words: list[str], start: int) -> int:
    """The index after the group that opens at `start`, or after that word if it opens none."""
    depth = 0
    for index in range(start, len(words)):
        depth += (words[index] in CLOSER) - (words[index] in (")", "]", "}"))
        if depth <= 0:
            return index + 1
    return len(words)


def comma_parts(words: list[str], start: int, end: int) -> Iterator[range]:
    index = start
    while index < end:
        if words[index] == ",":
            yield range(start, index)
            start = index + 1
        index = group_end(words, index)
    if start < end:
        yield range(start, end)


def opens_body(words: list[str], index: int, *keywords: str) -> bool:
    before = words[max(index - 2, 0) : index]
    return words[index] == "{" and any(word in keywords for word in before) and before[-1].isidentifier()


def declarations(code: list[Token]) -> Iterator[tuple[int, list[str]]]:
    """Where each declaration at file scope starts, and its words, less any function's body."""
    words = [token.text for token in code]
    start = index = 0
    while index < len(words):
        end = group_end(words, index)
        is_body = words[index] == "{" and words[index - 1] == ")" and "=" not in words[start:index]
        if is_body or words[index] == ";":
            if index > start and words[start] != "_Static_assert":
                yield code[start].start, words[start:index]
            start = end
        index = end


def type_names(words: list[str]) -> Iterator[str]:
    """Tags and enum constants."""
    for index, word in enumerate(words):
        if word in TAGGED and words[index + 1] != "{":
            yield words[index + 1]
        if opens_body(words, index, "enum"):
            yield from (words[part[0]] for part in comma_parts(words, index + 1, group_end(words, index) - 1))


def declarator_name(words: list[str]) -> str | None:
    name, index = None, 0
    while index < len(words) and words[index] not in ("=", "["):
        word = words[index]
        if word == "(" and words[index + 1] == "*":
            return declarator_name(words[index + 1 : group_end(words, index) - 1])
        if word == "(" and not words[index - 1].isupper():  # a macro's arguments are passed over
            break
        if word.isidentifier() and word not in TAGGED and (index == 0 or words[index - 1] not in TAGGED):
            name = word
        index = group_end(words, index)
    return name


def declarator_names(words: list[str]) -> list[str]:
    names = (declarator_name(words[part.start : part.stop]) for part in comma_parts(words, 0, len(words)))
    return [name for name in names if name]


def member_indexes(words: list[str], member_arguments: Mapping[str, set[int]]) -> set[int]:
    """The words that cannot name a function or a variable of the file: in a struct's body, after a dot or an arrow,
    or given to a macro that takes a member there."""
    found: set[int] = set()
    for index, word in enumerate(words):
        if word in (".", "->"):
            found.add(index + 1)
        elif opens_body(words, index, "struct", "union"):
            found.update(range(index, group_end(words, index)))
        elif word == "(" and (places := member_arguments.get(words[index - 1])):
            parts = comma_parts(words, index + 1, group_end(words, index) - 1)
            found.update(part.start for place, part in enumerate(parts) if place in places)
    return found


def member_parameters(macro: Macro, member_arguments: Mapping[str, set[int]]) -> set[int]:
    words = [token.text for token in tokens_of(macro.body)]
    members = {words[index] for index in member_indexes(words, member_arguments) if index < len(words)}
    return {place for place, parameter in enumerate(macro.parameters) if parameter in members}


def expand(macro: Macro, call: str) -> tuple[str, int]:
    """The expansion of the call that the text starts with, and that call's length."""
    tokens = tokens_of(call)
    words = [token.text for token in tokens]
    close = group_end(words, 1) - 1
    given = [call[tokens[part.start].start : tokens[part.stop].start] for part in comma_parts(words, 2, close)]
    arguments = dict(zip(macro.parameters, given, strict=True))
    body = re.sub(PLAIN, lambda word: arguments.get(word[0], word[0]), macro.body, flags=re.DOTALL)
    return re.sub(r"\s*##\s*", "", re.sub(r" *\\\n", "\n", body)).strip(), tokens[close].start + 1


def expand_definers(text: str) -> str:
    """Writes out each call of a macro that defines a static function, so that the function's name can be seen."""
    for directive in re.findall(DIRECTIVE, text, re.MULTILINE):
        macro = Macro.read(directive)
        if macro and macro.parameters and re.match(r"[\s\\]*static\b", macro.body):
            for call in reversed(list(re.finditer(rf"^{macro.name}\(", text, re.MULTILINE))):
                expansion, length = expand(macro, text[call.start() :])
                text = text[: call.start()] + expansion + text[call.start() + length :]
            text = text.replace(directive, "")
    return text
