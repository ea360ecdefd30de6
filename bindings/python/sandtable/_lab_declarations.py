"""Generated from lab.h by `make declarations`. Do not edit."""

# fmt: off
# ruff: noqa: E501
import ctypes
from typing import Any

# Each function's result, and then its parameters.
SIGNATURES: dict[str, list[Any]] = {
    "sand_buffer_new": [ctypes.c_void_p, ctypes.c_void_p],
    "sand_buffer_data": [ctypes.c_char_p, ctypes.c_void_p, ctypes.c_void_p],
    "sand_buffer_free": [None, ctypes.c_void_p],
    "sand_project_open": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p, ctypes.c_void_p],
    "sand_project_new": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_void_p],
    "sand_project_pack": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_void_p, ctypes.c_void_p],
    "sand_project_free": [None, ctypes.c_void_p],
    "sand_study_new": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_char_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_void_p],
    "sand_study_run": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.c_void_p, ctypes.c_void_p],
    "sand_study_cancel": [None, ctypes.c_void_p],
    "sand_study_free": [None, ctypes.c_void_p],
}
