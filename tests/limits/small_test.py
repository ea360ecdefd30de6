"""The limits that are quick to reach, each at its value and just past it."""

import json
from collections.abc import Callable
from functools import partial

from capped import RULESETS, CappedTest, Json, edited, level, smallest, template, tower
from program import repetitive

BILLION = 1_000_000_000
LOOP_TRIGGERS = {"defense": "spawn", "cards": "activate", "tactics": "go"}


class Nesting(CappedTest):
    def test_of_a_document(self) -> None:
        def nested(name: str, depth: int) -> str:
            inner = depth - 1
            self.write(name, json.dumps(smallest("cards"))[:-1] + f', "view": {"[" * inner}{"]" * inner}}}')
            return name

        for name in ("game.json", "game.yaml"):
            self.assert_limit(partial(nested, name), 64, "limit of 64", "--record", "deep.replay")
            self.call("replay", "deep.replay")

    def test_of_includes(self) -> None:
        def chain(depth: int) -> Json:
            for index in range(1, depth + 1):
                self.write(f"{index}.yaml", f"include: [{index + 1}.yaml]" if index < depth else "{}")
            return smallest("cards") | {"include": ["1.yaml"]}

        self.assert_limit(chain, 64, "limit of 64")

    def test_of_inheritance(self) -> None:
        def heirs(order: int, depth: int) -> Json:
            game = smallest("cards")
            line = [(f"t{index}", {"base": f"t{index - 1}" if index > 1 else "it"}) for index in range(1, depth + 1)]
            game["templates"] |= dict(line[::order])
            return game

        for order in (1, -1):
            self.assert_limit(partial(heirs, order), 64, "limit of 64")


class Counts(CappedTest):
    @repetitive
    def test_definitions_in_a_section(self) -> None:
        def filled(ruleset: str, section: str, definition: Json, count: int) -> Json:
            game = smallest(ruleset)
            entries = game.setdefault(section, {})
            entries |= {f"d{index}": definition for index in range(count - len(entries))}
            return game

        sections: dict[str, Json] = {"templates": {"base": "it"}, "abilities": {}}
        for ruleset in RULESETS:
            for section, definition in sections.items():
                with self.subTest(ruleset=ruleset, section=section):
                    self.assert_limit(partial(filled, ruleset, section, definition), 65535, "65535")

    def test_names_in_a_map_of_counters(self) -> None:
        def counters(count: float) -> Json:
            return template(stats={f"c{index}": 1 for index in range(int(count))})

        self.assert_limit(partial(edited, "cards", counters), 1000, "limit of 1000")

    def test_abilities_in_a_cascade(self) -> None:
        """The first ability leads to the next, which leads to itself until a counter reaches the length."""
        for ruleset in RULESETS:
            for length, looped in ((99_999, False), (100_001, True)):
                with self.subTest(ruleset=ruleset, length=length):
                    game = smallest(ruleset)
                    again = {"if": [{"below": ["n", length - 1]}], "do": [{"add": {"n": 1}}], "then": ["again"]}
                    first = {"id": "first", "trigger": LOOP_TRIGGERS[ruleset], "then": ["again"]}
                    game["abilities"] = {"again": again}
                    game["templates"]["it"] |= {"stats": {"n": 0}, "abilities": [first]}
                    script = {"defense": "[{do: call_wave}]", "cards": "[{do: use, entity: it, ability: first}]"}
                    self.write("script.yaml", script.get(ruleset, "[]"))
                    options = ("--script", "script.yaml", "--ticks", 5, "--events", "--json")
                    result = json.loads(self.run_game(game, *options)[0])
                    named = [event["ability"] for event in result["events"] if event["event"] == "loop_detected"]
                    expected = ("draw", ["again"]) if looped else ("playing", [])
                    self.assertEqual((result["state"]["outcome"], named), expected)


class Numbers(CappedTest):
    def test_coordinates_and_ranges(self) -> None:
        edits: list[tuple[int, Callable[[float], Json]]] = [
            (100_000, lambda x: level(paths={"road": {"points": [[-x, -x], [x, x]]}})),
            (-100_000, lambda x: level(slots=[[0, x]])),
            (100_000, lambda x: tower(range=x)),
        ]
        for limit, edit in edits:
            self.assert_limit(partial(edited, "defense", edit), limit, "100000", "--bot", "greedy")

    def test_health_damage_and_gold(self) -> None:
        edits: list[tuple[str, Callable[[float], Json]]] = [
            ("defense", lambda n: template(health={"max": n})),
            ("defense", lambda n: tower(damage=n)),
            ("defense", lambda n: level(gold=n)),
            ("cards", lambda n: template(health=n)),
            ("cards", lambda n: template(attack=n)),
            ("tactics", lambda n: template(health={"max": n})),
            ("tactics", lambda n: template(abilities=[{"trigger": "round", "do": [{"damage": n}]}])),
        ]
        for ruleset, edit in edits:
            self.assert_limit(partial(edited, ruleset, edit), BILLION, str(BILLION), "--bot", "greedy")

    def test_sums_saturate(self) -> None:
        game = edited("defense", lambda n: level(gold=n) | template(bounty={"gold": n}), BILLION - 1)
        game["templates"]["it"]["abilities"] = [{"trigger": "spawn", "do": [{"damage": {"mul": [BILLION, BILLION]}}]}]
        self.write("script.yaml", "[{do: call_wave}]")
        state = json.loads(self.run_game(game, "--script", "script.yaml", "--json")[0])["state"]
        self.assertEqual((state["kills"], state["gold"]), (1, BILLION))


class Sizes(CappedTest):
    def test_a_file_past_the_limit_is_not_read(self) -> None:
        for verb, name, limit, named in (("check", "a.json", 1 << 26, "64 MiB"), ("replay", "a", 1 << 30, "1 GiB")):
            with (self.folder / name).open("wb") as file:
                file.truncate(limit + 1)
            self.assertIn(f"limit of {named}", self.call(verb, name, status=2, preexec_fn=self.cap)[1])
