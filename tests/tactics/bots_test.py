"""How the bots play tactics."""

from playing import SWORD, TacticsTest, game, lava, unit

KNIGHT = unit("knight", [0, 0], 0)


def of_kind(events, kind, **fields):
    return [event for event in events if event["event"] == kind and fields.items() <= event.items()]


class Greedy(TacticsTest):
    def wins(self, content):
        state, events = self.play(content, bots=["greedy", "idle"])
        self.assertEqual(state["outcome"], "victory")
        return state["entities"][0], events

    def test_it_takes_the_most_damage_for_its_points(self):
        quick = SWORD | {"id": "dagger", "cost": 2, "do": [{"damage": 3}]}
        knight = {"health": 40, "actor": {"initiative": 5}, "abilities": [SWORD, quick]}
        _, events = self.wins(game([".."], [KNIGHT, unit("dummy", [1, 0], 1)], {"knight": knight}))
        self.assertEqual([event["ability"] for event in of_kind(events, "ability_used", turn=1)], ["dagger"] * 5)

    def test_it_walks_round_harmful_ground(self):
        content = game(["......"] * 3, [KNIGHT, unit("dummy", [5, 0], 1)], grounds=lava([2, 0], [2, 1], [3, 0]))
        self.assertEqual(self.wins(content)[0]["health"], 40)

    def test_it_steps_off_harmful_ground_before_it_fights(self):
        content = game(["..", ".."], [KNIGHT, unit("dummy", [1, 0], 1)], grounds=lava([0, 0]))
        self.assertEqual(self.wins(content)[0]["health"], 40)

    def test_it_crosses_when_there_is_no_other_way(self):
        content = game(["......"], [KNIGHT, unit("dummy", [5, 0], 1)], grounds=lava([1, 0], [2, 0]))
        self.assertEqual(self.wins(content)[0]["health"], 36)

    def test_it_breaks_the_door_that_is_in_its_way_and_no_other(self):
        units = [unit("door", [0, 0]), unit("knight", [1, 0], 0), unit("door", [4, 0]), unit("dummy", [7, 0], 1)]
        _, events = self.wins(game(["........"], units))
        self.assertEqual([event["entity"] for event in of_kind(events, "died")], [3, 4])

    def test_it_goes_round_a_door_when_that_is_quicker(self):
        _, events = self.wins(game(["....."] * 2, [KNIGHT, unit("door", [2, 0]), unit("dummy", [4, 0], 1)]))
        self.assertEqual(of_kind(events, "damaged", template="door"), [])

    def test_it_burns_a_door_down_if_fire_is_all_it_has(self):
        torch = SWORD | {"do": [{"status": {"id": "burning", "duration": 25}}]}
        knight = {"health": 40, "actor": {}, "abilities": [torch]}
        self.wins(game(["....."], [KNIGHT, unit("door", [2, 0]), unit("dummy", [4, 0], 1)], {"knight": knight}))

    def test_a_sleeper_goes_for_whoever_hurt_it_most(self):
        """The weak knight is next to it and could be killed, and the archer is four hexes off."""
        archer = {"health": 40, "actor": {"initiative": 9}, "abilities": [SWORD | {"id": "bow", "range": 5}]}
        guard = {"base": "knight", "actor": {"initiative": 0, "aggro": 0}}
        units = [unit("archer", [0, 0], 0), unit("guard", [4, 0], 1), unit("knight", [5, 0], 0, health=5)]
        script = [{"do": "use", "ability": name, "target": "guard"} for name in ("bow", "bow", "sword")]
        content = game(["......"], units, {"archer": archer, "guard": guard})
        _, events = self.play(content, script, ["idle", "greedy"])
        self.assertEqual(of_kind(events, "damaged", other=2)[0]["template"], "archer")

    def test_it_keeps_its_range_and_spares_its_friends(self):
        blast = SWORD | {"range": 4, "target": "area", "area": {"radius": 1}}
        knight = {"health": 40, "actor": {"initiative": 5}, "abilities": [blast]}
        units = [KNIGHT, unit("dummy", [7, 0], 0), unit("dummy", [8, 0], 1)]
        _, events = self.wins(game([".........."] * 3, units, {"knight": knight}))
        self.assertEqual({event["entity"] for event in of_kind(events, "damaged")}, {3})

    def test_it_meets_each_kind_of_goal(self):
        key = {"loot": {"gives": {"keys": 1}}}
        units = [unit("knight", [8, 0], 0), unit("key", [0, 0]), unit("key", [29, 1]), unit("door", [20, 0])]
        goals = [{"collect": {"keys": 2}, "destroy": "door", "reach": [3, 1]}]
        self.wins(game(["." * 30] * 2, units, {"key": key}, goals=goals))

    def test_a_free_ability_does_not_hold_it_for_ever(self):
        boast = {"id": "boast", "trigger": "activate", "cost": 0, "ai_value": 1, "do": [{"signal": "boast"}]}
        knight = {"health": 40, "actor": {}, "abilities": [SWORD, boast]}
        self.wins(game(["...."], [KNIGHT, unit("dummy", [3, 0], 1)], {"knight": knight}))

    def test_it_counts_every_roll_as_it_will_be_rounded(self):
        """Against half armour, 1 to 2 deals 0 or 1. The mean roll of 1.5 would pass for 2, and so for a sure 1."""
        wild = SWORD | {"id": "wild", "cost": 4, "do": [{"damage": {"min": 1, "max": 2}}]}
        sure = SWORD | {"id": "sure", "cost": 5, "do": [{"damage": 2}]}
        knight = {"health": 40, "actor": {"initiative": 5}, "abilities": [wild, sure]}
        dummy = {"health": 20, "actor": {}, "armor": {"physical": 0.5}}
        _, events = self.wins(game([".."], [KNIGHT, unit("dummy", [1, 0], 1)], {"knight": knight, "dummy": dummy}))
        self.assertEqual([event["ability"] for event in of_kind(events, "ability_used", turn=1)], ["sure"] * 2)

    def test_it_shoots_at_whoever_has_no_cover(self):
        bow = SWORD | {"range": 4, "chance": {"sub": [1, "target.cover"]}}
        templates = {
            "knight": {"health": 40, "actor": {"initiative": 5}, "stats": {"cover": 1}, "abilities": [bow]},
            "hidden": {"health": 20, "actor": {}, "stats": {"cover": 0.5}},
        }
        _, events = self.wins(game(["...."], [KNIGHT, unit("hidden", [1, 0], 1), unit("dummy", [2, 0], 1)], templates))
        self.assertEqual({event["other_template"] for event in of_kind(events, "ability_used", turn=1)}, {"dummy"})

    def test_it_fights_every_enemy_seat_and_spares_its_team(self):
        units = [KNIGHT, unit("dummy", [1, 0], 2), unit("dummy", [4, 0], 1), unit("dummy", [5, 1], 3)]
        state, events = self.play(game(["......"] * 2, units, teams=[[0, 2]]), bots=["greedy", "idle", "idle", "idle"])
        self.assertEqual(state["results"], ["victory", "defeat", "victory", "defeat"])
        self.assertEqual({event["seat"] for event in of_kind(events, "damaged")}, {1, 3})

    def test_it_gathers_what_a_win_asks_for(self):
        relic = {"loot": {"gives": {"relics": 1}}}
        units = [unit("knight", [8, 0], 0), unit("relic", [0, 0]), unit("relic", [29, 0])]
        content = game(["." * 30], units, {"relic": relic}, win=[{"if": [{"at_least": ["relics", 2]}]}])
        self.wins(content | {"resources": {"relics": 0}})

    def test_it_saves_up_for_an_ability_that_wins(self):
        pray = {"id": "pray", "trigger": "activate", "cost": 10, "do": [{"gain": {"faith": 1}}]}
        ascend = {"id": "ascend", "trigger": "activate", "cost": {"faith": 3}, "do": ["win"]}
        despair = {"id": "despair", "trigger": "activate", "do": ["lose"]}
        knight = {"health": 40, "actor": {}, "abilities": [despair, pray, ascend]}
        _, events = self.wins(game([".."], [KNIGHT], {"knight": knight}) | {"resources": {"faith": 0}})
        self.assertEqual([event["ability"] for event in of_kind(events, "ability_used")], ["pray"] * 3 + ["ascend"])


def by_side(rows, units, templates, **level):
    content = game(rows, units, templates, **level)
    content["levels"]["test"]["grid"]["neighbours"] = 4
    content["rules"] |= {"turns": "sides", "rounds_per_turn": 1, "max_turns": 8}
    return content


def walker(*abilities, moves=3, health=10, **actor):
    return {"health": health, "actor": {"moves": moves} | actor, "abilities": list(abilities)}


JAB = SWORD | {"id": "jab", "cost": 1, "do": [{"damage": 2}]}
GORE = {"id": "gore", "trigger": "activate", "announced": True, "target": "tile", "do": [{"damage": 6}]}


class Trials(TacticsTest):
    """What a bot can know only by trying an action."""

    def events(self, content, script=(), bots=("greedy", "idle")):
        return self.play(content, script, bots)[1]

    def test_every_bot_walks_up_for_damage_under_then(self):
        for bot in ("greedy", "planner", "search"):
            state, _ = self.play("tests/planted/tactics/tactics-then.yaml", bots=[bot])
            self.assertIn(state["outcome"], ("victory", "defeat"), bot)

    def test_every_bot_takes_the_cover_and_fights_from_it(self):
        for bot in ("greedy", "planner", "search"):
            state, events = self.play("tests/planted/tactics/tactics-cover.yaml", bots=[bot, "greedy"])
            self.assertEqual(of_kind(events, "moved", entity=1, turn=1)[-1]["position"], [3, 2], bot)
            self.assertEqual(state["outcome"], "victory", bot)

    def test_it_attacks_with_the_weapon_that_has_no_answer(self):
        sword = JAB | {"id": "sword", "fight": {"kind": "melee", "strikes": 3}}
        bow = JAB | {"id": "bow", "fight": {"kind": "ranged", "strikes": 2}}
        templates = {"knight": walker(sword, bow, health=30), "dummy": walker(sword, health=30)}
        events = self.events(by_side([".."], [KNIGHT, unit("dummy", [1, 0], 1)], templates))
        self.assertEqual(of_kind(events, "ability_used")[0]["ability"], "bow")

    def test_it_goes_round_to_push_an_enemy_into_a_pit(self):
        templates = {"knight": walker(JAB | {"do": [{"push": 1}]}), "dummy": walker()}
        content = by_side(["...", "...", "..o"], [unit("knight", [1, 1], 0), unit("dummy", [2, 1], 1)], templates)
        events = self.events(content | {"terrain": {"o": {"pit": True}}})
        self.assertEqual([(event["entity"], event["turn"]) for event in of_kind(events, "died")], [(2, 1)])

    def test_a_side_gathers_its_blows_on_one_enemy(self):
        units = [unit("knight", [0, row], 0) for row in range(3)] + [unit("dummy", [2, row], 1) for row in range(3)]
        templates = {"knight": walker(JAB | {"range": 5}), "dummy": walker(health=6)}
        self.assertEqual(len(of_kind(self.events(by_side(["..."] * 3, units, templates)), "died", turn=1)), 1)

    def test_it_steps_out_of_an_announced_attack_and_still_strikes(self):
        templates = {"knight": walker(JAB), "dummy": walker(GORE, moves=0)}
        content = by_side(["..", ".."], [KNIGHT, unit("dummy", [1, 0], 1)], templates, first_seat=1)
        events = self.events(content, [{"do": "use", "ability": "gore", "at": [0, 0]}])
        self.assertEqual(of_kind(events, "damaged", entity=1), [])
        self.assertEqual(of_kind(events, "damaged", entity=2)[0]["turn"], 1)

    def test_it_spoils_an_aim_at_what_it_must_protect(self):
        shove = JAB | {"id": "shove", "do": [{"push": 1}]}
        templates = {"knight": walker(JAB, shove), "dummy": walker(GORE, moves=0, health=30)}
        units = [unit("knight", [1, 0], 0), unit("dummy", [1, 1], 1), unit("door", [0, 1])]
        content = by_side([".."] * 3, units, templates, first_seat=1, goals=[{"seat": 1, "destroy": "door"}])
        events = self.events(content, [{"do": "use", "ability": "gore", "at": [0, 1]}])
        self.assertEqual(of_kind(events, "damaged", template="door"), [])

    def test_it_announces_attacks_of_its_own(self):
        content = by_side(["...."], [KNIGHT, unit("dummy", [3, 0], 1)], {"knight": walker(GORE), "dummy": walker()})
        self.assertEqual([event["turn"] for event in of_kind(self.events(content), "damaged")], [2, 3])

    def test_it_keeps_to_zones_allies_and_its_own_terrain(self):
        """Its way leads through an ally, over water that only it can enter, and past a picket's zone."""
        templates = {
            "knight": walker(JAB, moves=9) | {"traits": ["swims"]},
            "picket": {"actor": {"zone_of_control": True}},
            "dummy": walker(moves=0),
        }
        units = [KNIGHT, unit("dummy", [1, 0], 0), unit("picket", [3, 1], 1), unit("door", [6, 0])]
        content = by_side(["..~....", "###.###"], units, templates, goals=[{"reach": [5, 0]}])
        content["rules"]["pass_allies"] = True
        content["terrain"] = {"~": {"blocks": True, "for": [{"trait": "swims", "blocks": False}]}}
        state, events = self.play(content, bots=["greedy", "idle"])
        self.assertEqual((state["outcome"], state["turn"], of_kind(events, "rejected")), ("victory", 2, []))

    def test_a_unit_that_is_stuck_lets_an_ally_make_room(self):
        units = [KNIGHT, unit("knight", [1, 0], 0), unit("dummy", [9, 0], 1)]
        events = self.events(by_side(["." * 10], units, {"knight": walker(JAB), "dummy": walker()}))
        self.assertEqual([event["entity"] for event in of_kind(events, "moved", turn=1)], [2, 2, 2, 1, 1, 1])

    def test_every_unit_of_a_large_side_has_its_go(self):
        units = [unit("knight", [0, row], 0) for row in range(120)] + [unit("dummy", [3, row], 1) for row in range(120)]
        content = by_side(["...."] * 120, units, {"knight": walker(JAB, moves=2), "dummy": walker(health=99)})
        content["rules"]["max_turns"] = 1
        self.assertEqual(len(of_kind(self.events(content), "ability_used")), 120)

    def test_it_lights_no_fire_that_would_spread_to_its_own_side(self):
        """The torch does 1 more than the jab, and the stuck ally stands in the same grass as the enemy."""
        torch = JAB | {"id": "torch", "range": 3, "target": "tile", "do": [{"damage": 3}, {"ground": "fire"}]}
        spread = {
            "trigger": "turn_end",
            "target": "neighbours",
            "where": [{"terrain": "g"}],
            "do": [{"ground": "fire"}],
        }
        burn = {"trigger": "round", "target": "occupant", "where": [{"template": "dummy"}], "do": [{"damage": 5}]}
        templates = {"knight": walker(JAB | {"range": 3}, torch), "dummy": walker(moves=0), "imp": walker(moves=0)}
        units = [KNIGHT, unit("imp", [2, 0], 1), unit("dummy", [3, 0], 0)]
        for row, expected in (("..gg", "jab"), ("..g.", "torch")):
            content = by_side([row], units, templates) | {"terrain": {"g": {}}}
            content["grounds"]["fire"] = {"abilities": [spread, burn]}
            self.assertEqual(of_kind(self.events(content), "ability_used")[0]["ability"], expected)


class Weights(TacticsTest):
    def first_use(self, content, bot):
        return of_kind(self.play(content, bots=[bot, "idle"])[1], "ability_used")[0]["ability"]

    def test_two_sets_choose_differently_in_one_position(self):
        """For the same points, the sword deals 5 and the shove 3 with a status."""
        shove = SWORD | {"id": "shove", "do": [{"damage": 3}, {"status": {"id": "pinned", "duration": 5}}]}
        knight = {"health": 40, "actor": {"initiative": 5}, "abilities": [SWORD, shove]}
        sets = {"bully": {"features": {"status": 10}}, "pacifist": {"pieces": {"sword": -10}}}
        content = game(["...."], [KNIGHT, unit("dummy", [1, 0], 1)], {"knight": knight}) | {"weights": sets}
        content["statuses"]["pinned"] = {"held": True}
        self.assertEqual(self.first_use(content, "greedy"), "sword")
        self.assertEqual(self.first_use(content, "greedy:weights=bully"), "shove")
        self.assertEqual(self.first_use(content, "greedy:weights=pacifist"), "shove")

    def test_abilities_that_share_an_id_keep_their_own_ai_value(self):
        boast = {"id": "boast", "trigger": "activate", "cost": 5, "do": [{"signal": "boast"}]}
        for own, other, expected in ((50, -50, "boast"), (-50, 50, "sword")):
            templates = {
                "knight": {"health": 40, "actor": {"initiative": 5}, "abilities": [SWORD, boast | {"ai_value": own}]},
                "dummy": {"health": 20, "actor": {}, "abilities": [boast | {"ai_value": other}]},
            }
            self.assertEqual(
                self.first_use(game([".."], [KNIGHT, unit("dummy", [1, 0], 1)], templates), "greedy"), expected
            )
