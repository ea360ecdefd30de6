"""The declarations for ctypes."""

from collections.abc import Iterator

from headers import Api, CType, pascal_case


def ctype(declared: CType) -> str:
    if declared.pointers:
        return "ctypes.c_char_p" if declared == CType("char", 1, True) else "ctypes.c_void_p"
    if declared.name == "void":
        return "None"
    if declared.name == "size_t":
        return "ctypes.c_size_t"
    return f"ctypes.c_{declared.scalar.removesuffix('_t')}"


def lines(api: Api, notice: str) -> Iterator[str]:
    yield f'"""{notice}"""\n\n# fmt: off\n# ruff: noqa: E501\nimport ctypes\nfrom typing import Any\n'
    yield from (f"{name} = {value}" for name, value in api.constants().items())
    for struct, fields in api.structs.items():
        yield f"\n\nclass {pascal_case(struct)}(ctypes.Structure):\n    _fields_ = ("
        yield from (f'        ("{field.name}", {ctype(field.type)}),' for field in fields)
        yield "    )"
    yield "\n\n# Each function's result, and then its parameters.\nSIGNATURES: dict[str, list[Any]] = {"
    for function in api.functions:
        types = [function.result, *(parameter.type for parameter in function.parameters)]
        yield f'    "{function.name}": [{", ".join(map(ctype, types))}],'
    yield "}"
