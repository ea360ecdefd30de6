"""What users may rely on, as facts: a dict from an owner, such as a struct, to the short texts that are true of it."""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

BUILD = Path(os.environ.get("SANDTABLE_BUILD", "build")).resolve()
PROGRAM = BUILD / "sandtable"
LIBRARY = BUILD / "libsandtable.so"
LAB_LIBRARY = BUILD / "libsandtable_lab.so"
FOLDER = Path("tests/formats")
RULESETS = ("defense", "cards", "tactics")
# With the idle bot, what they print does not change as the other bots improve.
VERBS = [
    ("run", "--bot", "idle", "--ticks", 300, "--events"),
    ("run", "--bot", "idle", "--ticks", 300, "--events", "--seed", 3),  # what chance leaves out of one game
    ("playtest", "--bot", "idle", "--games", 40, "--jobs", 1),  # enough games for a finding
    ("synctest", "--bot", "idle", "--ticks", 2),
]
# The structs whose size the library is told, or that only it makes. Any other keeps its size for ever.
GROWING = re.compile(
    r"struct sand_(options|command|event|entity|match_options|match_info|study_options|clock|call|hook|extension"
    r"|rule|tick_step|entity_step|modifier|selector_entry|selector_settings|phase|route)"
)


def output_of(*command):
    return subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, text=True, check=True).stdout


def binding():
    """The Python package, on the library of this build."""
    os.environ["SANDTABLE_LIBRARY"] = str(LIBRARY)
    sys.path.append("bindings/python")
    return __import__("sandtable")


def version():
    return output_of(PROGRAM, "--version").split()[1]


def releases():
    return sorted(path for path in FOLDER.glob("[0-9]*") if path.is_dir())


def write_facts(path, facts):
    lines = (f"{owner}: {' | '.join(dict.fromkeys(texts))}\n" for owner, texts in facts.items() if texts)
    path.write_text("".join(lines), encoding="utf-8")


def read_facts(path):
    pairs = (line.split(": ", 1) for line in path.read_text(encoding="utf-8").splitlines())
    return {owner: texts.split(" | ") for owner, texts in pairs}


def headers():
    text = "".join(path.read_text(encoding="utf-8") for path in sorted(Path("include/sandtable").iterdir()))
    return re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)


def without_names(declaration):
    return re.sub(r" ?(?:(?<=\w )|(?<=\*))\w+(?=[,)])", "", " ".join(declaration.split())).replace(" ,", ",")


def members(body):
    """The name and type of each."""
    for declaration in filter(None, map(str.strip, body.split(";"))):
        if pointer := re.search(r"\(\*(\w+)\)", declaration):
            yield pointer[1], without_names(declaration)
            continue
        kind = re.match(r"(const )?(struct )?\w+", declaration)[0]
        for before, name, after in re.findall(r"((?:\*|const| )*)(\w+)(\[\w+\])?", declaration[len(kind) :]):
            yield name, f"{kind} {before.strip()}".strip() + after


def api_facts():
    """The headers' functions and types, and each struct's layout and constant's value on a 64-bit machine."""
    text, facts, prints = headers(), defaultdict(list), []
    for result, name, parameters in re.findall(r"^SAND_API ([^(]*?)(sand_\w+)(\(.*?\));", text, re.DOTALL | re.M):
        facts[name].append(without_names(result + parameters))
    for declaration in re.findall(r"^typedef ([^{;]*);", text, re.M):
        facts["typedef"].append(without_names(declaration))
    for struct, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", text, re.DOTALL):
        prints.append(f'printf("struct {struct}: %zu bytes\\n", sizeof({struct}));')
        for name, kind in members(body):
            prints.append(f'printf("struct {struct}: %zu {name} {kind}\\n", offsetof({struct}, {name}));')
    constants = re.findall(r"[{,]\s*(SAND_\w+)", "".join(re.findall(r"enum \{.*?\}", text, re.DOTALL)))
    prints += (f'printf("{name}: %lld\\n", (long long){name});' for name in [*constants, "SAND_FOR_EVER"])
    prints.append('puts("SAND_PLUGIN_ENTRY: " SAND_PLUGIN_ENTRY);')
    includes = "".join(
        f"#include <{name}.h>\n" for name in ("sandtable/blocks", "sandtable/extend", "sandtable/lab", "stdio")
    )
    with tempfile.TemporaryDirectory() as scratch:
        source, program = Path(scratch, "layout.c"), Path(scratch, "layout")
        source.write_text(f"{includes}int main(void) {{{''.join(prints)}}}", encoding="utf-8")
        output_of("cc", "-Iinclude", source, "-o", program)
        return add_lines(facts, output_of(program))


def add_lines(facts, lines):
    for line in lines.splitlines():
        owner, text = line.split(": ", 1)
        facts[owner].append(text)
    return facts


def schema_facts(node, path=""):
    """Each field and word, with its default, and each choice."""
    if not isinstance(node, dict):
        return
    if "const" in node:
        yield f"{path}({node['const']})"
    if "default" in node:
        yield f"{path}={json.dumps(node['default'], separators=(',', ':'))}"
    for choice in node.get("enum", ()):
        yield f"{path}({choice})"
    for name, member in node.get("properties", {}).items():
        inner = f"{path}.{name}".lstrip(".")
        yield inner
        yield from schema_facts(member, inner)
    for inner in (*node.get("anyOf", ()), *map(node.get, ("then", "else", "items", "additionalProperties"))):
        yield from schema_facts(inner, path)


def name_facts():
    """The verbs and flags; and the content words, commands, events, reasons and queries."""
    facts = defaultdict(list)
    for verb in re.findall(r"^  (\w+) ", output_of(PROGRAM, "--help"), re.M):
        facts[f"sandtable {verb}"] = re.findall(r"^  (?:-\w, )?(--[\w-]+)", output_of(PROGRAM, verb, "--help"), re.M)
    for ruleset in RULESETS:
        schema = json.loads(output_of(PROGRAM, "schema", ruleset))
        for name, node in {"game": schema, **schema["$defs"]}.items():
            facts[f"{ruleset} {name}"] += schema_facts(node)
        facts[f"{ruleset} reasons"] = schema["x-reasons"]
        for name, event in schema["x-events"].items():
            facts[f"{ruleset} events"].append(f"{name}({event['name_key']},{event['index_key']})")
        for kind in ("commands", "queries"):
            for name, entry in schema[f"x-{kind}"].items():
                facts[f"{ruleset} {kind}"] += [name, *(f"{name}.{key}" for key in entry["arguments"])]
    return facts


def paths(value, path=""):
    """Where a JSON value has members."""
    if isinstance(value, list):
        for item in value:
            yield from paths(item, f"{path}[]")
    elif isinstance(value, dict):
        for key, member in value.items():
            yield f"{path}.{key}"
            yield from paths(member, f"{path}.{key}")


def answer_facts(release):
    """The members of the JSON that the library and the program give about a release's stored games."""
    library, facts = binding(), defaultdict(list)
    for pack in sorted(release.glob("*.json")):
        game = library.Game(pack.read_bytes())
        state, campaign = game.start(), library.Campaign(game)
        state.migrate(pack.with_suffix(".snapshot").read_bytes())
        campaign.load(pack.with_suffix(".save").read_bytes())
        facts[f"{pack.stem} progress"] += paths(campaign.progress())
        for verb, *flags in VERBS:
            printed = json.loads(output_of(PROGRAM, verb, pack, *flags, "--level", state.describe()["level"], "--json"))
            facts[f"{pack.stem} {verb}"] += paths(printed)
        topics = json.loads(output_of(PROGRAM, "schema", game.info["ruleset"]))["x-queries"]
        for topic in (topic for topic in topics if topic not in ("pack", "events", "run")):
            questions = [{}]
            if topic == "preview":
                questions = state.legal()
            if topic == "entity":
                questions = [{"entity": entity.id} for entity in state.entities()]
            facts[f"{pack.stem} {topic}"] += (path for one in questions for path in paths(state.query(topic, one)))
    return facts
