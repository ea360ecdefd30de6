"""What `play` serves and refuses, and what `export` writes. web/tests has the page itself."""

import http.client
import json
import os
import re
import signal
import socket
import sys

from program import COIN, ProgramTest

PICTURE = b"\x89PNG and so on"


def with_view(view):
    return COIN.replace("  rat:\n", f"  rat:\n    view: {json.dumps(view)}\n")


class PlayTest(ProgramTest):
    def serve(self, *options, game="game"):
        self.server = self.start("play", game, "--port", 0, "--no-open", *options)
        self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", self.server.stdout.readline())[1])

    def request(self, path, method="GET", **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        self.addCleanup(connection.close)
        connection.request(method, path, headers=headers)
        return connection.getresponse()

    def get(self, path, method="GET", **headers):
        response = self.request(path, method, **headers)
        return response.status, response.read()

    def site(self):
        return json.loads(self.get("/game")[1])

    def test_gives_out_only_what_the_game_names_inside_its_folder(self):
        refused = [
            "../out.png",
            "link.png",
            str(self.folder / "game/rat.png"),
            "notes.txt",
            "none.png",
            "../game2/a.png",
        ]
        sounds = {f"event{index}": path for index, path in enumerate(refused)}
        self.write("game/game.yaml", with_view({"sprite": "art/../rat.png", "sounds": sounds}))
        for name in ["game/rat.png", "game/art/unnamed.png", "game/notes.txt", "out.png", "game2/a.png"]:
            self.write(name, PICTURE if name == "game/rat.png" else "private")
        (self.folder / "game/link.png").symlink_to(self.folder / "out.png")
        self.serve()
        site = self.site()
        self.assertEqual(list(site["assets"]), ["art/../rat.png"])
        self.assertEqual([problem["code"] for problem in site["problems"]], ["bad_asset"] * len(refused))
        self.assertEqual(self.get("/" + site["assets"]["art/../rat.png"]), (200, PICTURE))
        for name in ["game.yaml", "notes.txt", "art/unnamed.png", "link.png", "../out.png", "%2e%2e/out.png"]:
            for folder in ["/", "/assets/"]:
                self.assertEqual(self.get(folder + name)[0], 404, folder + name)

        self.call("export", "game", "-o", "site")
        written = {str(path.relative_to(self.folder / "site")) for path in self.folder.glob("site/**/?*.*")}
        self.assertEqual(written, {"index.html", *site["assets"].values()})

    def test_gives_the_part_of_a_sound_that_is_asked_for(self):
        self.write("game/game.yaml", with_view({"sounds": {"died": "squeak.wav"}}))
        self.write("game/squeak.wav", b"0123456789")
        self.serve()
        path = "/" + self.site()["assets"]["squeak.wav"]
        whole, none = (200, None, b"0123456789"), (416, "bytes */10", b"")
        for asked, expected in {
            "bytes=0-1": (206, "bytes 0-1/10", b"01"),
            "Bytes=7-": (206, "bytes 7-9/10", b"789"),
            "bytes=-2": (206, "bytes 8-9/10", b"89"),
            "bytes=-20": (206, "bytes 0-9/10", b"0123456789"),
            "bytes=9-" + "9" * 30: (206, "bytes 9-9/10", b"9"),
            "bytes=10-": none,
            "bytes=-0": none,
            **dict.fromkeys(["bytes=3-2", "bytes=-", "bytes=", "bytes=0-1,4-5", "lines=0-1"], whole),
        }.items():
            response = self.request(path, Range=asked)
            self.assertEqual((response.status, response.getheader("Content-Range"), response.read()), expected, asked)
            self.assertEqual(response.getheader("Accept-Ranges"), "bytes")

    def test_a_mistake_in_a_variant_is_an_error_in_an_edit_and_a_warning_at_the_start(self):
        good = re.sub(r"(?ms)^variants:.*", "", COIN) + "variants: {tough: ['templates.rat.health.max*=2']}\n"
        self.write("game/game.yaml", good)
        self.serve()
        first = self.site()
        self.write("game/game.yaml", good.replace("rat.health", "rat.helth"))
        bad = self.site()
        self.assertEqual(
            (bad["pack"], [problem["severity"] for problem in bad["problems"]]), (first["pack"], ["error"])
        )
        self.assertRegex(self.call("export", "game", "-o", "site")[1], "warning.*helth")

    def test_answers_only_its_own_page(self):
        self.write("game/game.yaml", COIN)
        self.serve()
        own = f"localhost:{self.port}"
        self.assertEqual(self.get("/", Host=own, Origin=f"http://{own}")[0], 200)
        for path in ["/", "/game"]:
            for host in ["example.test", f"example.test:{self.port}", f"{own}.example.test", "localhost", ""]:
                self.assertEqual(self.get(path, Host=host)[0], 403, host)
            for origin in ["http://example.test", "null", "http://localhost:1", f"http://{own}0"]:
                self.assertEqual(self.get(path, Origin=origin)[0], 403, origin)
        self.assertEqual(self.get("/game", "PUT")[0], 405)
        self.server.send_signal(signal.SIGINT)
        self.assertEqual(self.server.wait(60), 0)

    def test_follows_every_file_and_keeps_the_last_good_game(self):
        self.write("game/game.yaml", with_view({"sprite": "rat.png"}) + "include: [more.yaml]\n")
        self.write("game/more.yaml", "templates: {bat: {health: {max: 1}}}")
        self.serve()
        first = self.site()
        self.assertEqual(self.get("/game?have=" + first["version"]), (204, b""))
        self.write("game/more.yaml", "templates: {bat: {health: {max: 2}}}")
        good = self.site()
        self.assertEqual(json.loads(good["pack"])["templates"]["bat"]["health"]["max"], 2)
        self.write("game/more.yaml", "templates: {bat: {helth: {max: 2}}}")
        bad = self.site()
        self.assertEqual(bad["pack"], good["pack"])
        self.assertEqual((bad["problems"][0]["file"], bad["problems"][0]["column"]), ("game/more.yaml", 19))
        self.write("game/more.yaml", "templates: {}")
        self.write("game/rat.png", PICTURE)
        mended = self.site()
        self.assertEqual((mended["problems"], list(mended["assets"])), ([], ["rat.png"]))

    def test_the_level_that_it_began_with_may_be_renamed(self):
        self.write("game/game.yaml", COIN)
        self.serve("--level", "toss")
        self.assertEqual(self.site()["level"], "toss")
        self.write("game/game.yaml", COIN.replace("toss:", "flip:"))
        site = self.site()
        self.assertEqual((site["problems"], site.get("level")), ([], None))
        self.assertIn("flip", json.loads(site["pack"])["levels"])

    def test_each_game_in_a_folder_has_its_own_title_and_saves(self):
        for name in ["game", "other"]:
            self.write(f"mine/{name}.yaml", re.sub(r"(?m)^name:.*", "", COIN))
        self.call("bake", "mine", "-o", "mine/baked.json")
        sites = []
        for game in ["mine", "mine/game.yaml", "mine/other.yaml", "mine/baked.json"]:
            self.serve(game=game)
            sites.append(self.site())
        self.assertEqual([site["title"] for site in sites], ["mine", "mine", "other", "baked"])
        keys = [site["key"] for site in sites]
        self.assertEqual([keys.index(key) for key in keys], [0, 0, 2, 3])

    def test_the_browser_is_out_of_reach_of_ctrl_c(self):
        for name in ["xdg-open", "open"]:
            self.write(f"bin/{name}", f"#!{sys.executable}\nimport os, sys\nprint(os.getpgrp(), sys.argv[1])\n")
            (self.folder / "bin" / name).chmod(0o755)
        server = self.start("play", "coin.yaml", "--port", 0, env={**os.environ, "PATH": str(self.folder / "bin")})
        first, _, opened = (server.stdout.readline() for _ in range(3))
        group, address = opened.split()
        self.assertIn(address, first)
        self.assertNotEqual(int(group), os.getpgid(server.pid))

    def test_says_why_it_cannot_start(self):
        self.assertIn('no level "tos"', self.call("play", "coin.yaml", "--level", "tos", status=2)[1])
        self.assertIn("greedy", self.call("play", "coin.yaml", "--bot", "gredy", status=2)[1])
        self.assertIn("-o DIR", self.call("export", "coin.yaml", status=2)[1])
        with socket.create_server(("127.0.0.1", 0)) as taken:
            port = taken.getsockname()[1]
            self.assertIn(f"port {port}", self.call("play", "coin.yaml", "--port", port, status=2)[1])
