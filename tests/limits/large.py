"""The limits that take seconds and gigabytes to reach. `make test-limits` runs these."""

import base64
import json
import subprocess
import zlib
from functools import partial

from capped import MIB, RULESETS, CappedTest, Json, smallest

CELLS, ENTITIES = 4_194_304, 1_000_000


class Large(CappedTest):
    seconds, memory, ticks = 20, 3072 * MIB, 25

    def test_bytes_in_a_pack(self) -> None:
        def padded(name: str, size: int) -> str:
            start = json.dumps(smallest("cards"), separators=(",", ":"))[:-1] + ',"view":['
            start += f'"{"x" * 97}",' * ((size - len(start) - 4) // 100)
            self.write(name, start + '"' + "x" * (size - len(start) - 4) + '"]}')
            return name

        for name in ("game.json", "game.yaml"):
            self.assert_limit(partial(padded, name), 64 * MIB, "limit of 64 MiB")

    def test_bytes_after_includes(self) -> None:
        def halves(size: int) -> str:
            text = json.dumps(smallest("cards") | {"include": ["part.json"]})
            self.write("game.json", text.ljust(32 * MIB))
            self.write("part.json", "{}".ljust(size - 32 * MIB))
            return "game.json"

        self.assert_limit(halves, 64 * MIB, "limit of 64 MiB")

    def test_bytes_in_a_recording(self) -> None:
        self.run_game(smallest("cards"), "--record", "long.replay")
        with (self.folder / "long.replay").open("ab") as file:
            while file.tell() < 1024 * MIB:
                file.write(b" " * min(MIB, 1024 * MIB - file.tell()))
        self.call("replay", "long.replay", preexec_fn=self.cap)

    def test_cells_in_a_grid(self) -> None:
        def with_grid(ruleset: str, form: str, cells: int) -> Json:
            width, height = (2048, 2048) if cells == CELLS else (1985, 2113)
            self.assertEqual(width * height, cells)
            game, rows = smallest(ruleset), ["." * width] * height
            grid: Json = {"rows": rows} if form == "rows" else {"file": f"a.{form}"}
            if form == "map":
                self.write("a.map", f"type octile\nheight {height}\nwidth {width}\nmap\n" + "\n".join(rows))
            if form == "tmj":
                data = base64.b64encode(zlib.compress(bytes(4 * cells))).decode()
                size = {"width": width, "height": height}
                layer = {"type": "tilelayer", "encoding": "base64", "compression": "zlib", "data": data, **size}
                tiles = {"orientation": "orthogonal", "tilewidth": 8, "tileheight": 8, "layers": [layer], **size}
                self.write("a.tmj", json.dumps({"type": "map", **tiles}))
            game["levels"]["one"]["grid"] = grid
            if ruleset == "defense":
                game["levels"]["one"]["paths"] = {"road": {"from": [0, 0], "to": [[1900, 1900]]}}
            return game

        for ruleset, form in (("defense", "rows"), ("defense", "map"), ("defense", "tmj"), ("tactics", "rows")):
            with self.subTest(ruleset=ruleset, form=form):
                self.assert_limit(partial(with_grid, ruleset, form), CELLS, str(CELLS))

    def test_living_entities(self) -> None:
        for ruleset in RULESETS:
            with self.subTest(ruleset):
                self.write("script.yaml", "[{do: call_wave}]" if ruleset == "defense" else "[{do: end_turn}]")
                self.assert_limit(partial(crowd, ruleset), ENTITIES, str(ENTITIES), "--script", "script.yaml")

    def start(self, *arguments: object, **options: Json) -> Json:
        return super().start(*arguments, **{"stdout": subprocess.DEVNULL, **options})


def crowd(ruleset: str, count: int) -> Json:
    game = smallest(ruleset)
    level = game["levels"]["one"]
    if ruleset == "defense":
        groups = [{"spawns": [{"template": "it", "interval": 0, "count": 20}]}] * (count // 20)
        level["waves"] = [{"groups": groups + [{"spawns": [{"template": "it", "interval": 0}]}] * (count % 20)}]
    elif ruleset == "cards":  # the two seats and the card on the board count too
        making = [{"create": {"template": "it", "zone": "deck", "count": 1000}}]
        rest = [{"create": {"template": "it", "zone": "deck", "count": (count - 3) % 1000}}]
        rounds = [{"do": making * 9, "repeat": 111}, {"do": rest}]
        level["abilities"] = [{"trigger": "turn_start", **ability} for ability in rounds]
    else:
        game["templates"]["rock"] = {}
        level["grid"] = {"rows": ["." * 1000] * 1002}
        level["units"] += [{"template": "rock", "at": [n % 1000, 1 + n // 1000]} for n in range(count - 2)]
    return game
