"""The structs and functions of sandtable.h, in ctypes. A test compares them with the header."""

import ctypes
import os
import sys
from ctypes import Structure, c_char_p, c_int32, c_int64, c_size_t, c_uint32, c_uint64, c_void_p
from pathlib import Path
from typing import Any

ONE = 10000
ALL_SEEING = -1
FOR_EVER = 2**32 - 1
ERROR_NOT_FOUND = -7
HAS_SEAT, HAS_INDEX, HAS_POINT, HAS_CELL, HAS_VALUE, BATCH = 1, 2, 4, 8, 16, 32
PREDICTED, CONFIRMED, REPEATED, RETRACTED = 256, 512, 1024, 2048


class Options(Structure):
    _fields_ = (
        ("seed", c_uint64),
        ("level", c_uint32),
        ("no_events", c_uint32),
        ("record", c_uint32),
        ("reserved", c_uint32),
    )


class Command(Structure):
    _fields_ = (
        ("kind", c_uint32),
        ("name", c_uint32),
        ("flags", c_uint32),
        ("seat", c_int32),
        ("index", c_int32),
        ("entity", c_uint32),
        ("target", c_uint32),
        ("entity_name", c_uint32),
        ("target_name", c_uint32),
        ("column", c_int32),
        ("row", c_int32),
        ("reserved", c_uint32),
        ("x", c_int64),
        ("y", c_int64),
    )


class Event(Structure):
    _fields_ = (
        ("kind", c_uint32),
        ("name", c_uint32),
        ("reason", c_uint32),
        ("damage_kind", c_uint32),
        ("entity_template", c_uint32),
        ("other_template", c_uint32),
        ("flags", c_uint32),
        ("seat", c_int32),
        ("index", c_int32),
        ("entity", c_uint32),
        ("other", c_uint32),
        ("reserved", c_uint32),
        ("time", c_int64),
        ("value", c_int64),
        ("x", c_int64),
        ("y", c_int64),
    )


class Entity(Structure):
    _fields_ = (
        ("id", c_uint32),
        ("template_name", c_uint32),
        ("zone", c_uint32),
        ("action", c_uint32),
        ("seat", c_int32),
        ("target", c_uint32),
        ("x", c_int64),
        ("y", c_int64),
        ("previous_x", c_int64),
        ("previous_y", c_int64),
        ("facing_x", c_int64),
        ("facing_y", c_int64),
        ("health", c_int64),
        ("max_health", c_int64),
    )


class MatchOptions(Structure):
    _fields_ = (
        ("seats", c_uint32),
        ("window", c_uint32),
        ("history", c_uint32),
        ("record", c_uint32),
    )


class MatchInfo(Structure):
    _fields_ = (
        ("tick", c_int32),
        ("confirmed_tick", c_int32),
        ("ready_tick", c_int32),
        ("desync_tick", c_int32),
        ("rewinds", c_uint32),
    )


class Clock(Structure):
    _fields_ = (
        ("tick_rate", c_int32),
        ("paused", c_uint32),
        ("speed", c_int64),
        ("max_microseconds", c_uint32),
        ("reserved", c_uint32),
        ("carried", c_int64),
    )


# Each function's result, and then its parameters.
SIGNATURES: dict[str, tuple[Any, ...]] = {
    "sand_version": (c_uint32,),
    "sand_result_text": (c_char_p, c_int32),
    "sand_buffer_new": (c_void_p, c_void_p),
    "sand_buffer_data": (c_void_p, c_void_p, c_void_p),
    "sand_buffer_free": (None, c_void_p),
    "sand_game_new": (c_int32, c_void_p, c_char_p, c_size_t, c_void_p, c_void_p),
    "sand_game_new_with": (c_int32, c_void_p, c_char_p, c_size_t, c_char_p, c_void_p, c_void_p),
    "sand_game_word": (c_uint32, c_void_p, c_char_p),
    "sand_game_text": (c_char_p, c_void_p, c_uint32),
    "sand_game_tick_rate": (c_int32, c_void_p),
    "sand_game_info": (c_int32, c_void_p, c_void_p),
    "sand_game_free": (None, c_void_p),
    "sand_state_new": (c_int32, c_void_p, c_void_p, c_size_t, c_void_p),
    "sand_state_copy": (c_int32, c_void_p, c_void_p),
    "sand_state_save": (c_int32, c_void_p, c_void_p),
    "sand_state_load": (c_int32, c_void_p, c_void_p, c_size_t, c_void_p),
    "sand_state_migrate": (c_int32, c_void_p, c_void_p, c_size_t, c_void_p),
    "sand_state_hash": (c_uint64, c_void_p),
    "sand_state_free": (None, c_void_p),
    "sand_send": (c_int32, c_void_p, c_void_p, c_size_t),
    "sand_step": (c_int32, c_void_p, c_uint32),
    "sand_preview": (c_int32, c_void_p, c_void_p, c_size_t, c_void_p),
    "sand_outcome": (c_int32, c_void_p, c_int32),
    "sand_legal": (c_int32, c_void_p, c_int32, c_void_p, c_uint32, c_size_t),
    "sand_entities": (c_int32, c_void_p, c_int32, c_void_p, c_uint32, c_size_t),
    "sand_events": (c_int32, c_void_p, c_int32, c_void_p, c_uint32, c_size_t),
    "sand_events_clear": (None, c_void_p),
    "sand_get": (c_int32, c_void_p, c_int32, c_uint32, c_char_p, c_void_p),
    "sand_query": (c_int32, c_void_p, c_int32, c_char_p, c_char_p, c_void_p),
    "sand_command_parse": (c_int32, c_void_p, c_int32, c_char_p, c_size_t, c_void_p, c_size_t, c_void_p),
    "sand_command_write": (c_int32, c_void_p, c_void_p, c_size_t, c_void_p),
    "sand_state_recording": (c_int32, c_void_p, c_void_p),
    "sand_replay_new": (c_int32, c_void_p, c_void_p, c_size_t, c_void_p, c_void_p),
    "sand_replay_game": (c_void_p, c_void_p),
    "sand_replay_state": (c_void_p, c_void_p),
    "sand_replay_length": (c_int32, c_void_p),
    "sand_replay_seek": (c_int32, c_void_p, c_uint32, c_void_p),
    "sand_replay_jump": (c_int32, c_void_p, c_uint32, c_void_p),
    "sand_replay_position": (c_int32, c_void_p),
    "sand_replay_free": (None, c_void_p),
    "sand_campaign_new": (c_int32, c_void_p, c_void_p),
    "sand_campaign_progress": (c_int32, c_void_p, c_void_p),
    "sand_campaign_set_difficulty": (c_int32, c_void_p, c_char_p),
    "sand_campaign_buy": (c_int32, c_void_p, c_char_p),
    "sand_campaign_refund": (None, c_void_p),
    "sand_campaign_battle": (c_int32, c_void_p, c_char_p, c_void_p, c_void_p),
    "sand_campaign_finish": (c_int32, c_void_p, c_void_p),
    "sand_campaign_save": (c_int32, c_void_p, c_void_p),
    "sand_campaign_load": (c_int32, c_void_p, c_void_p, c_size_t, c_void_p),
    "sand_campaign_free": (None, c_void_p),
    "sand_match_new": (c_int32, c_void_p, c_void_p, c_size_t, c_void_p),
    "sand_match_input": (c_int32, c_void_p, c_int32, c_uint32, c_uint32, c_void_p, c_uint32, c_size_t),
    "sand_match_step": (c_int32, c_void_p, c_uint32),
    "sand_match_status": (c_int32, c_void_p, c_void_p, c_size_t),
    "sand_match_present": (c_void_p, c_void_p),
    "sand_match_confirmed": (c_void_p, c_void_p),
    "sand_match_events": (c_int32, c_void_p, c_int32, c_void_p, c_uint32, c_size_t),
    "sand_match_events_clear": (None, c_void_p),
    "sand_match_hash": (c_int32, c_void_p, c_uint32, c_void_p),
    "sand_match_compare": (c_int32, c_void_p, c_uint32, c_uint64),
    "sand_match_trace": (c_int32, c_void_p, c_uint32, c_void_p),
    "sand_match_locate": (c_int32, c_void_p, c_void_p, c_size_t, c_void_p),
    "sand_match_free": (None, c_void_p),
    "sand_clock_advance": (c_int32, c_void_p, c_size_t, c_uint32),
    "sand_clock_fraction": (c_int32, c_void_p, c_size_t),
    "sand_bot_new": (c_int32, c_void_p, c_char_p, c_uint64, c_void_p, c_void_p),
    "sand_bot_choose": (c_int32, c_void_p, c_void_p, c_int32, c_void_p, c_size_t),
    "sand_bot_free": (None, c_void_p),
}


def _load() -> ctypes.CDLL:
    """The library that $SANDTABLE_LIBRARY names, or else the package's own."""
    file = {"win32": "sandtable.dll", "darwin": "libsandtable.dylib"}.get(sys.platform, "libsandtable.so")
    path = os.environ.get("SANDTABLE_LIBRARY") or str(Path(__file__).with_name(file))
    try:
        loaded = ctypes.CDLL(path)
        for name, (result, *parameters) in SIGNATURES.items():
            function = getattr(loaded, name)
            function.restype, function.argtypes = result, parameters
    except (OSError, AttributeError) as error:
        raise ImportError(f"{error}. Run `make bindings-python`, or set SANDTABLE_LIBRARY.") from None
    return loaded


library = _load()
