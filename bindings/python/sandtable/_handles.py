"""What makes the library safe to call: checked arguments, errors as exceptions, and handles that know their owner."""

import ctypes
import json
import operator
import weakref
from typing import Any, NoReturn, TypeVar

from ._native import library

_CODES = ("argument", "memory", "data", "limit", "version", "wrong_game", "not_found", "desync")
_OUT_OF_MEMORY = -2
_RANGES: dict[Any, range] = {
    ctypes.c_int32: range(-(2**31), 2**31),
    ctypes.c_uint32: range(2**32),
    ctypes.c_uint64: range(2**64),
}

Bytes = bytes | bytearray | memoryview
Item = TypeVar("Item", bound=ctypes.Structure)
Self = TypeVar("Self", bound="Handle")


class SandtableError(Exception):
    """`code` is a word such as "data", "memory" or "freed". `problems` says what was wrong with a document."""

    def __init__(self, message: str, code: str = "argument", problems: list[dict[str, Any]] | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.problems = problems or []


def error_of(result: int, problems: list[dict[str, Any]]) -> SandtableError:
    lines = [library.sand_result_text(result).decode(), *map(describe, problems)]
    return SandtableError("\n".join(lines), _CODES[-result - 1] if -result <= len(_CODES) else "unknown", problems)


def describe(problem: dict[str, Any]) -> str:
    """As "FILE:LINE: PATH: MESSAGE", with the parts that it has."""
    path = problem["path"] if isinstance(problem["path"], str) else ".".join(map(str, problem["path"]))
    file = ":".join(str(problem[key]) for key in ("file", "line") if key in problem) if "file" in problem else ""
    return ": ".join(part for part in (file, path, problem["message"]) if part)


def checked(result: int, problems: "Buffer | None" = None) -> int:
    if result < 0:
        raise error_of(result, problems.problems() if problems else [])
    return result


def fitted(value: int, kind: Any) -> int:
    """ctypes would wrap a number that does not fit, and step(-1) would run for ever."""
    allowed, number = _RANGES[kind], operator.index(value)
    if number not in allowed:
        raise SandtableError(f"{number} is not from {allowed[0]} to {allowed[-1]}")
    return number


def _argument(value: Any, kind: Any) -> Any:
    if kind in _RANGES:
        return fitted(value, kind)
    if isinstance(value, Handle):
        return value._pointer
    if isinstance(value, str):
        if "\0" in value:
            raise SandtableError("a name cannot hold a NUL")
        return value.encode()
    return ctypes.byref(value) if isinstance(value, ctypes.Structure) else value


def call(name: str, *arguments: Any) -> Any:
    function = getattr(library, name)
    return function(*map(_argument, arguments, function.argtypes))


def ask(name: str, *arguments: Any) -> int:
    """Calls a function that returns a sand_result."""
    return checked(call(name, *arguments))


def ask_with_problems(name: str, *arguments: Any) -> tuple[int, list[dict[str, Any]]]:
    """The same, for one whose last parameter receives problems. Also returns the warnings."""
    with Buffer() as problems:
        return checked(call(name, *arguments, problems), problems), problems.problems()


def ask_bytes(name: str, *arguments: Any) -> bytes:
    """The same, for one whose last parameter receives its answer."""
    with Buffer() as out:
        ask(name, *arguments, out)
        return out.read()


def ask_items(kind: type[Item], name: str, *arguments: Any) -> list[Item]:
    """The same, for one that fills an array."""
    capacity = 64
    while True:
        items = (kind * capacity)()
        count = ask(name, *arguments, items, capacity, ctypes.sizeof(kind))
        if count <= capacity:
            return list(items[:count])
        capacity = count


def sized(data: Bytes) -> tuple[bytes, int]:
    copy = memoryview(data).tobytes()
    return copy, len(copy)


def json_bytes(value: object) -> bytes:
    return json.dumps(value).encode()


class _Lease:
    """A native object, and those that must be freed before it."""

    def __init__(self, pointer: int | None, release: str | None, owner: "_Lease | None") -> None:
        self.pointer, self.release, self.owner = pointer, release, owner
        self.dependants: set[_Lease] = set()
        if owner:
            owner.dependants.add(self)

    def end(self) -> None:
        for dependant in self.dependants.copy():
            dependant.end()
        pointer, self.pointer = self.pointer, None
        if pointer and self.release:
            getattr(library, self.release)(pointer)
        if self.owner:
            self.owner.dependants.discard(self)


class Handle:
    """Freed by free(), by leaving a `with`, with its owner, or by the garbage collector."""

    def __init__(self, pointer: int | None, release: str | None, owner: "Handle | None" = None) -> None:
        if not pointer:
            checked(_OUT_OF_MEMORY)
        self._owner = owner
        self._lease: _Lease = _Lease(pointer, release, owner._lease if owner else None)
        self._end = weakref.finalize(self, self._lease.end)
        self._end.atexit = False  # type: ignore[misc]  # a daemon thread may still be in the library

    @property
    def _pointer(self) -> int:
        if self._lease.pointer is None:
            raise SandtableError(f"this {type(self).__name__} has been freed", "freed")
        return self._lease.pointer

    def free(self) -> None:
        """Also frees what was made from it. Freeing twice does nothing."""
        self._end()

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.free()

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"a {type(self).__name__} cannot be copied or pickled; a state has clone() and save()")


def of_kind(value: Self, kind: type[Self]) -> Self:
    """C would take any pointer for any other."""
    if not isinstance(value, kind):
        raise TypeError(f"expected a {kind.__name__}, not {type(value).__name__}")
    return value


class Buffer(Handle):
    def __init__(self) -> None:
        super().__init__(library.sand_buffer_new(None), "sand_buffer_free")

    def read(self) -> bytes:
        size = ctypes.c_size_t()
        return ctypes.string_at(call("sand_buffer_data", self, ctypes.byref(size)), size.value)

    def problems(self) -> list[dict[str, Any]]:
        return list(json.loads(self.read() or b"[]"))
