"""A case that would pass whatever the rules did is refused."""

import json

from program import COIN, EXAMPLES, ProgramTest

GAME = COIN.replace("  archer:", "  mouse: {base: rat, traits: [small], stats: {fear: 1}}\n  archer:")


def paths_in(value, path=()):
    """The paths of all fields, with None for an item of a list."""
    for key, item in value.items() if isinstance(value, dict) else ((None, item) for item in value):
        if key is not None:
            yield (*path, key)
        if isinstance(item, (dict, list)):
            yield from paths_in(item, (*path, key))


class CaseMistakes(ProgramTest):
    def run_case(self, case, status):
        self.write("game.yaml", GAME)
        self.write("cases.yaml", f"game: game.yaml\ncases:\n- {{script: [{{do: call_wave}}], ticks: 2, {case}}}\n")
        return "".join(self.call("test", "cases.yaml", status=status))

    def test_expecting_nothing(self):
        for expect in ("{}", "{state: {}}", "{state: {paths: {}}}", "{entities: {}, events: {}, order: []}"):
            self.assertIn("expects nothing", self.run_case(f"expect: {expect}", 2))
        self.assertIn("matches any event", self.run_case("expect: {order: [{}]}", 2))

    def test_null_of_what_can_never_be_there(self):
        for expect, message in {
            "state: {glod: null}": 'did you mean "gold"',
            "state: {xylophone: null}": 'never a field "xylophone"',
            "state: {health: null}": 'never a field "health"',
            "state: {paths: {raod: null}}": 'did you mean "road"',
            "entities: {rat: {targte: null}}": 'did you mean "target"',
            "entities: {mouse: [{stats: {faer: null}}]}": 'never a field "faer"',
            "entities: {small: null}": 'no "small" in templates',
            "events: {spawned: [{tempalte: null}]}": 'did you mean "template"',
            "events: {spawned: [{status: null}]}": 'never a field "status"',
            "order: [{event: spawned, otehr: null}]": 'did you mean "other"',
        }.items():
            self.assertIn(message, self.run_case(f"expect: {{{expect}}}", 1))

    def test_null_of_what_could_have_been_there(self):
        entities = "{rat: {target: null, stats: null}, mouse: null}"
        self.run_case(f"seat: 0, expect: {{state: {{hash: null}}, entities: {entities}}}", 0)
        self.run_case("expect: {order: [{event: spawned, batch: null, other: null}]}", 0)

    def test_a_removal_that_removes_nothing(self):
        expect = "expect: {state: {gold: 10}}"
        for patch, message in {
            "templates: {archer: {rnaged: null}}": 'no "rnaged" to remove; did you mean "ranged"',
            "templates: {muose: null}": 'did you mean "mouse"',
            "templates: {mouse: {stats: {faer: null}}}": 'did you mean "fear"',
            "templates: {mouse: {motion: null}}": '"motion" is inherited',
            "levles: null": 'did you mean "levels"',
        }.items():
            self.assertIn(message, self.run_case(f"with: {{{patch}}}, {expect}", 1))
        self.run_case(f"with: {{templates: {{mouse: null, rat: {{flying: null}}}}, name: null}}, {expect}", 0)

    def test_each_ruleset_lists_the_fields_that_come_and_go(self):
        """Whatever a game shows later on may be expected to be absent at its start."""
        for game, steps in (("lanes", 600), ("maze", 600), ("cards", 12), ("market", 12), ("tactics", 12)):
            start, *later = (
                set(paths_in(self.answer("run", EXAMPLES / game, "--bot", "random", "--ticks", ticks)["state"]))
                for ticks in (0, steps, 3 * steps)
            )
            seen, cases = set().union(*later), []
            for path in seen - start:
                parent = tuple(path[:-1])
                if parent and parent[: len(parent) - (parent[-1] is None)] not in start:
                    continue  # it comes with its parent
                wanted = None
                for key in reversed(path):
                    wanted = [wanted] if key is None else {key: wanted}
                if parent[-1:] != (None,) or any(other[:-1] == parent for other in start):
                    cases.append({"ticks": 0, "expect": {"state": wanted}})
            cases.append({"ticks": 0, "expect": {"state": {"xylophone": None}}})
            self.write("cases.json", json.dumps({"game": str(EXAMPLES / game), "cases": cases}))
            results = self.answer("test", "cases.json", status=1)["cases"]
            unknown = [p["path"] for case in results for p in case["problems"] if p["code"] == "unknown_field"]
            self.assertEqual(unknown, [f"cases[{len(cases) - 1}].expect.state"], game)
