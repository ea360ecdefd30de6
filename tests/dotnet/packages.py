"""The NuGet package on .NET, and as much of the Unity package as can be tried without Unity, outside the checkout.

usage: SANDTABLE=PROGRAM packages.py DIST-FOLDER [TEST...]
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import yaml

ROOT = Path.cwd()
DIST = Path(sys.argv.pop(1)).resolve()
TESTS = ROOT / "tests/dotnet"
SANDTABLE = Path(os.environ["SANDTABLE"]).resolve()
DOTNET = ROOT / "scripts/dotnet.sh"
SEATS = {"lanes": 1, "cards": 2, "tactics": 2, "climb": 1}
PROJECT = """\
<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup><OutputType>Exe</OutputType><TargetFramework>net8.0</TargetFramework></PropertyGroup>
  <PropertyGroup><EnableNETAnalyzers>false</EnableNETAnalyzers><TreatWarningsAsErrors>true</TreatWarningsAsErrors></PropertyGroup>
  <ItemGroup>{items}</ItemGroup>
</Project>
"""
REFERENCE = '<PackageReference Include="Sandtable" Version="*" />'


def setUpModule():
    global SCRATCH
    SCRATCH = Path(unittest.enterModuleContext(tempfile.TemporaryDirectory(suffix=" café")))
    call("tar", "-xf", max(DIST.glob("org.sandtable.engine-*.tgz"), key=os.path.getmtime))
    call(SANDTABLE, "init", "defense", "my-game")
    call(SANDTABLE, "bake", "my-game", "-o", "game.json")


def call(*command, status=0):
    environment = os.environ | {"NUGET_PACKAGES": str(SCRATCH / "nuget")}
    options = {"cwd": SCRATCH, "env": environment, "capture_output": True, "text": True, "timeout": 300}
    done = subprocess.run(list(map(str, command)), check=False, **options)
    if done.returncode != status:
        raise AssertionError(f"{command} ended with {done.returncode}:\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
    return done.stdout


def build(name, source, items=REFERENCE):
    """Returns the program's assembly."""
    folder = SCRATCH / name
    folder.mkdir(exist_ok=True)
    (folder / "Program.cs").write_text(source, encoding="utf-8")
    (folder / f"{name}.csproj").write_text(PROJECT.format(items=items))
    call(DOTNET, "build", folder, "--source", DIST, "--output", folder / "out", "-maxcpucount:1")
    return folder / "out" / f"{name}.dll"


def native(game):
    """The outcome, the hash and the number of deaths."""
    played = json.loads(call(SANDTABLE, "run", game, "--bot", "greedy", "--seed", 7, "--json", "--events"))
    deaths = sum(event["event"] == "died" for event in played["events"])
    return played["state"]["outcome"], played["state"]["hash"], str(deaths)


class NuGet(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.program = build("play", (TESTS / "Play.cs").read_text())

    def test_whole_games_end_on_the_native_hash(self):
        arguments = []
        for name, seats in SEATS.items():
            call(SANDTABLE, "bake", ROOT / "examples" / name, "-o", f"{name}.json")
            arguments += [f"{name}.json", seats]
        wanted = [" ".join(native(ROOT / "examples" / name)) for name in SEATS]
        self.assertEqual(call(DOTNET, self.program, *arguments).splitlines(), wanted)

    def test_assemblies_from_memory_find_the_library(self):
        host = build("host", (TESTS / "MemoryHost.cs").read_text(), items="")
        folder = shutil.copytree(self.program.parent, SCRATCH / "loaded")
        self.assertEqual(tuple(call(DOTNET, host, folder, "game.json", 1).split()), native("my-game"))
        # A build for one system, such as an export, has the library beside the assemblies.
        shutil.move(next(folder.glob("runtimes/linux-*/native/libsandtable.so")), folder)
        self.assertEqual(tuple(call(DOTNET, host, folder, "game.json", 1).split()), native("my-game"))


class Unity(unittest.TestCase):
    def test_an_sdk_project_may_include_the_folder(self):
        """The program is the manual's."""
        shutil.copytree(SCRATCH / "package", SCRATCH / "included/sandtable")
        source = re.search(r"^```csharp\n(.*?)^```", (ROOT / "docs/csharp.md").read_text(), re.M | re.S)[1]
        program = build("included", source, items="")
        shutil.copy(SCRATCH / "package/Runtime/Plugins/libsandtable.so", program.parent)
        self.assertIn("raider died", call(DOTNET, program))

    def test_each_asset_has_a_meta_file_of_its_own(self):
        seen = [path for path in (SCRATCH / "package").rglob("*") if "~" not in str(path.relative_to(SCRATCH))]
        metas = {path.with_suffix(""): yaml.safe_load(path.read_text()) for path in seen if path.suffix == ".meta"}
        self.assertEqual(set(metas), {path for path in seen if path.suffix != ".meta"})
        self.assertEqual(len({meta["guid"] for meta in metas.values()}), len(metas))
        entries = metas[SCRATCH / "package/Runtime/Plugins/sandtable.c"]["PluginImporter"]["platformData"]
        enabled = [name for entry in entries if entry["second"]["enabled"] for name in entry["first"].values()]
        self.assertEqual(enabled, ["iOS", "WebGL"])

    def test_the_source_for_ios_and_webgl_needs_no_other_file(self):
        (SCRATCH / "alone").mkdir()
        shutil.copy(SCRATCH / "package/Runtime/Plugins/sandtable.c", SCRATCH / "alone")
        call("cc", "-std=c11", "-Werror", "-fsyntax-only", "alone/sandtable.c")

    def test_importer_runner_and_sample_on_stand_ins(self):
        sources = ["-recurse:package/*.cs", TESTS / "UnityStandIns.cs", TESTS / "UnityScene.cs"]
        call("mcs", "-langversion:7.2", "-define:UNITY_2021_3_OR_NEWER", *sources, "-out:scene.exe")
        shutil.copy(SCRATCH / "package/Runtime/Plugins/libsandtable.so", SCRATCH)
        self.addCleanup((SCRATCH / "libsandtable.so").unlink)
        call(SANDTABLE, "bake", "my-game", "-o", "game.sandtable")
        lines = call("mono", "scene.exe", "game.sandtable").splitlines()
        outcome, final, deaths = native("my-game")
        one_game = [final, outcome.capitalize()]
        self.assertEqual([line for line in lines if " died" not in line], [*one_game, *one_game, "0 spare objects"])
        self.assertEqual(sum(" died" in line for line in lines), 2 * int(deaths))
        self.assertRegex(call("mono", "scene.exe", "my-game/game.yaml", status=1), "^error: ")


unittest.main()
