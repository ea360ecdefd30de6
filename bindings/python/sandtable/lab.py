"""The lab: load a game from its files, and study it on every core."""

import ctypes
import json
import os
import queue
import threading
import warnings
import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from ._handles import SandtableError, describe, error_of, fitted, of_kind
from ._native import lab_library
from .game import Game, Recipe

Report = dict[str, Any]
GameOrPath = Game | str | os.PathLike[str]

_POLL_SECONDS = 0.05
_OnProgress = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_uint64, ctypes.c_uint64)
_OnPart = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_size_t)


class _StudyOptions(ctypes.Structure):
    _fields_ = (
        ("threads", ctypes.c_uint32),
        ("reserved", ctypes.c_uint32),
        ("on_progress", _OnProgress),
        ("on_part", _OnPart),
        ("context", ctypes.c_void_p),
    )


class SandtableWarning(UserWarning):
    """Something that a study passed over, such as a recording that does not play."""


@contextmanager
def _buffer() -> Iterator[int]:
    pointer = lab_library().sand_buffer_new(None)
    if not pointer:
        raise SandtableError("out of memory", "memory")
    try:
        yield pointer
    finally:
        lab_library().sand_buffer_free(pointer)


def _read(buffer: int) -> bytes:
    size = ctypes.c_size_t()
    return ctypes.string_at(lab_library().sand_buffer_data(buffer, ctypes.byref(size)), size.value)


def _ask(function: Callable[..., int], *arguments: Any) -> list[dict[str, Any]]:
    """Calls a function whose last parameter receives problems, and returns its warnings."""
    with _buffer() as buffer:
        result = function(*arguments, buffer)
        problems = list(json.loads(_read(buffer) or b"[]"))
    if result < 0:
        raise error_of(result, problems)
    return problems


class _Project:
    def __init__(self, function: Callable[..., int], *arguments: Any) -> None:
        self.pointer = ctypes.c_void_p()
        self.warnings = _ask(function, None, *arguments, ctypes.byref(self.pointer))
        finalizer = weakref.finalize(self, lab_library().sand_project_free, self.pointer)
        finalizer.atexit = False  # type: ignore[misc]  # a daemon thread may still be in the library

    @classmethod
    def of_files(cls, path: str | os.PathLike[str]) -> "_Project":
        name = os.fsencode(path)
        if b"\0" in name:
            raise SandtableError("a path cannot hold a NUL")
        return cls(lab_library().sand_project_open, name)

    @classmethod
    def of_pack(cls, pack: bytes) -> "_Project":
        return cls(lab_library().sand_project_new, pack, len(pack))

    def pack(self, variants: Sequence[str] = (), edits: Sequence[str] = ()) -> bytes:
        changes = json.dumps({"variants": variants, "edits": edits}).encode()
        with _buffer() as out:
            _ask(lab_library().sand_project_pack, self.pointer, changes, out)
            return _read(out)


class _LoadedGame(Game):
    """It keeps the files as they were read, so that `tune` can write to them."""

    project: _Project


def load(path: str | os.PathLike[str], *, variants: Sequence[str] = (), edits: Sequence[str] = ()) -> Game:
    """Reads a game from its folder or its file. Later changes to the files do not change it."""
    project = _Project.of_files(path)
    game = _LoadedGame(project.pack(), variants=variants, edits=edits)
    game.project = project
    if not variants and not edits:
        game.warnings = project.warnings  # the same ones, with their files and lines
    return game


def _open(game: GameOrPath) -> tuple[_Project, Recipe]:
    if isinstance(game, (str, os.PathLike)):
        return _Project.of_files(game), Recipe(b"", [], [])
    recipe = of_kind(game, Game)._recipe
    if recipe is None:
        raise SandtableError("a recording's game cannot be studied; load the game itself")
    return (game.project if isinstance(game, _LoadedGame) else _Project.of_pack(recipe.pack)), recipe


def _listed(value: Any) -> list[Any]:
    return [value] if isinstance(value, str) else list(value or ())


def _run(
    handle: ctypes.c_void_p, jobs: int, listeners: Mapping[str, Callable[..., object] | None], cancel: threading.Event
) -> Report:
    """Runs the study on another thread, so that this one can take Ctrl-C and call the listeners."""
    messages: queue.SimpleQueue[tuple[str, Any]] = queue.SimpleQueue()
    options = _StudyOptions(threads=fitted(jobs, ctypes.c_uint32))
    if listeners["progress"]:
        options.on_progress = _OnProgress(
            lambda _, stage, done, total: messages.put(("progress", (stage.decode(), done, total)))
        )
    if listeners["part"]:
        options.on_part = _OnPart(lambda _, text, size: messages.put(("part", (json.loads(text[:size]),))))

    def work() -> None:
        try:
            with _buffer() as report:
                found = _ask(
                    lab_library().sand_study_run, handle, ctypes.byref(options), ctypes.sizeof(options), report
                )
                messages.put(("done", (json.loads(_read(report)), found)))
        except Exception as error:
            messages.put(("failed", error))

    if cancel.is_set():
        lab_library().sand_study_cancel(handle)
    worker = threading.Thread(target=work, name="sandtable study", daemon=True)
    worker.start()
    try:
        while True:
            if cancel.is_set():
                lab_library().sand_study_cancel(handle)
            try:
                kind, content = messages.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                continue
            if kind == "failed":
                raise content
            if kind == "done":
                for problem in content[1]:
                    warnings.warn(describe(problem), SandtableWarning, stacklevel=4)
                return dict(content[0])
            if listener := listeners[kind]:
                listener(*content)
    finally:
        lab_library().sand_study_cancel(handle)
        worker.join()
        # Only now: if a second Ctrl-C ends the wait, the worker may still be using the study.
        lab_library().sand_study_free(handle)


def study(
    game: GameOrPath,
    kind: str,
    *,
    jobs: int = 0,
    on_progress: Callable[[str, int, int], object] | None = None,
    on_part: Callable[[Report], object] | None = None,
    cancel: threading.Event | None = None,
    **request: Any,
) -> Report:
    """Runs a study, and returns the report that the command prints with --json.

    `request` holds its members, such as games=500 or bots=["greedy"]. `jobs` is the number of threads, by default one
    for each core. `on_progress` gets a stage, how much of it is done and its total; `on_part` gets a report of each
    level as it is finished. Setting `cancel` ends the study early, with a report of the games so far.
    """
    project, recipe = _open(game)
    request["study"] = kind
    request["variants"] = recipe.variants + _listed(request.get("variants"))
    request["edits"] = recipe.edits + _listed(request.get("edits"))
    text = json.dumps(request, default=os.fspath).encode()
    handle = ctypes.c_void_p()
    _ask(lab_library().sand_study_new, project.pointer, text, len(text), ctypes.byref(handle))
    return _run(handle, jobs, {"progress": on_progress, "part": on_part}, cancel or threading.Event())


def playtest(game: GameOrPath, **request: Any) -> Report:
    """Lets bots play every level. It takes what `study` takes."""
    return study(game, "playtest", **request)


def _baked(game: GameOrPath) -> bytes:
    project, recipe = _open(game)
    return project.pack(recipe.variants, recipe.edits)


def compare(game: GameOrPath, other: GameOrPath | None = None, **request: Any) -> Report:
    """Plays the game against another version of it: `other`, or the edits in `changes`. It takes what `study` takes."""
    if other is None:
        return study(game, "compare", **request)
    # A request's variants and edits apply to both games, so each game's own are baked into it first.
    return study(Game(_baked(game)), "compare", other=json.loads(_baked(other)), **request)


def sweep(game: GameOrPath, **request: Any) -> Report:
    """Charts the results across the one or two ranges in `vary`. It takes what `study` takes."""
    return study(game, "sweep", **request)


def tune(game: GameOrPath, **request: Any) -> Report:
    """Searches the ranges in `vary` for numbers that meet the `targets`. It takes what `study` takes."""
    return study(game, "tune", **request)


def decks(game: GameOrPath, **request: Any) -> Report:
    """Searches a card pool for the best decks, and for what beats them. It takes what `study` takes."""
    return study(game, "decks", **request)


def train(game: GameOrPath, **request: Any) -> Report:
    """Learns the `weights` that bots play a game of turns by. It takes what `study` takes."""
    return study(game, "train", **request)
