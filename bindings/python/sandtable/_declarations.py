"""Generated from sandtable.h by `make declarations`. Do not edit."""

# fmt: off
# ruff: noqa: E501
import ctypes
from typing import Any

OK = 0
ERROR_ARGUMENT = -1
ERROR_MEMORY = -2
ERROR_DATA = -3
ERROR_LIMIT = -4
ERROR_VERSION = -5
ERROR_WRONG_GAME = -6
ERROR_NOT_FOUND = -7
ERROR_DESYNC = -8
PLAYING = 0
VICTORY = 1
DEFEAT = 2
DRAW = 3
TIMEOUT = 4
ONE = 10000
ALL_SEEING = -1
HAS_SEAT = 1
HAS_INDEX = 2
HAS_POINT = 4
HAS_CELL = 8
HAS_VALUE = 16
BATCH = 32
PRIVATE = 64
LOCKED = 1
SOLD_OUT = 2
TOO_FEW_STARS = 3
SEAT_LIMIT = 32
PREDICTED = 256
CONFIRMED = 512
REPEATED = 1024
RETRACTED = 2048
FOR_EVER = 4294967295


class Options(ctypes.Structure):
    _fields_ = (
        ("seed", ctypes.c_uint64),
        ("level", ctypes.c_uint32),
        ("no_events", ctypes.c_uint32),
        ("record", ctypes.c_uint32),
        ("reserved", ctypes.c_uint32),
    )


class Command(ctypes.Structure):
    _fields_ = (
        ("kind", ctypes.c_uint32),
        ("name", ctypes.c_uint32),
        ("flags", ctypes.c_uint32),
        ("seat", ctypes.c_int32),
        ("index", ctypes.c_int32),
        ("entity", ctypes.c_uint32),
        ("target", ctypes.c_uint32),
        ("entity_name", ctypes.c_uint32),
        ("target_name", ctypes.c_uint32),
        ("column", ctypes.c_int32),
        ("row", ctypes.c_int32),
        ("reserved", ctypes.c_uint32),
        ("x", ctypes.c_int64),
        ("y", ctypes.c_int64),
    )


class Event(ctypes.Structure):
    _fields_ = (
        ("kind", ctypes.c_uint32),
        ("name", ctypes.c_uint32),
        ("reason", ctypes.c_uint32),
        ("damage_kind", ctypes.c_uint32),
        ("entity_template", ctypes.c_uint32),
        ("other_template", ctypes.c_uint32),
        ("flags", ctypes.c_uint32),
        ("seat", ctypes.c_int32),
        ("index", ctypes.c_int32),
        ("entity", ctypes.c_uint32),
        ("other", ctypes.c_uint32),
        ("reserved", ctypes.c_uint32),
        ("time", ctypes.c_int64),
        ("value", ctypes.c_int64),
        ("x", ctypes.c_int64),
        ("y", ctypes.c_int64),
    )


class Entity(ctypes.Structure):
    _fields_ = (
        ("id", ctypes.c_uint32),
        ("template_name", ctypes.c_uint32),
        ("zone", ctypes.c_uint32),
        ("action", ctypes.c_uint32),
        ("seat", ctypes.c_int32),
        ("target", ctypes.c_uint32),
        ("x", ctypes.c_int64),
        ("y", ctypes.c_int64),
        ("previous_x", ctypes.c_int64),
        ("previous_y", ctypes.c_int64),
        ("facing_x", ctypes.c_int64),
        ("facing_y", ctypes.c_int64),
        ("health", ctypes.c_int64),
        ("max_health", ctypes.c_int64),
    )


class MatchOptions(ctypes.Structure):
    _fields_ = (
        ("seats", ctypes.c_uint32),
        ("window", ctypes.c_uint32),
        ("history", ctypes.c_uint32),
        ("record", ctypes.c_uint32),
    )


class MatchInfo(ctypes.Structure):
    _fields_ = (
        ("tick", ctypes.c_int32),
        ("confirmed_tick", ctypes.c_int32),
        ("ready_tick", ctypes.c_int32),
        ("desync_tick", ctypes.c_int32),
        ("rewinds", ctypes.c_uint32),
    )


class Clock(ctypes.Structure):
    _fields_ = (
        ("tick_rate", ctypes.c_int32),
        ("paused", ctypes.c_uint32),
        ("speed", ctypes.c_int64),
        ("max_microseconds", ctypes.c_uint32),
        ("reserved", ctypes.c_uint32),
        ("carried", ctypes.c_int64),
    )


# Each function's result, and then its parameters.
SIGNATURES: dict[str, list[Any]] = {
    "sand_version": [ctypes.c_uint32],
    "sand_result_text": [ctypes.c_char_p, ctypes.c_int32],
    "sand_buffer_new": [ctypes.c_void_p, ctypes.c_void_p],
    "sand_buffer_data": [ctypes.c_char_p, ctypes.c_void_p, ctypes.c_void_p],
    "sand_buffer_free": [None, ctypes.c_void_p],
    "sand_game_new": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_void_p],
    "sand_game_new_with": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_size_t, ctypes.c_char_p, ctypes.c_void_p, ctypes.c_void_p],
    "sand_game_word": [ctypes.c_uint32, ctypes.c_void_p, ctypes.c_char_p],
    "sand_game_text": [ctypes.c_char_p, ctypes.c_void_p, ctypes.c_uint32],
    "sand_game_tick_rate": [ctypes.c_int32, ctypes.c_void_p],
    "sand_game_info": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p],
    "sand_game_free": [None, ctypes.c_void_p],
    "sand_state_new": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p],
    "sand_state_copy": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p],
    "sand_state_save": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p],
    "sand_state_load": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p],
    "sand_state_migrate": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p],
    "sand_state_hash": [ctypes.c_uint64, ctypes.c_void_p],
    "sand_state_free": [None, ctypes.c_void_p],
    "sand_send": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t],
    "sand_step": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_uint32],
    "sand_preview": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p],
    "sand_outcome": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_int32],
    "sand_legal": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_int32, ctypes.c_void_p, ctypes.c_uint32, ctypes.c_size_t],
    "sand_entities": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_int32, ctypes.c_void_p, ctypes.c_uint32, ctypes.c_size_t],
    "sand_events": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_int32, ctypes.c_void_p, ctypes.c_uint32, ctypes.c_size_t],
    "sand_events_clear": [None, ctypes.c_void_p],
    "sand_get": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_int32, ctypes.c_uint32, ctypes.c_char_p, ctypes.c_void_p],
    "sand_query": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_int32, ctypes.c_char_p, ctypes.c_char_p, ctypes.c_void_p],
    "sand_command_parse": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_int32, ctypes.c_char_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p],
    "sand_command_write": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p],
    "sand_state_recording": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p],
    "sand_replay_new": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_void_p],
    "sand_replay_game": [ctypes.c_void_p, ctypes.c_void_p],
    "sand_replay_state": [ctypes.c_void_p, ctypes.c_void_p],
    "sand_replay_length": [ctypes.c_int32, ctypes.c_void_p],
    "sand_replay_position": [ctypes.c_int32, ctypes.c_void_p],
    "sand_replay_seek": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_uint32, ctypes.c_void_p],
    "sand_replay_jump": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_uint32, ctypes.c_void_p],
    "sand_replay_free": [None, ctypes.c_void_p],
    "sand_campaign_new": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p],
    "sand_campaign_progress": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p],
    "sand_campaign_set_difficulty": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_char_p],
    "sand_campaign_buy": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_char_p],
    "sand_campaign_refund": [None, ctypes.c_void_p],
    "sand_campaign_battle": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p, ctypes.c_void_p],
    "sand_campaign_finish": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p],
    "sand_campaign_save": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p],
    "sand_campaign_load": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p],
    "sand_campaign_free": [None, ctypes.c_void_p],
    "sand_match_new": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p],
    "sand_match_input": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_int32, ctypes.c_uint32, ctypes.c_uint32, ctypes.c_void_p, ctypes.c_uint32, ctypes.c_size_t],
    "sand_match_step": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_uint32],
    "sand_match_status": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t],
    "sand_match_present": [ctypes.c_void_p, ctypes.c_void_p],
    "sand_match_confirmed": [ctypes.c_void_p, ctypes.c_void_p],
    "sand_match_events": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_int32, ctypes.c_void_p, ctypes.c_uint32, ctypes.c_size_t],
    "sand_match_events_clear": [None, ctypes.c_void_p],
    "sand_match_hash": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_uint32, ctypes.c_void_p],
    "sand_match_compare": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_uint32, ctypes.c_uint64],
    "sand_match_trace": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_uint32, ctypes.c_void_p],
    "sand_match_locate": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p],
    "sand_match_free": [None, ctypes.c_void_p],
    "sand_clock_advance": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_uint32],
    "sand_clock_fraction": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_size_t],
    "sand_bot_new": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_uint64, ctypes.c_void_p, ctypes.c_void_p],
    "sand_bot_choose": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int32, ctypes.c_void_p, ctypes.c_size_t],
    "sand_bot_free": [None, ctypes.c_void_p],
}
