"""The declarations for the WebAssembly module's exports and memory."""

from collections.abc import Iterator

from headers import Api, CType, camel_case


def typescript_type(declared: CType) -> str:
    if declared.pointers:
        return "Pointer"
    if declared.name == "void":
        return "void"
    return "bigint" if "64" in declared.scalar else "number"


def parameter_name(name: str) -> str:
    return "json" if name == "arguments" else camel_case(name)  # a reserved word


def lines(api: Api, notice: str) -> Iterator[str]:
    yield f"// {notice}\nexport type Pointer = number;\n\n// prettier-ignore\nexport interface Functions {{"
    for function in api.functions:
        parameters = ", ".join(
            f"{parameter_name(one.name)}: {typescript_type(one.type)}" for one in function.parameters
        )
        yield f"  {function.name}: ({parameters}) => {typescript_type(function.result)};"
    yield "}\n"
    yield from (f"export const {name} = {value};" for name, value in api.constants().items())
    yield "\n/** The library is told these, so they hold when a struct grows. */\nexport const SIZES = {"
    yield from (f"  {camel_case(struct)}: {api.size(struct)}," for struct in api.structs)
    yield "} as const;"
    for struct, fields in api.structs.items():
        yield f"\nexport const {struct.removeprefix('sand_').upper()}_OFFSETS = {{"
        yield from (f"  {camel_case(field.name)}: {api.offset(struct, field.name)}," for field in fields)
        yield "} as const;"
