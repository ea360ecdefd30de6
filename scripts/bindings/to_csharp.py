"""The declarations for P/Invoke."""

from collections.abc import Iterator

from headers import Api, CType, Function, Variable, pascal_case

SCALARS = {
    "void": "void",
    "int32_t": "int",
    "uint32_t": "uint",
    "int64_t": "long",
    "uint64_t": "ulong",
    "size_t": "UIntPtr",
}
# Where the C name would clash with C#'s words or the package's own.
STRUCT_NAMES = {"sand_event": "GameEvent", "sand_match_info": "MatchStatus"}
INTERNAL_STRUCTS = {"sand_options", "sand_match_options"}
PRIVATE_FIELDS = {"reserved", "carried", "paused"}
# Each enum's declaration, its first member if C has none, and a constant from each of the C enums that it holds.
ENUMS = [
    ("public enum Outcome", None, ["SAND_PLAYING"]),
    ("public enum Refusal", "None", ["SAND_LOCKED"]),
    ("public enum ErrorCode", None, ["SAND_OK"]),
    ("[Flags]\n    public enum Marks : uint", "None", ["SAND_HAS_SEAT", "SAND_PREDICTED"]),
]

OPENING = """\
using System;
using System.Runtime.InteropServices;

namespace Sandtable {
    internal static class Native {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "sandtable";
#endif"""


def struct_name(struct: str) -> str:
    return STRUCT_NAMES.get(struct, pascal_case(struct))


def value_type(api: Api, declared: CType) -> str:
    if declared.name in api.structs:
        return struct_name(declared.name)
    return "Num" if declared.name == "sand_num" else SCALARS[declared.scalar]


def parameter_type(api: Api, function: Function, parameter: Variable) -> str:
    declared = parameter.type
    if not declared.pointers:
        return value_type(api, declared)
    if declared.pointers == 2:
        return "out IntPtr"
    if declared.name in ("char", "void"):
        return "byte[]"
    if declared.name in api.structs:
        if any(other.name == "stride" for other in function.parameters):
            return "IntPtr"  # a pinned array
        return f"{'out' if parameter.name == 'out' else 'ref'} {value_type(api, declared)}"
    if declared.scalar in SCALARS:
        return f"out {value_type(api, declared)}"
    # A handle that is being freed is past being held, and the package has no hosts.
    return "IntPtr" if function.name.endswith("_free") or declared.name == "sand_host" else "NativeHandle"


def function_lines(api: Api, function: Function) -> Iterator[str]:
    result = "IntPtr" if function.result.pointers else value_type(api, function.result)
    parameters = ", ".join(f"{parameter_type(api, function, one)} @{one.name}" for one in function.parameters)
    yield "\n        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]"
    yield f"        internal static extern {result} {function.name}({parameters});"


def struct_lines(api: Api, struct: str) -> Iterator[str]:
    access = "internal" if struct in INTERNAL_STRUCTS else "public"
    yield f"\n    [StructLayout(LayoutKind.Sequential)]\n    {access} partial struct {struct_name(struct)} {{"
    for field in api.structs[struct]:
        kind = "Marks" if field.name == "flags" else value_type(api, field.type)
        if field.name in PRIVATE_FIELDS:
            yield f"        {kind} {field.name};"
        else:
            yield f"        public {kind} {pascal_case(field.name)};"
    yield "    }"


def lines(api: Api, notice: str) -> Iterator[str]:
    yield f"// {notice}\n{OPENING}"
    yield f"        internal const long One = {api.values['SAND_ONE']};"
    yield f"        internal const int AllSeeing = {api.values['SAND_ALL_SEEING']};"
    for function in api.functions:
        yield from function_lines(api, function)
    yield "    }"
    for declaration, zero, samples in ENUMS:
        yield f"\n    {declaration} {{"
        if zero:
            yield f"        {zero} = 0,"
        for name in (name for sample in samples for name in api.enum_with(sample) if name != "SAND_OK"):
            yield f"        {pascal_case(name.removeprefix('SAND_ERROR_'))} = {api.values[name]},"
        yield "    }"
    for struct in api.structs:
        yield from struct_lines(api, struct)
    yield "}"
