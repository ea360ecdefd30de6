"""The declarations for ctypes."""

from collections.abc import Iterable, Iterator

from headers import Api, CType, Function, pascal_case


def ctype(declared: CType) -> str:
    if declared.pointers:
        return "ctypes.c_char_p" if declared == CType("char", 1, True) else "ctypes.c_void_p"
    if declared.name == "void":
        return "None"
    if declared.name == "size_t":
        return "ctypes.c_size_t"
    return f"ctypes.c_{declared.scalar.removesuffix('_t')}"


def opening(notice: str) -> str:
    return f'"""{notice}"""\n\n# fmt: off\n# ruff: noqa: E501\nimport ctypes\nfrom typing import Any\n'


def signatures(functions: Iterable[Function]) -> Iterator[str]:
    yield "# Each function's result, and then its parameters.\nSIGNATURES: dict[str, list[Any]] = {"
    for function in functions:
        types = [function.result, *(parameter.type for parameter in function.parameters)]
        yield f'    "{function.name}": [{", ".join(map(ctype, types))}],'
    yield "}"


def lines(api: Api, notice: str) -> Iterator[str]:
    yield opening(notice)
    yield from (f"{name} = {value}" for name, value in api.constants().items())
    for struct, fields in api.structs.items():
        yield f"\n\nclass {pascal_case(struct)}(ctypes.Structure):\n    _fields_ = ("
        yield from (f'        ("{field.name}", {ctype(field.type)}),' for field in fields)
        yield "    )"
    yield "\n"
    yield from signatures(api.functions)


def lab_lines(api: Api, notice: str) -> Iterator[str]:
    """The lab's own functions, and those for the buffers that they fill."""
    yield opening(notice)
    wanted = ("sand_project_", "sand_study_", "sand_buffer_")
    yield from signatures(function for function in api.functions if function.name.startswith(wanted))
