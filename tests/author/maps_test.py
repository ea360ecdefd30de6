"""Tiled and Moving AI maps as levels."""

import base64
import gzip
import json
import os
import shutil
import struct
import subprocess
import unittest
import zlib
from pathlib import Path

from authoring import AuthoringTest

DATA = Path(os.environ.get("SANDTABLE_SHARED", "../shared"), "data").resolve()
GROUND, ROAD, WALL, WATER, FLOWER, SLOT = range(1, 7)
FLIPS = 0xF0000000
TILES = """name="tiles" tilewidth="32" tileheight="32" tilecount="6" columns="0">
  <tile id="0" type="Ground"/> <tile id="1" type="="/> <tile id="2" type="wall"/>
  <tile id="3" type="water"><properties><property name="symbol" value="≈"/></properties></tile>
  <tile id="4"/> <tile id="5" type="slot"><objectgroup><object id="1" x="0" y="0"><point/></object></objectgroup></tile>
</tileset>"""
LANES = """<group offsetx="32" offsety="-16"><objectgroup offsety="48">
  <object id="1" name="upper" x="-32" y="0"><polyline points="0,0 64,0 64,16"/>
    <properties><property name="next" type="object" value="2"/></properties></object>
  <object id="2" name="lower" x="32" y="16" rotation="90"><polyline points="0,0 48,0"/></object>
  <object id="3" type="river" x="0" y="0"><polyline points="0,0 1,1"/></object>
</objectgroup></group><objectgroup>
  <object id="4" x="16" y="112"><point/></object>
  <object id="5" type="slot" x="0" y="0" width="64" height="32" rotation="30"/>
  <object id="6" gid="2147483654" x="32" y="64" width="32" height="32"/>
  <object id="7" template="parts/slot.tx" x="96" y="64"/>
  <object id="8" type="camera" x="1" y="1"><point/></object>
</objectgroup>"""
PARTS = {
    "parts/tiles.tsx": f'<tileset objectalignment="top" {TILES}',
    "parts/slot.tx": '<template><tileset firstgid="11" source="tiles.tsx"/><object gid="16" width="32" height="16"/>'
    "</template>",
}


def tmx(body, **attributes):
    shape = {"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 32, "tileheight": 32} | attributes
    header = " ".join(f'{key}="{value}"' for key, value in shape.items())
    return f'<?xml version="1.0"?>\n<map version="1.8" {header}>\n<tileset firstgid="1" {TILES}\n{body}</map>'


def layer(data, form='encoding="csv"', size='width="3" height="2"'):
    text = data if isinstance(data, str) else ",".join(map(str, data))
    return f'<layer name="floor" {size}><data {form}>\n{text}\n</data></layer>'


def point(x, y, kind, name="", **properties):
    listed = "".join(f'<property name="{key}" value="{value}"/>' for key, value in properties.items())
    return f'<object type="{kind}" name="{name}" x="{x}" y="{y}"><properties>{listed}</properties><point/></object>'


def objects(*items):
    return f"<objectgroup>{''.join(items)}</objectgroup>"


def zstd_frame(size, blocks):
    """A frame of (kind, size, bytes) blocks, where kind 0 is stored and kind 1 repeats one byte."""
    frame = b"\x28\xb5\x2f\xfd\xa0" + struct.pack("<I", size)
    for index, (kind, length, content) in enumerate(blocks):
        frame += struct.pack("<I", length << 3 | kind << 1 | (index == len(blocks) - 1))[:3] + content
    return frame


def packed(content, compression, **options):
    return layer(base64.b64encode(content).decode(), f'encoding="base64" compression="{compression}"', **options)


HEXES = {"orientation": "hexagonal", "hexsidelength": 16, "staggeraxis": "y", "staggerindex": "odd"}
CHUNKS = layer(
    f'<chunk x="-2" y="-2" width="2" height="2">0,0,0,{WALL}</chunk>'
    f'<chunk x="0" y="0" width="2" height="2">{ROAD},{GROUND},0,0</chunk>'
)


class MapTest(AuthoringTest):
    def prepare(self, content, level=None, name="a.tmx", **game):
        self.write({name: content, "game.yaml": {"levels": {"one": level or {"map": name}}, **game}, **PARTS})

    def level(self, *arguments, **options):
        self.prepare(*arguments, **options)
        return self.pack()["levels"]["one"]

    def refusal(self, *arguments, **options):
        self.prepare(*arguments, **options)
        return self.errors()


class Tiles(MapTest):
    def test_every_encoding_gives_the_same_grid(self):
        gids = [GROUND, ROAD | FLIPS, WALL, WATER, FLOWER, 0]
        raw = struct.pack("<6I", *gids)
        layers = [layer(gids), layer("".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in gids), "")]
        layers += [packed(raw, ""), packed(zlib.compress(raw), "zlib"), packed(gzip.compress(raw), "gzip")]
        for body in [*layers, packed(zstd_frame(24, [(0, 24, raw)]), "zstd")]:
            self.assertEqual(self.level(tmx(body)), {"grid": {"rows": [".=#", "≈.."]}}, body)

    def test_a_layer_is_read_by_what_it_holds(self):
        size = {"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 32, "tileheight": 32}
        walls = {"width": 3, "height": 2, "data": [1, 0, 0, 0, 0, 1]}
        tilesets = [{"firstgid": 1, "name": "set", "tilecount": 1, "tiles": [{"id": 0, "type": "wall"}]}]
        for kind in ({"type": "tilelayer"}, {"type": "TileLayer"}, {}):
            drawn = size | {"tilesets": tilesets, "layers": [walls | kind]}
            self.assertEqual(self.level(drawn), {"grid": {"rows": ["#..", "..#"]}}, kind)
        for kind, is_said in (("imagelayer", False), ("fog", True)):
            self.prepare(size | {"tilesets": tilesets, "layers": [walls, {"type": kind}]})
            self.assertEqual("this layer is left out" in self.tool().stderr, is_said)

    def test_an_orthogonal_map_gives_tactics_squares(self):
        drawn = tmx(layer([GROUND, WALL] + [GROUND] * 4) + objects(point(70, 40, "rat", seat=1)))
        game = {"ruleset": "tactics", "templates": {"rat": {"actor": {}}}}
        level = self.level(drawn, **game)
        self.assertEqual(level["grid"], {"rows": [".#.", "..."], "neighbours": 4})
        self.assertEqual(level["units"], [{"template": "rat", "at": [2, 1], "seat": 1}])
        level = self.level(drawn, {"grid": {"file": "a.tmx", "neighbours": 8}}, **game)
        self.assertEqual(level["grid"]["neighbours"], 8)

    def test_upper_layers_win_unless_they_are_only_pictures(self):
        walls = '<properties><property name="symbol" value="#"/></properties><data'
        body = layer([ROAD] * 6) + layer([FLOWER, WALL, 0, 0, 0, 0])
        body += f'<group offsetx="30">{layer([0, 0, 0, 0, FLOWER, FLOWER]).replace("<data", walls)}</group>'
        self.assertEqual(self.level(tmx(body))["grid"]["rows"], ["=#=", "==#"])

    def test_a_legend_comes_first_and_an_unknown_class_is_named(self):
        drawn = tmx(layer([WALL, WATER, SLOT, 0, 0, GROUND]))
        legend = {"water": "=", "slot": None, "empty": "#"}
        forms = [{"grid": {"file": "a.tmx", "legend": legend}}, {"map": {"file": "a.tmx", "legend": legend}}]
        for level in [*forms, {"grid": "a.tmx", "legend": legend}]:
            self.assertEqual(self.level(drawn, level), {"grid": {"rows": ["#=.", "##."]}})
        self.prepare(drawn.replace('"wall"', '"wal"'))
        self.assertRegex(self.tool().stderr, 'a.tmx:4:.*warning.*class "wal" gives no terrain.*did you mean "wall"')

    def test_an_infinite_map_is_cropped_to_its_tiles(self):
        body = CHUNKS + objects(point(-1, -1, "start"), point(64, 32, "exit"))
        expected = {"grid": {"rows": ["#..", ".=."]}, "paths": {"main": {"from": [0, 0], "to": [[2, 1]]}}}
        self.assertEqual(self.level(tmx(body, infinite=1, width=30)), expected)
        self.assertEqual(self.level(tmx(CHUNKS, infinite=1, **HEXES))["grid"]["stagger"], "even_rows")


class Objects(MapTest):
    def test_lanes_and_slots(self):
        paths = {
            "upper": {"points": [[0, 3], [2, 3], [2, 2.5]], "next": "lower"},
            "lower": {"points": [[2, 2.5], [2, 1]]},
        }
        slots = [[0.5, 0.5], [0.616, 3.067], [1.5, 2.5], [3, 1.75]]  # the second is (1, 0.5) turned by 30 degrees
        self.assertEqual(self.level(tmx(LANES, height=4)), {"paths": paths, "slots": slots})
        self.assertEqual(self.level(tmx(LANES, height=4).replace(' type="slot"', ' class="slot"'))["slots"], slots)

    def test_areas_and_obstacles(self):
        lane = '<object x="0" y="32"><polyline points="0,0 96,0"/></object>'
        pond = (
            '<object type="area" x="32" y="0" width="64" height="32"><ellipse/>'
            '<properties><property name="ground" value="water"/></properties></object>'
        )
        shed = '<object type="obstacle" x="32" y="0" width="64" height="32" rotation="90"/>'
        lawn = '<object type="area" x="0" y="64"><polygon points="0,0 96,0 0,-64"/></object>'
        whole, water, rock = self.level(tmx(objects(lane, pond, shed)))["areas"]
        self.assertEqual(whole, {"points": [[0, 0], [3, 2]]})
        self.assertEqual((water["ground"], water["points"][::4]), ("water", [[3, 1.5], [2, 1], [1, 1.5], [2, 2]]))
        self.assertEqual(rock, {"ground": "none", "points": [[1, 2], [1, 0], [0, 0], [0, 2]]})
        self.assertEqual(self.level(tmx(objects(lane, lawn)))["areas"], [{"points": [[0, 0], [3, 0], [0, 2]]}])
        self.prepare(tmx(objects(lane, lawn, point(9, 9, "slot"))))
        done = self.tool()
        self.assertNotIn("areas", json.loads(done.stdout)["levels"]["one"])
        self.assertIn("the level has slots", done.stderr)

    def test_a_lane_may_curve_and_have_sub_lanes(self):
        lane = (
            '<object x="0" y="32"><polyline points="0,0 96,0"/><properties>'
            '<property name="lanes" type="int" value="3"/>'
            '<property name="curve" type="bool" value="true"/></properties></object>'
        )
        expected = {"points": [[0, 1], [3, 1]], "curve": True, "lanes": 3}
        self.assertEqual(self.level(tmx(objects(lane)))["paths"]["main"], expected)

    def test_what_the_level_writes_wins(self):
        own = {
            "map": "a.tmx",
            "slots": [[9, 9]],
            "paths": {"lower": None, "upper": {"next": None}},
            "data": {"a": None},
        }
        expected = {"slots": [[9, 9]], "paths": {"upper": {"points": [[0, 3], [2, 3], [2, 2.5]]}}, "data": {"a": None}}
        self.assertEqual(self.level(tmx(LANES, height=4), own), expected)

    def test_an_exit_serves_its_own_path_or_all(self):
        starts = point(0, 0, "start", "north") + point(0, 40, "start", "south")
        body = objects(starts, point(70, 0, "exit", "gate"), point(70, 40, "exit", "south"))
        level = self.level(tmx(body), {"grid": {"file": "a.tmx", "diagonal": True}, "paths": {"own": {"from": [1, 1]}}})
        self.assertEqual(level["grid"], {"rows": ["...", "..."], "diagonal": True})
        self.assertEqual(level["paths"]["north"], {"from": [0, 0], "to": [[2, 0]]})
        self.assertEqual(level["paths"]["south"], {"from": [0, 1], "to": [[2, 0], [2, 1]]})
        self.assertEqual(level["paths"]["own"], {"from": [1, 1], "to": [[2, 0]]})

    def test_hexes_in_every_stagger(self):
        """Lines are 24 pixels apart, so (40, 40) is in line 1: in its first hex if it is shifted, else its second."""
        cases = {("y", "odd"): ("odd_rows", [0, 1]), ("y", "even"): ("even_rows", [1, 1])}
        cases |= {("x", "odd"): ("odd_columns", [1, 0]), ("x", "even"): ("even_columns", [1, 1])}
        pieces = point(40, 40, "goblin", seat=1, statuses="[{id: wet}]") + point(40, 40, "unit", "door")
        body = layer([GROUND, 0, WALL, FLOWER, WATER, GROUND]) + objects(pieces, point(40, 40, "lava", turns=2))
        for (axis, index), (stagger, at) in cases.items():
            drawn = tmx(body, **HEXES | {"staggeraxis": axis, "staggerindex": index})
            level = self.level(drawn, templates={"goblin": {}}, grounds={"lava": {}})
            self.assertEqual(level["grid"], {"rows": [".##", ".≈."], "stagger": stagger})
            goblin = {"template": "goblin", "at": at, "seat": 1, "statuses": [{"id": "wet"}]}
            self.assertEqual(level["units"], [goblin, {"template": "door", "at": at}])
            self.assertEqual(level["grounds"], [{"ground": "lava", "at": at, "turns": 2}])

    def test_misspellings_are_pointed_out(self):
        self.prepare(
            tmx(objects(point(9, 9, "gobiln"), point(9, 9, "goblin", saet=1)), **HEXES), templates={"goblin": 1}
        )
        self.assertRegex(self.tool().stderr, '"gobiln" is ignored; did you mean "goblin".*\n.*did you mean "seat"')


def typed(value, name=None):
    """A property in both of Tiled's formats. A tuple is an enum's type and value."""
    kinds = {bool: "bool", int: "int", str: "string", list: "list", dict: "class"}
    custom, value = value if isinstance(value, tuple) else ("Custom" * isinstance(value, dict), value)
    head = {"name": name, "type": kinds[type(value)], "propertytype": custom}
    head = {key: text for key, text in head.items() if text}
    tag, attributes = "property" if name else "item", " ".join(f'{key}="{text}"' for key, text in head.items())
    if isinstance(value, list):
        inner, value = "\n".join(typed(item)[0] for item in value), [typed(item)[1] for item in value]
    elif isinstance(value, dict):
        inner = f"<properties>{''.join(typed(item, key)[0] for key, item in value.items())}</properties>"
        value = {key: typed(item)[1]["value"] for key, item in value.items()}
    else:
        inner, attributes = "", f'{attributes} value="{value}"'
    return f"<{tag} {attributes}>{inner}</{tag}>", head | {"value": value}


class Properties(MapTest):
    def both(self, things, shape=HEXES):
        """Saves objects of (class, name, properties) as XML and as JSON, and yields after each."""
        xml, listed = "", []
        for kind, name, properties in things:
            forms = [typed(value, key) for key, value in properties.items()]
            xml += f'<object type="{kind}" name="{name}" x="9" y="9"><properties>'
            xml += "".join(form[0] for form in forms) + "</properties></object>"
            listed.append({"type": kind, "name": name, "x": 9, "y": 9, "properties": [form[1] for form in forms]})
        size = {"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 32, "tileheight": 32}
        for content in (tmx(objects(xml), **shape), size | shape | {"layers": [{"objects": listed}]}):
            self.prepare(content, templates={"goblin": {}}, statuses={"wet": {}, "lit": {}, "sly": {}})
            yield

    def test_lists_classes_and_flags(self):
        for value, statuses in (
            (["wet", "lit"], ["wet", "lit"]),
            ([], []),
            ({"id": "wet", "Duration": 2}, {"id": "wet", "duration": 2}),
            ([{"id": ("Status", "wet"), "value": 3}, "lit"], [{"id": "wet", "value": 3}, "lit"]),
            (("Statuses", "wet,lit"), ["wet", "lit"]),
            ([("Statuses", "wet,lit"), ["sly"]], ["wet", "lit", "sly"]),
            (("Statuses", ""), None),
            (("Statuses", 0), None),
        ):
            for _ in self.both([("goblin", "", {"statuses": value, "seat": ("Seat", 1)})]):
                (unit,) = self.pack()["levels"]["one"]["units"]
                self.assertEqual((unit.get("statuses"), unit["seat"]), (statuses, 1), value)

    def test_an_enum_saved_as_a_number_is_read_by_the_project_file(self):
        types = [
            {"name": "Status", "values": ["wet", "lit", "sly"]},
            {"name": "Statuses", "values": ["wet", "lit", "sly"], "valuesAsFlags": True},
            {"name": "Kind", "values": ["orc", "goblin"]},
        ]
        (self.folder / "maps.tiled-project").write_text(json.dumps({"propertyTypes": types}))
        for value, statuses in (
            (("Status", 0), ["wet"]),
            (("Statuses", 0), None),
            (("Statuses", 0b101), ["wet", "sly"]),
            ([("Status", 1), ("Statuses", 0b100)], ["lit", "sly"]),
        ):
            for _ in self.both([("unit", "", {"template": ("Kind", 1), "statuses": value})]):
                (unit,) = self.pack()["levels"]["one"]["units"]
                self.assertEqual((unit["template"], unit.get("statuses")), ("goblin", statuses), value)
        for value in (("Status", 3), ("Statuses", 8), ("Unknown", 1)):
            for _ in self.both([("goblin", "", {"statuses": value})]):
                self.assertRegex(self.tool().stderr, "error.*saved as a number")

    def test_what_cannot_be_read_is_said(self):
        for properties, message in (
            ({"statuses": {"duration": 2}}, 'warning.*its "id" is not set'),
            ({"statuses": {"id": "wet", "duraton": 2}}, 'warning.*did you mean "duration"'),
            ({"health": [1, 2]}, "warning.*it is a list"),
            ({"health": {"max": 2}}, "warning.*it is a class"),
            ({"setup": {"seat": 1}}, 'warning.*"seat" is ignored inside "setup"'),
            ({"statuses": ("Statuses", 5)}, "error.*saved as a number"),
        ):
            for _ in self.both([("goblin", "", properties)]):
                self.assertRegex(self.tool().stderr, message)

    def test_an_unknown_name_in_a_list_or_a_class_is_left_out(self):
        for properties, statuses, message in (
            ({"statuses": ["wet", "slyy"]}, ["wet"], 'no "slyy" in statuses; did you mean "sly"'),
            ({"statuses": [("Statuses", "angry,lit")]}, ["lit"], 'no "angry" in statuses'),
            ({"statuses": [{"id": "angry"}, {"id": "wet"}]}, [{"id": "wet"}], 'no "angry" in statuses'),
            ({"statuses": {"id": "angry", "duration": 2}}, None, 'no "angry" in statuses'),
            ({"template": ["camera"]}, None, 'no "camera" in templates'),
        ):
            for _ in self.both([("goblin", "", properties)]):
                done = self.tool()
                self.assertRegex(done.stderr, f"warning.*{message}")
                (unit,) = json.loads(done.stdout)["levels"]["one"]["units"]
                self.assertEqual((unit["template"], unit.get("statuses")), ("goblin", statuses))
        for _ in self.both([("start", "a", {}), ("exit", "", {"path": ["a", "z"]})], {}):
            done = self.tool()
            self.assertRegex(done.stderr, 'warning.*no "z" in paths')
            self.assertIn("to", json.loads(done.stdout)["levels"]["one"]["paths"]["a"])

    def test_a_bad_value_in_a_list_or_a_class_is_left_out(self):
        for properties in (
            {"statuses": {"id": "wet", "duration": "long"}},
            {"statuses": {"id": "wet", "duration": -1}},
            {"statuses": {"id": "wet", "value": True}},
            {"statuses": {"id": "wet", "value": {"of": 1}}},
            {"statuses": [{"id": "wet"}, {"id": 7}, ("Statuses", 5)]},
            {"statuses": {"id": "wet"}, "seat": [99], "health": ["full"]},
        ):
            for _ in self.both([("goblin", "", properties)]):
                done = self.tool()
                self.assertRegex(done.stderr, "warning.*is ignored")
                (unit,) = json.loads(done.stdout)["levels"]["one"]["units"]
                self.assertEqual(set(unit), {"template", "at", "statuses"})
                self.assertIn(unit["statuses"], ({"id": "wet"}, [{"id": "wet"}]))

    def test_a_listed_next_that_is_no_lane_is_left_out(self):
        for listed, expected in (("lowr", None), (9, None), ("lower", "lower"), (2, "lower"), ("own", "own")):
            drawn = LANES.replace('<property name="next" type="object" value="2"/>', typed([listed], "next")[0])
            self.prepare(tmx(drawn, height=4), {"map": "a.tmx", "paths": {"own": {"points": [[0, 0], [1, 1]]}}})
            done = self.tool()
            self.assertEqual(json.loads(done.stdout)["levels"]["one"]["paths"]["upper"].get("next"), expected)
            self.assertEqual(f'no "{listed}" in paths' in done.stderr, expected is None)

    def test_an_exit_can_name_several_paths(self):
        for names in (["a", "c"], ("Paths", "a,c")):
            for _ in self.both([*(("start", name, {}) for name in "abc"), ("exit", "", {"path": names})], {}):
                paths = self.pack()["levels"]["one"]["paths"]
                self.assertEqual([name for name in paths if "to" in paths[name]], ["a", "c"])

    def test_a_tile_offset_moves_objects_and_leaves_cells(self):
        """The picture is 64 by 16 with its bottom left at (0, 64), so its centre is at (32, 56) before the offset."""
        thing = '<object type="slot" gid="{}" x="0" y="64" width="64" height="16" rotation="{}"/>'
        lane = '<object><polyline points="0,0 9,9"/></object>'
        body = objects(lane, thing.format(1, 0), thing.format(1, 90), thing.format(5, 0))
        offset = ('columns="0">', 'columns="0"><tileoffset x="16" y="-32"/>')
        own_size = ('<tile id="4"/>', '<tile id="4"><image width="64" height="16"/></tile>')
        slots = self.level(tmx(body).replace(*offset).replace(*own_size))["slots"]
        self.assertEqual(slots, [[2, 0.75], [0.75, -2], [1.5, 1.25]])
        tileset = {"firstgid": 1, "tilewidth": 32, "tileheight": 32, "tileoffset": {"x": 16, "y": -32}}
        things = [{"polyline": []}, {"type": "slot", "gid": 1, "x": 0, "y": 64}]
        size = {"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 32, "tileheight": 32}
        self.assertEqual(
            self.level(size | {"tilesets": [tileset], "layers": [{"objects": things}]})["slots"], [[1, 1.5]]
        )
        self.assertEqual(self.level(tmx(layer([0, 0, 0, WALL, 0, 0])).replace(*offset))["grid"]["rows"], ["...", "#.."])

    def test_a_group_gives_its_class_to_what_has_none(self):
        inner = f'<group class="road">{layer([0, 0, FLOWER, 0, 0, 0])}</group>'
        body = f'<group class="wall"><group>{layer([FLOWER, GROUND, 0, 0, 0, 0])}</group>{inner}</group>'
        body += f'<group class="exit">{objects(point(70, 40, ""), point(0, 40, "", "start"))}</group>'
        paths = {"main": {"from": [0, 1], "to": [[2, 1]]}}
        self.assertEqual(self.level(tmx(body)), {"grid": {"rows": ["#.=", "..."]}, "paths": paths})


class Errors(MapTest):
    def test_each_names_its_cause(self):
        largest = {"size": 'width="2048" height="2048"'}
        cases = [
            (tmx("", orientation="isometric"), "a.tmx:2:1: error: orientation: this map is isometric"),
            (tmx("", orientation="staggered"), "isometric"),
            (tmx('<tileset firstgid="9" source="gone.tsx"/>'), 'tilesets[1].source: cannot read "gone.tsx"'),
            (tmx(objects('<object template="a.tmx"/>')), "holds a map, not a Tiled template"),
            (tmx(layer([1] * 5)), "should have 6 tiles, but has fewer"),
            (tmx(layer("1,x,1,1,1,1")), "damaged"),
            (tmx(packed(zlib.compress(bytes(24))[:-3], "zlib")), "damaged"),
            (tmx(packed(b"", "lzma")), 'unknown compression "lzma"'),
            (tmx(packed(zlib.compress(bytes(2**24)), "zlib")), "decompresses to more than its limit of 6 tiles"),
            (tmx(packed(zstd_frame(2**31, [(1, 2**17, b"\0")] * 2**14), "zstd")), "decompresses to more"),
            (tmx(packed(zstd_frame(2**24, [(1, 2**17, b"\0")] * 2**7), "zstd", **largest) * 99), "limit of 64 MiB"),
            (tmx(layer([1], size='width="99999" height="99999"')), "limit of 4,194,304"),
            (tmx("", width=99999, height=99999), "limit of 4,194,304"),
            (tmx("", tilewidth=0), '"tilewidth" must be a whole number from 1'),
            (tmx("<group>" * 999 + "</group>" * 999), "limit of 64"),
            (tmx(layer([1] * 6))[:-20], "cut off"),
            ('<!DOCTYPE map [<!ENTITY a "b">]><map/>', "DOCTYPE"),
            (tmx(objects('<object><polyline points="0,0 1,x"/></object>')), "expected a number"),
            (tmx(objects(point(0, 0, "start") * 2)), 'two paths are called "main"'),
            (tmx(objects(point(0, 0, "exit"))), "no start leads to this exit"),
            ("{}", "not a Tiled map"),
            ("", "empty"),
            ("type octile", "neither"),
        ]
        for content, expected in cases:
            with self.subTest(expected):
                self.assertIn(expected, self.refusal(content))
        self.assertIn("defense needs an orthogonal one", self.refusal(tmx("", **HEXES), ruleset="defense"))
        self.assertIn('did you mean "file"', self.refusal("", {"map": {"fiel": "a.tmx"}}))
        self.assertIn("one character", self.refusal("", {"map": "a.tmx", "legend": {"water": "deep"}}))


class MovingAi(MapTest):
    MAP = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n"

    def test_open_and_closed_cells(self):
        for text in (self.MAP, "\ufeff" + self.MAP.replace("\n", " \r\n\r\n"), self.MAP.upper().strip()):
            level = self.level(text, {"grid": {"file": "a.map"}}, "a.map")
            self.assertEqual(level, {"grid": {"rows": ["...#", "###."]}})

    def test_errors(self):
        cases = {self.MAP[:-2]: "a.map:6:1: error: the map is ragged", self.MAP[:-5]: "ends after 1 of its 2 rows"}
        cases |= {self.MAP + "....": "more rows", "....": "height N", self.MAP.replace("4", "9" * 30): "limit"}
        for text, expected in cases.items():
            self.assertIn(expected, self.refusal(text, name="a.map"))


@unittest.skipUnless(shutil.which("tiled"), "Tiled is not installed")
class Exports(MapTest):
    def export(self, source, target):
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "HOME": str(self.folder)}
        command = ["tiled", "--export-map", "tmx" if target.endswith(".tmx") else "json", source, target]
        subprocess.run(command, cwd=self.folder, env=environment, capture_output=True, check=True, timeout=120)
        self.write({"game.yaml": {"levels": {"one": {"map": target}}}})
        return self.pack()["levels"]["one"]

    def test_tiled_s_own_export_gives_the_same_level(self):
        hexes = tmx(CHUNKS + objects(point(20, 9, "unit", "rat", seat=1)), infinite=1, **HEXES)
        for drawn in (hexes, tmx(LANES, height=4)):
            level = self.level(drawn)
            self.assertEqual(self.export("a.tmx", "b.tmj"), level)
        exported = (self.folder / "b.tmj").read_text()
        precise = exported.replace('"y":112', '"y":112.0015999')  # XML keeps 112.002, across a step of 0.0001 tiles
        self.assertNotEqual(precise, exported)
        level = self.level(precise, name="b.tmj")
        self.assertEqual(self.export("b.tmj", "c.tmx"), level)


@unittest.skipUnless(DATA.is_dir(), f"{DATA} is absent")
class OutsideData(MapTest):
    def test_tiles_and_objects_of_other_people_s_maps(self):
        counts = {
            "pytiled_parser/b64_zstd/map.json": [48, 1176, 1],
            "pytiled_parser/hexagonal/map.json": [100, 800, 0],
            "pytiled_parser/infinite_map/map.json": [48, 1176, 0],
            "pytiled_parser/template/map.json": [0, 0, 3],
            "rs-tiled/tiled_base64_gzip.tmx": [161, 5963, 4],
            "rs-tiled/tiled_base64_zlib_infinite.tmx": [2580, 64075, 4],
            "rs-tiled/tiled_base64_zstandard.tmx": [161, 5963, 4],
            "rs-tiled/tiled_group_layers.tmx": [27, 945, 0],
            "sticker-knight/sandbox.tmx": [0, 0, 114],
        }
        for name, expected in counts.items():
            self.assertEqual(self.pack(DATA / "tiled" / name, name="author_tiled_tool"), expected, name)

    def test_a_benchmark_map(self):
        text = (DATA / "movingai/random512-25-0.map").read_text()
        rows = [row.replace("@", "#").replace("T", "#") for row in text.splitlines()[4:]]
        self.assertEqual(self.level(text, name="a.map")["grid"]["rows"], rows)


class Played(MapTest):
    """Through the program, where a ruleset reads what the map gave."""

    def sandtable(self, *arguments):
        return self.tool(*arguments, name=Path(os.environ["SANDTABLE"]).resolve())

    def test_a_drawn_level_plays_and_bakes_like_a_written_one(self):
        pieces = objects(point(16, 16, "rat", seat=0), point(64, 40, "rat", seat=1))
        rat = {"health": {"max": 3}, "actor": {"initiative": 1}}
        game = {"format": 1, "ruleset": "tactics", "templates": {"rat": rat}}
        units = [{"template": "rat", "seat": seat, "at": [seat, seat]} for seat in (0, 1)]
        self.write({"written.json": game | {"levels": {"one": {"grid": {"rows": ["..#", "..."]}, "units": units}}}})
        self.prepare(tmx(layer([GROUND, GROUND, WALL] + [GROUND] * 3) + pieces, **HEXES), **game)
        expected = self.sandtable("run", "written.json", "--bot", "random", "--json").stdout
        self.assertIn('"hash"', expected)
        self.assertEqual(self.sandtable("run", "game.yaml", "--bot", "random", "--json").stdout, expected)
        self.sandtable("bake", "game.yaml", "-o", "baked.json")
        (self.folder / "a.tmx").unlink()
        self.assertEqual(self.sandtable("run", "baked.json", "--bot", "random", "--json").stdout, expected)

    def test_a_ruleset_s_error_points_into_the_map(self):
        self.prepare(
            tmx(layer([GROUND] * 6) + "\n" + objects(point(16, 16, "unit", "bat")), **HEXES),
            format=1,
            ruleset="tactics",
        )
        self.assertRegex(
            self.sandtable("check", "game.yaml").stderr, r"a.tmx:11:14: error: levels.one.units\[0\].template: .*bat"
        )
