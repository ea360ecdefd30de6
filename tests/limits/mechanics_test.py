"""The limits of zones, runs, strategies, purchases, attacks and fights, each at its value and just past it."""

import json
from collections.abc import Callable
from functools import partial

from capped import CappedTest, Json, edited, level, template, tower
from program import repetitive


def named(count: int, value: Json) -> Json:
    return {f"n{index}": value for index in range(count)}


def run(stop: Json = None, **plan: Json) -> Json:
    return level(position=None, seats=["few", "few"]) | {
        "decks": {"few": {"cards": {"it": 9}}},
        "stops": {"here": {"battle": "one"} | (stop or {})},
        "runs": {"trip": {"floors": ["here"], "start": {"add": ["it"]}} | plan},
    }


def plan(**lists: Json) -> Json:
    return {"strategies": {"plan": lists}}


class Mechanics(CappedTest):
    def check(self, ruleset: str, limits: dict[str, tuple[int, Callable[[int], Json]]], bot: str = "greedy") -> None:
        for name, (limit, edit) in limits.items():
            with self.subTest(name):
                self.assert_limit(partial(edited, ruleset, edit), limit, str(limit), "--bot", bot)

    def test_zones(self) -> None:
        def phases(count: int) -> Json:
            return {"rules": {"phases": [{"id": name, "allow": "play"} for name in named(count, None)]}}

        def factions(count: int) -> Json:
            return {"rules": {"deck_rules": {"factions": list(named(count, None))}}}

        limits = {
            "zones": (8, lambda n: {"zones": named(n, {})}),
            "one pile": (10_000, lambda n: level(piles=[{"cards": {"it": n}}])),
            "piles in one zone": (10_000, lambda n: level(piles=[{"cards": {"it": 1}}] * n)),
            "phases": (16, phases),
            "factions": (32, lambda n: template(traits=list(named(n, None))) | factions(n)),
            "slots": (64, lambda n: {"rules": {"columns": n}}),
            "intents": (64, lambda n: template(intents=[{"do": [{"heal": 1}]}] * n)),
        }
        self.check("cards", limits)

    def test_runs(self) -> None:
        gifts = {"rewards": named(40, {"heal": 1})}

        def relics(count: int) -> Json:
            statuses = named(count, {})
            return {"statuses": statuses} | run(start={"add": ["it"], "relics": list(statuses)})

        limits = {
            "floors": (200, lambda n: run(floors=["here"] * n)),
            "width": (8, lambda n: run(floors=[{"stops": "here", "width": n, "repeat": 200}])),
            "members": (500, lambda n: run(start={"add": {"it": n}})),
            "relics": (100, relics),
            "offers": (16, lambda n: gifts | run({"offers": [{"rewards": "n0"}] * n}, health=5)),
            "rewards": (32, lambda n: gifts | run({"offers": [{"rewards": list(named(n, None))}]}, health=5)),
            "weight": (100, lambda n: run(floors=[{"stops": {"stop": "here", "weight": n}}])),
        }
        self.check("cards", limits)

    def test_what_runs_carry(self) -> None:
        trip = {"stops": {"here": {"battle": "one"}}, "runs": {"trip": {"floors": ["here"]}}}

        def stats(count: int) -> Json:
            names = named(count, {})
            plan = {"floors": ["here"], "start": {"add": ["it"]}, "carry": list(names)}
            return trip | {"stats": names, "runs": {"trip": plan}}

        def towers(count: int) -> Json:
            templates = named(count, {"tower": {}})
            return trip | {"templates": templates} | level(towers=list(templates), slots=[[1, 0]])

        self.check("tactics", {"stats": (4, stats)})
        self.check("defense", {"towers": (256, towers)})

    def test_what_rulesets_share(self) -> None:
        def branches(depth: int) -> Json:
            effect: Json = {"heal": 1}
            for _ in range(depth):
                effect = {"if": ["damaged"], "then": [{"heal": 1}], "else": [effect]}
            return template(abilities=[{"trigger": "turn_start", "do": [effect]}])

        limits = {
            "resources": (16, lambda n: {"resources": named(n - 1, 1)}),
            "kinds of damage": (48, lambda n: {"damage_kinds": named(n, {})}),
            "branches": (8, branches),
            "periods": (86_400, lambda n: {"resources": {"wood": {"income": 1, "every": n}}}),
        }
        self.check("cards", limits)

    def test_strategies(self) -> None:
        call = {"do": "call_wave"}
        in_real_time = {
            "steps": (10_000, lambda n: plan(steps=[call] * n)),
            "steps in a group": (10_000, lambda n: plan(steps=[call, {"steps": [call] * (n - 1)}])),
            "repeats": (100_000, lambda n: plan(steps=[call | {"repeat": n}])),
            "loops": (8, lambda n: plan(steps=[call | {"repeat": "forever"}] * n)),
            "avoided": (1000, lambda n: plan(avoid=["it"] * n)),
        }
        self.check("defense", in_real_time, "greedy:strategy=plan")
        in_turns = {
            "a list": (1000, lambda n: plan(play=["it"] * n)),
            "combos": (1000, lambda n: plan(combos=[["it", "it"]] * n)),
            "a combo": (8, lambda n: plan(combos=[["it"] * n])),
        }
        self.check("cards", in_turns, "greedy:strategy=plan")

    def test_purchases_and_attacks(self) -> None:
        def bow(**fields: Json) -> Json:
            return {"templates": {"bow": {"tower": {}} | fields}} | level(towers=["bow"], slots=[[1, 0]])

        def shots(**ranged: Json) -> Json:
            dart = {"projectile": {"flight": "free", "speed": 5}}
            return {"templates": tower(projectile="dart", **ranged)["templates"] | {"dart": dart}}

        def area(corners: int) -> Json:
            return level(areas=[{"points": [[x, 1 + x % 2] for x in range(corners - 1)] + [[0, 9]]}])

        further = {"stat": "range", "add": 1}
        limits = {
            "paths": (8, lambda n: bow(tower={"paths": named(n, {"tiers": [1]})})),
            "tiers": (100, lambda n: bow(tower={"paths": {"far": {"tiers": [1] * n}}})),
            "offers": (32, lambda n: bow() | level(towers=["bow"], offers={"count": n, "repeats": True})),
            "modifiers": (1000, lambda n: bow(tower={"paths": {"far": [{"cost": 1, "modify": [further] * n}]}})),
            "sub-lanes": (8, lambda n: level(paths={"road": {"lanes": n}})),
            "corners": (10_000, area),
            "attacks": (16, lambda n: bow(attacks=[{"range": 1, "damage": 1}] * n)),
            "shots": (100, lambda n: shots(count=n)),
            "spread": (360, lambda n: shots(count=2, spread=n)),
            "hits": (1000, lambda n: shots(hits=n)),
        }
        self.check("defense", limits)

    def test_fights(self) -> None:
        def fight(**settings: Json) -> Json:
            blow = {"id": "blow", "trigger": "activate", "range": 3, "target": "chosen", "do": [{"damage": 1}]}
            return template(health={"max": 1000}, abilities=[blow | {"fight": {"accuracy": 0.5} | settings}])

        limits = {"strikes": (100, lambda n: fight(strikes=n)), "rounds": (100, lambda n: fight(rounds=n))}
        self.check("tactics", limits)

    def test_squads_and_goals(self) -> None:
        def kinds(count: int) -> Json:
            others = named(count - 1, {"base": "it"})
            return {"templates": others} | level(squad={"from": ["it", *others]})

        limits = {
            "units": (24, lambda n: level(squad={"most": n})),
            "kinds": (32, kinds),
            "goals": (16, lambda n: level(goals=[{"survive": 9}] * n)),
        }
        self.check("tactics", limits)


class Cascades(CappedTest):
    seconds = 3

    def assert_ends_as_a_draw(self, ability: Json, **sections: Json) -> None:
        spell = template(type="spell", health=None, abilities=[{"trigger": "play", **ability}])
        game = edited("cards", lambda _: spell | sections | level(position=[{"hand": ["it"]}, {}]), 0)
        self.write("script.yaml", "[{do: play, entity: it}]")
        state = json.loads(self.run_game(game, "--script", "script.yaml", "--json")[0])["state"]
        self.assertEqual(state["outcome"], "draw")

    def test_a_card_that_plays_itself_twice(self) -> None:
        """Each play leaves one more waiting, and goes in front of them all."""
        self.assert_ends_as_a_draw({"do": [{"play": 2}]})

    @repetitive
    def test_a_draw_that_leads_to_two_more(self) -> None:
        """Each reshuffles, and so looks for the cards whose abilities are waiting."""
        again = {"target": "owner", "do": ["draw"], "then": ["again", "again"]}
        self.assert_ends_as_a_draw({"then": ["again"]}, abilities={"again": again}, rules={"empty_deck": "reshuffle"})
