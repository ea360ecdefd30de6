"""What the studio's server writes, keeps and refuses. web/tests/studio has the page itself."""

import contextlib
import copy
import http.client
import json
import os
import random
import re
import shutil
import socket
import threading
import time
from unittest import mock

from program import COIN, EXAMPLES, ProgramTest, repetitive

RAT_HEALTH = ["templates", "rat", "health", "max"]
SEEDS = range(int(os.environ.get("STUDIO_SEEDS", "1")))


class StudioTest(ProgramTest):
    def serve(self, files=None, game="game"):
        for name, text in (files or {}).items():
            self.write(f"game/{name}", text)
        self.server = self.start("studio", game, "--port", 0, "--no-open", "--jobs", 1)
        port, self.secret = re.search(r"http://127\.0\.0\.1:(\d+)/(\w+)/", self.server.stdout.readline()).groups()
        self.port = int(port)
        self.origin = f"http://127.0.0.1:{port}"

    def request(self, method, path, body=None, **headers):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return response.status, response.read()

    def get(self, route):
        return json.loads(self.request("GET", f"/{self.secret}/{route}")[1])

    def post(self, route, **members):
        status, answer = self.request("POST", f"/{self.secret}/{route}", json.dumps(members), Origin=self.origin)
        self.assertEqual(status, 200, answer)
        return json.loads(answer)

    def edit(self, *changes):
        return self.post("edit", changes=changes)

    def save(self, *changes):
        answer = self.edit(*changes)
        self.assertTrue(answer["saved"], answer.get("draft", {}).get("problems", answer["notices"]))
        return answer["state"]

    def refusal_of(self, answer):
        self.assertFalse(answer["saved"])
        self.assertNotIn("draft", answer)
        return answer["notices"][0]["code"]

    def files(self, folder="game"):
        return {path.name: path.read_bytes() for path in (self.folder / folder).iterdir() if path.is_file()}

    def study(self, **order):
        job = self.post("study", **order)["job"]
        while not (answer := self.get(f"study?job={job}"))["done"]:
            time.sleep(0.01)
        return answer


class GuardsTest(StudioTest):
    def test_the_browser_is_started_with_an_address_that_works_once(self):
        self.write("game/game.yaml", COIN)
        self.write("bin/xdg-open", '#!/bin/sh\necho "$1"\n')
        (self.folder / "bin/xdg-open").chmod(0o755)
        with mock.patch.dict(os.environ, PATH=str(self.folder / "bin")):
            server = self.start("studio", "game", "--port", 0)
        printed, _, opened = (re.search(r"127\.0\.0\.1:(\d+)(/\w+/)|$", server.stdout.readline()) for _ in range(3))
        self.assertNotEqual(opened[2], printed[2])
        self.port = int(printed[1])
        self.assertEqual(self.request("GET", opened[2], Host="elsewhere.example")[0], 403)
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request("GET", opened[2])
            self.assertEqual(connection.getresponse().getheader("Location"), printed[2])
        self.assertEqual(self.request("GET", opened[2])[0], 403)

    def test_a_change_needs_the_secret_the_host_and_the_origin(self):
        self.serve({"game.yaml": COIN})
        body = json.dumps({"changes": [{"path": RAT_HEALTH, "was": 51, "value": 1}]})
        own = f"/{self.secret}/edit"
        for path, headers in [
            ("/edit", {"Origin": self.origin}),
            (f"/{'0' * len(self.secret)}/edit", {"Origin": self.origin}),
            (f"/{self.secret[:-1]}/edit", {"Origin": self.origin}),
            (own, {}),
            (own, {"Origin": "null"}),
            (own, {"Origin": "http://site.invalid"}),
            (own, {"Origin": self.origin + "0"}),
            (own, {"Origin": self.origin, "Host": f"site.invalid:{self.port}"}),
        ]:
            self.assertEqual(self.request("POST", path, body, **headers)[0], 403, (path, headers))
        self.assertEqual(self.request("GET", "/state")[0], 403)
        self.assertEqual(self.request("GET", own, body, Origin=self.origin)[0], 404)
        self.assertEqual(self.request("PUT", own, body, Origin=self.origin)[0], 405)
        self.assertEqual(self.read("game/game.yaml"), COIN)
        self.assertEqual(self.request("POST", own, body, Origin=self.origin)[0], 200)
        self.assertEqual(self.read("game/game.yaml"), COIN.replace("max: 51", "max: 1"))

    def test_each_start_has_a_secret_of_its_own(self):
        self.serve({"game.yaml": COIN})
        first = self.secret
        self.serve()
        self.assertNotEqual(first, self.secret)
        self.assertEqual(len(first), 32)

    def test_refuses_a_large_request_by_its_headers(self):
        self.serve({"game.yaml": COIN})
        head = f"POST /{self.secret}/edit HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\nOrigin: {self.origin}\r\n"
        with socket.create_connection(("127.0.0.1", self.port), timeout=60) as connection:
            connection.sendall(f"{head}Content-Length: {2**24 + 1}\r\n\r\n".encode())
            self.assertIn(b" 413 ", connection.recv(100))

    def test_malformed_changes_change_nothing(self):
        self.serve({"game.yaml": COIN})
        self.assertEqual(self.request("POST", f"/{self.secret}/edit", "{", Origin=self.origin)[0], 400)
        for change in [1, {}, {"path": []}, {"path": [1]}, {"path": ["a"] * 500}, {"file": 1}, {"file": "game.yaml"}]:
            self.assertEqual(self.refusal_of(self.edit(change)), "bad_change", change)
        for name in ["", 1, "archer"]:
            self.assertEqual(self.refusal_of(self.edit({"path": RAT_HEALTH[:2], "rename": name})), "bad_change", name)
        self.assertEqual(self.files(), {"game.yaml": COIN.encode()})

    def test_no_edit_writes_or_shows_a_file_outside_the_folder(self):
        outside = "statuses: {far: {max_stacks: 2}}\n"
        self.write("shared.yaml", outside)
        self.write("private.yaml", "name: private words\n")
        self.serve({"game.yaml": COIN + "include: [linked.yaml]\n"})
        (self.folder / "game/linked.yaml").symlink_to(self.folder / "shared.yaml")
        (self.folder / "game/up").symlink_to(self.folder)
        self.assertEqual([file["name"] for file in self.get("state")["files"]], ["game.yaml"])
        changes = [{"file": name, "was": outside, "text": ""} for name in ["linked.yaml", "../shared.yaml"]]
        changes.append({"path": ["statuses", "far", "max_stacks"], "was": 2, "value": 3})
        changes.append({"path": ["statuses", "far"], "rename": "near"})
        for name in ["../private.yaml", "up/private.yaml", str(self.folder / "private.yaml"), "../absent.yaml"]:
            changes.append({"path": ["include"], "was": ["linked.yaml"], "value": ["linked.yaml", name]})
        changes.append({"path": ["levels", "toss", "map"], "value": {"file": "../private.yaml"}})
        for change in changes:
            answer = self.edit(change)
            self.assertIn(self.refusal_of(answer), ["bad_change", "outside"], change)
            self.assertNotIn("private words", json.dumps(answer))
        self.assertEqual(self.read("shared.yaml"), outside)
        self.assertEqual(self.request("GET", f"/{self.secret}/../private.yaml")[0], 404)

    def test_a_study_names_no_file(self):
        self.serve({"game.yaml": COIN})
        pack = json.loads(self.get("state")["pack"])
        for member in ["out", "script", "other", "humans"]:
            answer = self.post("study", pack=pack, request={"study": "compare", member: "coin.yaml"})
            self.assertEqual(answer["problems"][0]["code"], "bad_request", member)

    def test_opens_only_what_it_offers(self):
        self.write("games/one/game.yaml", COIN)
        self.write("other/game.yaml", COIN)
        (self.folder / "games/link").symlink_to(self.folder / "other")
        self.serve(game="games")
        self.assertEqual(self.get("state")["games"], ["one"])
        choices = [{"name": "../other"}, {"name": "link"}, {"starter": "../other"}, {}]
        choices += [{"starter": "cards", "name": name} for name in ["../new", "a/b", "..", "link", "one", ""]]
        before = set(self.folder.rglob("*"))
        for choice in choices:
            self.assertIn("failure", self.post("open", **choice), choice)
        self.assertEqual(set(self.folder.rglob("*")), before)
        self.assertEqual(self.post("open", name="one"), {})
        self.assertEqual(self.get("state")["folder"], "one")

    def test_writes_a_starter_into_a_new_subfolder(self):
        self.serve(game="games")
        self.assertEqual(self.post("open", starter="tactics", name="Île deux"), {})
        self.call("check", "games/Île deux")


class EditsTest(StudioTest):
    def test_an_edit_keeps_comments_line_ends_and_the_encoding(self):
        for encoding in ["utf-8", "utf-8-sig", "utf-16"]:
            text = COIN.replace("\n", "\r\n").replace("One shot", "Één shot")
            self.serve({"game.yaml": text.encode(encoding)})
            self.save(
                {"path": RAT_HEALTH, "was": 51, "value": 7},
                {"path": ["templates", "rat", "bounty"], "value": {"gold": 2}},
                {"path": ["levels", "toss", "slots"], "was": [[0, 1]], "value": [[0, 1], [2, 1]]},
            )
            wanted = text.replace("max: 51", "max: 7").replace("[[0, 1]]", "[[0, 1], [2, 1]]")
            wanted = wanted.replace("{speed: 15}\r\n", "{speed: 15}\r\n    bounty: {gold: 2}\r\n")
            self.assertEqual(self.files(), {"game.yaml": wanted.encode(encoding)})

    def test_a_new_definition_joins_the_file_of_its_neighbour(self):
        more = "templates:\n  # Fliers.\n  bat: {base: rat}\n"
        self.serve({"game.yaml": COIN + "include: [more.yaml]\n", "more.yaml": more})
        self.save({"path": ["templates", "owl"], "value": {"base": "bat"}, "beside": "bat"})
        self.assertEqual(self.read("game/more.yaml"), more + "  owl: {base: bat}\n")
        self.assertEqual(self.read("game/game.yaml"), COIN + "include: [more.yaml]\n")

    def test_any_text_stays_text(self):
        self.serve({"game.yaml": COIN})
        was = None
        for name in ["a: b", "#1", "null", "1e3", "x\ny: [", "</script>", "*level", "'\"\\", " ", "\u2028\u0085\x7f"]:
            state = self.save({"path": ["templates", "rat", "name"], "was": was, "value": name})
            self.assertEqual(state["document"]["templates"]["rat"]["name"], was := name)

    def test_renaming_follows_references_and_nothing_else(self):
        more = (
            "templates:\n"
            "  bat: {base: ID, traits: [rat], name: rat}   # no rat\n"
            "variants: {hard: ['templates.ID.health.max*=2']}\n"
        )
        main = COIN + "include: [more.yaml]\n"
        self.serve({"game.yaml": main, "more.yaml": more.replace("ID", "rat")})
        self.save({"path": RAT_HEALTH[:2], "rename": "mouse"})
        self.assertEqual(self.read("game/game.yaml"), main.replace("rat", "mouse"))
        self.assertEqual(self.read("game/more.yaml"), more.replace("ID", "mouse"))

    def test_renaming_follows_an_id_inside_a_key(self):
        game = (
            "format: 1\nruleset: cards\nresources: {ID: {}}\n"
            "templates: {ox: {abilities: [{trigger: play, do: [{set: {owner.ID: 1}}]}]}}\n"
            "decks: {herd: {cards: {ox: 9}}}\nlevels: {duel: {seats: [herd, herd]}}\n"
        )
        self.serve({"game.yaml": game.replace("ID", "hay")})
        state = self.save({"path": ["resources", "hay"], "rename": "oats"})
        self.assertEqual(state["document"]["templates"]["ox"]["abilities"][0]["do"], [{"set": {"owner.oats": 1}}])

    def test_renaming_follows_an_id_into_case_files(self):
        cases = (
            "game: ../game.yaml\n"
            "cases:\n"
            "  - name: a rat\n"
            "    with:\n"
            "      templates:\n"
            "        ID: {health: 3, bounty: null}\n"
            "        hen: {base: ID, name: rat, abilities: [{trigger: death, do: [{summon: ID}]}]}\n"
            "    script: [{do: call_wave}]\n"
            "    ticks: 40\n"
            "    expect: {entities: {ID: {health: 3}}, order: [{event: spawned, template: ID}]}\n"
        )
        foreign = cases.replace("../game.yaml", "../other.yaml").replace("ID", "rat")
        files = {"tests/own.yaml": cases.replace("ID", "rat"), "tests/other.yaml": foreign, "other.yaml": COIN}
        self.serve({"game.yaml": COIN} | files)
        self.assertEqual(self.edit({"path": RAT_HEALTH[:2], "rename": "mouse"})["notices"], [])
        self.assertEqual(self.read("game/tests/own.yaml"), cases.replace("ID", "mouse"))
        self.assertEqual(self.read("game/tests/other.yaml"), foreign)
        self.post("undo")
        self.assertEqual(self.read("game/tests/own.yaml"), files["tests/own.yaml"])

    def test_a_word_of_two_meanings_is_renamed_in_a_case_only_where_its_key_says_which(self):
        cases = (
            "game: game.yaml\n"
            "cases:\n"
            "  - expect: {order: [{other_template: ID},\n"
            "                     {status: rat}]}\n"
        )
        self.serve({"game.yaml": COIN + "statuses: {rat: {}}\n", "cases.yaml": cases.replace("ID", "rat")})
        (notice,) = self.edit({"path": RAT_HEALTH[:2], "rename": "mouse"})["notices"]
        self.assertIn('line 4 of cases.yaml still says "rat"', notice["message"])
        self.assertEqual(self.read("game/cases.yaml"), cases.replace("ID", "mouse"))

    def test_renaming_follows_an_id_into_tiled_maps(self):
        game = (
            "format: 1\nruleset: tactics\nstatuses: {wet: {}}\ntemplates: {wall: {health: 1, actor: {}}}\n"
            "levels: {one: {map: one.tmx}, two: {map: two.tmj}}\n"
        )
        # The tile's class is the built-in wall, and the last object is the host's.
        xml = (
            '<map orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8">\n'
            '<tileset firstgid="1"><tile id="0" type="wall"/></tileset>\n'
            '<layer width="4" height="1"><data encoding="csv">0,0,0,1</data></layer>\n'
            '<objectgroup><object type="UNIT" x="1" y="1"><properties><property name="seat" value="0"/>\n'
            '<property name="statuses" value="[{id: STATUS}]"/></properties></object>\n'
            '<object name="UNIT" type="unit" x="9" y="1"><properties><property name="seat" value="1"/></properties>\n'
            '</object><object name="wall" type="camera" x="9" y="1"/></objectgroup></map>\n'
        )
        objects = [{"x": 8 * seat + 1, "y": 1, "properties": [{"name": "seat", "value": seat}]} for seat in (0, 1)]
        objects[0]["properties"].append({"name": "statuses", "value": "STATUS"})
        size = {"orientation": "orthogonal", "width": 3, "height": 1, "tilewidth": 8, "tileheight": 8}
        maps = {"one.tmx": xml, "two.tmj": json.dumps(size | {"layers": [{"class": "UNIT", "objects": objects}]})}

        def named(unit, status):
            return {name: text.replace("UNIT", unit).replace("STATUS", status) for name, text in maps.items()}

        self.serve({"game.yaml": game} | named("wall", "wet"))
        self.assertEqual(self.refusal_of(self.edit({"path": ["templates", "wall"], "rename": 'a"b'})), "cannot_rewrite")
        self.save({"path": ["templates", "wall"], "rename": "golem"}, {"path": ["statuses", "wet"], "rename": "damp"})
        self.assertEqual({name: self.read(f"game/{name}") for name in maps}, named("golem", "damp"))

    def test_an_edit_that_does_not_check_is_not_saved(self):
        self.serve({"game.yaml": COIN})
        before = self.get("state")
        answer = self.edit({"path": RAT_HEALTH, "was": 51, "value": "many"})
        self.assertFalse(answer["saved"])
        self.assertEqual([problem["path"] for problem in answer["draft"]["problems"]], [".".join(RAT_HEALTH)])
        self.assertEqual(answer["state"], before)
        self.assertEqual(self.read("game/game.yaml"), COIN)

    def test_a_change_made_outside_is_shown_and_never_overwritten(self):
        self.serve({"game.yaml": COIN})
        self.save({"path": RAT_HEALTH, "was": 51, "value": 52})
        outside = COIN.replace("max: 51", "max: 53")
        self.write("game/game.yaml", outside)
        self.assertEqual(self.get("state")["document"]["templates"]["rat"]["health"], {"max": 53})
        for answer in [
            self.edit({"path": RAT_HEALTH, "was": 52, "value": 54}),
            self.edit({"file": "game.yaml", "was": COIN, "text": COIN + "name: Mine\n"}),
            self.post("undo"),
        ]:
            self.assertEqual(self.refusal_of(answer), "changed_meanwhile")
        self.assertEqual(self.read("game/game.yaml"), outside)
        self.save({"path": ["levels", "toss", "gold"], "was": 10, "value": 11})
        self.assertEqual(self.read("game/game.yaml"), outside.replace("gold: 10", "gold: 11"))

    def test_the_last_good_game_outlasts_a_bad_file(self):
        self.serve({"game.yaml": COIN})
        pack = self.get("state")["pack"]
        self.write("game/game.yaml", COIN + "[")
        state = self.get("state")
        self.assertEqual((state["pack"], state["problems"][0]["severity"]), (pack, "error"))
        self.assertEqual(self.save({"file": "game.yaml", "was": COIN + "[", "text": COIN})["problems"], [])

    @repetitive
    def test_a_killed_server_loses_nothing_that_it_called_saved(self):
        chance = random.Random(1)
        for _ in range(8):
            self.serve({"game.yaml": COIN})
            saved = 51
            killer = threading.Timer(chance.uniform(0, 0.03), self.server.kill)
            with contextlib.suppress(OSError, http.client.HTTPException):
                while True:
                    self.save({"path": RAT_HEALTH, "was": saved, "value": saved + 1})
                    saved += 1
                    if saved == 52:
                        killer.start()
            self.server.wait()
            texts = [COIN.replace("max: 51", f"max: {health}") for health in (saved, saved + 1)]
            self.assertIn(self.read("game/game.yaml"), texts)


def maps_in(value, path=()):
    """Each map that keys alone lead to, with its path."""
    if isinstance(value, dict):
        yield list(path), value
        for key, member in value.items():
            yield from maps_in(member, (*path, key))


def varied(value, chance):
    """The value with one small difference, at any depth."""
    value = copy.deepcopy(value)
    if isinstance(value, bool):
        return not value
    if isinstance(value, (int, float)):
        return int(value) + 1
    if not value or isinstance(value, str):
        return value
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    action = chance.random()
    if action < 0.25:
        del value[key]
    elif action < 0.5 and isinstance(value, list):
        value.insert(chance.randint(0, len(value)), value[key])
    else:
        value[key] = varied(value[key], chance)
    return value


def random_change(document, chance):
    """A change, and the document that it should give, or None for a renaming."""
    wanted = copy.deepcopy(document)
    path, holder = chance.choice([(path, holder) for path, holder in maps_in(wanted) if path and holder])
    key = chance.choice(list(holder))
    action, fresh = chance.random(), f"made_{chance.randrange(10**6)}"
    if action < 0.3:
        section = chance.choice(["templates", "levels"])
        key = chance.choice(list(wanted[section]))
        if action < 0.1:
            return {"path": [section, key], "rename": fresh}, None
        wanted[section][fresh] = wanted[section][key]
        return {"path": [section, fresh], "value": wanted[section][key], "beside": key}, wanted
    change = {"path": [*path, key], "was": holder[key]}
    if action < 0.45:
        del holder[key]
    else:
        change["value"] = holder[key] = varied(holder[key], chance)
    return change, wanted


class UndoTest(StudioTest):
    def wander(self, chance, steps):
        """Edits, undoes and redoes at random, beside a list of what the files have held."""
        versions, place, saves = [self.files()], 0, 0
        document = self.get("state")["document"]
        for _ in range(steps):
            action = chance.random()
            if action < 0.3:
                step = -1 if action < 0.2 else 1
                answer = self.post("undo" if step < 0 else "redo")
                self.assertEqual(answer["saved"], 0 <= place + step < len(versions))
                place += step * answer["saved"]
            else:
                change, wanted = random_change(document, chance)
                answer = self.edit(change)
                shown = answer.get("draft", answer["state"])["document"]
                notices = [notice["code"] for notice in answer["notices"]]
                self.assertIn(notices, [[], ["shared"]], (change, answer["notices"]))
                if wanted and not notices:
                    self.assertEqual(shown, wanted, change)
                if answer["saved"] and shown != document:
                    versions[place + 1 :] = [self.files()]
                    place, saves = place + 1, saves + 1
            self.assertEqual(self.files(), versions[place])
            document = answer["state"]["document"]
        for _ in range(place):
            self.assertTrue(self.post("undo")["saved"])
        self.assertEqual(self.files(), versions[0])
        self.assertGreater(saves, steps / 10)

    @repetitive
    def test_random_edits_read_back_and_undoing_restores_the_bytes(self):
        for seed in SEEDS:
            for example, line_end in [("lanes", b"\n"), ("cards", b"\r\n"), ("tactics", b"\n")]:
                with self.subTest(example=example, seed=seed):
                    shutil.rmtree(self.folder / "game", ignore_errors=True)
                    shutil.copytree(EXAMPLES / example, self.folder / "game")
                    for path in self.folder.glob("game/*.yaml"):
                        path.write_bytes(path.read_bytes().replace(b"\n", line_end))
                    self.serve()
                    self.wander(random.Random(seed), 50)
                    self.server.kill()


class StudiesTest(StudioTest):
    def test_a_study_gives_the_report_of_the_command_line(self):
        self.serve({"game.yaml": COIN})
        pack = json.loads(self.get("state")["pack"])
        request = {"study": "playtest", "games": 40}
        printed = self.answer("playtest", "game", "--games", 40, "--jobs", 1)
        for _ in range(2):  # the second has the first one's practice
            self.assertEqual(
                self.study(pack=pack, request=request, series="one")["report"]["levels"], printed["levels"]
            )

    def test_a_new_study_cancels_the_one_before(self):
        self.serve({"game.yaml": COIN})
        pack = json.loads(self.get("state")["pack"])
        request = {"study": "playtest", "bots": ["greedy"]}
        long = self.post("study", pack=pack, request={**request, "games": 10**9})["job"]
        self.assertEqual(self.study(pack=pack, request={**request, "games": 5})["report"]["levels"]["toss"]["games"], 5)
        self.assertNotIn("report", self.get(f"study?job={long}"))
