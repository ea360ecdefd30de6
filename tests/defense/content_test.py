"""Mistakes in a defence game and in its abilities are each named, with their place."""

import unittest

from program import merge_patch, run, small_game


def level(**fields):
    return {"levels": {"field": fields}}


def maze(rows, start=(0, 0), to=(2, 0)):
    return level(grid={"rows": rows}, paths={"main": {"points": None, "from": list(start), "to": [list(to)]}})


def ability(**fields):
    return {"templates": {"foe": {"abilities": [{"trigger": "spawn"} | fields]}}}


def archer(**fields):
    return {"templates": {"archer": fields}}


def foe(**fields):
    return {"templates": {"foe": fields}}


def counting(inner):
    return {"above": [{"count": {"target": "all", "where": [inner]}}, 0]}


WAVE_OF_FOES = level(waves=[{"groups": [{"spawns": ["foe"]}]}])
MAGIC = {"kind": "magical", "amount": 1}


class Mistakes(unittest.TestCase):
    def check(self, *cases):
        for patch, message in cases:
            with self.subTest(message):
                done = run("check", small_game(patch))
                self.assertEqual(done.returncode, 2)
                self.assertRegex(done.stderr, message)

    def test_in_levels(self):
        self.check(
            ({"rules": {"refund_share": 1.1}}, r"rules\.refund_share"),
            (level(rules={"tick_rate": 60}), "cannot override tick_rate"),
            (level(towers=["foe"]), r'towers\[0\]: "foe" is not a tower'),
            (level(waves=[{"groups": [{"spawns": ["archer"]}]}]), '"archer" is not an enemy'),
            (level(paths={"main": {"next": "main"}}), r"main\.next: .*never reaches an exit"),
            (level(paths={"main": {"points": [[1, 1], [1, 1]]}}), "two different points"),
            (level(repeat_from=2), "only 1 wave"),
            ({"templates": {"dart": {"projectile": {}, "health": 5}}}, "a projectile cannot have health"),
            (archer(tower=None, spell={"cooldown": 1}), "a spell cannot have a ranged"),
            ({"templates": {"archer": {"ranged": {"damage": {"min": 5, "max": 4}}}}}, "`min` is above `max`"),
            ({"templates": {"foe": {"immune": ["posion"]}}}, 'did you mean "poison"'),
        )

    def test_a_status_of_an_opponent(self):
        ability = {"trigger": "ready", "chance": {"status_value": {"id": "sore", "of": "opponent"}}}
        self.check((archer(abilities=[ability]) | {"statuses": {"sore": {}}}, "no `opponent`"))

    def test_in_purchases(self):
        def tower(**fields):
            return archer(tower=fields)

        area = {"points": [[0, 1], [9, 5]]}
        self.check(
            (tower(paths={"a": [{"modify": [{"stat": "range", "add": "wave"}]}]}), "modifies by a plain number"),
            (tower(paths={"a": [1]}, max_tiers=[1, 2]), "list the highest first"),
            (tower(paths={f"p{n}": [1] for n in range(9)}), "limit of 8 paths"),
            (tower(paths={"power": [1]}, cost={"tier": "powr"}), 'no tower has an upgrade path "powr".*"power"'),
            (tower(cost={"owned": "foe"}), '"foe" is not a tower'),
            (level(areas=[area], slots=[[1, 1]]), "only one of `slots`, `areas` and `grid`"),
            (level(areas=[{"points": [[1, 1], [1, 1]]}]), "no width or no height"),
            (level(by_seat=[{}, {}]), "it lists 2 seats"),
            (level(waves=[{"groups": [{"path": "main", "paths": ["main"]}]}]), "either `path` or `paths`"),
        )

    def test_purchases_that_can_do_nothing(self):
        for patch, message in (
            (archer(tower={"paths": {"a": [1]}}), "this tier does nothing"),
            (
                archer(tower={"ground": ["lava"]}) | level(towers=["archer"], areas=[{"points": [[0, 1], [9, 5]]}]),
                "no room",
            ),
            (level(towers=["archer"], offers=2), "always on offer"),
            (level(waves=[{}, {"waits_for": "call", "auto_delay": 5}]), "has no countdown"),
        ):
            with self.subTest(message):
                self.assertIn(message, run("check", small_game(patch)).stderr)

    def test_in_mazes(self):
        self.check(
            (maze([".#."]), r"main\.from: there is no route from \[0, 0\]"),
            (maze(["...", ".."]), r"rows\[1\]: the grid is ragged"),
            (maze([".x."]), '"x" in column 1'),
            (maze(["..."], to=(3, 0)), r"\[3, 0\] is off the grid"),
            (maze(["#.."]), r"\[0, 0\] cannot be walked on"),
            (maze(["." * 2049] * 2048), "limit of 4194304 cells"),
            (level(grid={"rows": ["..."]}), "on a grid, a path has `from` and `to`"),
        )

    def test_in_abilities(self):
        doubling = {f"c{n}": {"any": [f"c{n + 1}"] * 2} for n in range(40)} | {"c40": "self"}
        self.check(
            (ability(do=[{"damge": 1}]), 'unknown effect "damge"; did you mean "damage"'),
            (ability(do=[{"damage": 1, "heal": 1}]), '"heal" stands beside "damage"'),
            (ability(do=[{"damage": "helth"}]), 'did you mean "health"'),
            (ability(do=[{"add": {"sped": 1}}]), 'did you mean "speed"'),
            (ability(do=[{"set": {"remaining": 1}}]), "can be read but not changed"),
            (ability(do=[{"heal": "targte.health"}]), 'did you mean "target"'),
            (
                {
                    "templates": {
                        "dart": {"projectile": {}, "abilities": [{"trigger": "land", "do": [{"summon": "dart"}]}]}
                    }
                },
                "cannot be summoned",
            ),
            (ability(where=[{"above": [1]}]), "expected two numbers"),
            (ability(where=["trait"]), '"trait" needs a value'),
            (ability(target="near"), "needs a `range`"),
            (ability(trigger={"event": "dide"}), 'did you mean "died"'),
            (ability(trigger=None), "needs a `trigger`"),
            (ability(trigger="activate"), "needs an `id`"),
            (ability(then=["missing"]), 'no "missing" in abilities'),
            (ability(where=[counting(counting(counting("self")))]), "nested 2 deep"),
            (
                ability(where=[counting("twice")]) | {"conditions": {"twice": counting(counting("self"))}},
                "nested 2 deep",
            ),
            (level(score="kills"), 'write "state.kills"'),
            (
                ability(trigger="ongoing", do=[{"status": "odd"}]) | {"statuses": {"odd": {"stack": "add"}}},
                "an aura would raise it in every tick",
            ),
            ({"conditions": {"a": {"not": "b"}, "b": "a"}}, "depends on itself"),
            ({"conditions": doubling}, "limit of 10000 words"),
            ({"statuses": {"odd": {"modify": [{"stat": "speed", "add": 1, "mul": 2}]}}}, "exactly one of set"),
            ({"statuses": {"odd": {"modify": [{"stat": "health", "add": 1}]}}}, 'modify "max_health"'),
        )

    def test_what_would_do_nothing_is_a_warning(self):
        lapsing = ability(trigger="ongoing", cooldown=1, do=[{"status": "odd"}]) | {"statuses": {"odd": {}}}
        for patch, message in (
            (
                archer(abilities=[{"trigger": "hit", "do": [{"damage": 3}]}]),
                "give it a `target`, such as `near`, `all`, `victim`",
            ),
            (archer(abilities=[{"trigger": "death"}]), '`trigger: death` never fires on the tower "archer"'),
            (archer(melee={"damage": 1}), "fights in a melee"),
            (archer(ranged={"min_range": 4}), "it can aim at nothing"),
            (archer(ranged={"targets": []}), "`targets` is empty"),
            (archer(ranged={"cooldown": 0.5, "windup": 0.6}), "`windup` is longer than `cooldown`"),
            ({"templates": {"mine": {"motion": 2}}}, '`motion` does nothing on the object "mine"'),
            (archer(bounty=3), '`bounty` does nothing on the tower "archer"'),
            (archer(armor={"physical": 0.5}), "only what has `health` takes damage"),
            (archer(ranged={"hits": 2}), "only a projectile with `flight: free` hits things on its way"),
            (archer(ranged={"width": 2}), "only an attack with a `direction` watches a strip"),
            (archer(ranged={"beam": {"rest": 1}}), "a beam rests only after its `duration`"),
            (ability(do=[{"summon": {"template": "archer", "delay": 1}}]), "a tower stands at once"),
            (ability(do=[{"summon": {"template": "foe", "reach": 1}}]), "only a tower looks for a free place"),
            (ability(do=[{"summon": {"template": "foe", "flight": 1}}]), "only an object is thrown"),
            (ability(do=[{"summon": {"template": "foe", "overflow": True}}]), "left over only for a `death` ability"),
            (ability(id="roar", ranks=[5]), "only towers and heroes gain ranks"),
            (ability(then=[{"cooldown": 2}]), "to wait, use `delay`"),
            (ability(trigger="ongoing", do=[{"add": {"speed": 1}}]), "give a status with `modify`"),
            (WAVE_OF_FOES, '"foe" has no `motion`, so it never moves'),
            (lapsing | {"statuses": {"odd": {"shield": 5}}}, 'refills the shield of "odd"'),
            (lapsing, "lapses during the `cooldown`"),
        ):
            with self.subTest(message):
                done = run("check", small_game(patch))
                self.assertEqual(done.returncode, 0)
                self.assertIn(message, done.stderr)

    def test_income_while_the_first_wave_waits_is_a_warning(self):
        pay = {"trigger": "every", "do": [{"gain": 5}]}
        offered = level(towers=["archer"], slots=[[1, 1]])
        farm = archer(abilities=[pay]) | offered
        upgrade = {"archer": {"tower": {"upgrades": ["mint"]}}, "mint": {"tower": {}, "abilities": [pay]}}
        amber = archer(abilities=[pay | {"do": [{"gain": {"amber": 1}}]}]) | offered
        starting = {"rules": {"auto_start_first": True}}
        for patch, warnings in (
            (farm, 1),
            (offered | {"templates": upgrade}, 1),
            (level(abilities=[pay]), 1),
            (amber | {"resources": {"amber": {}}}, 1),
            (farm | {"rules": {"auto_start_first": True, "waves_wait_for": ["call"]}}, 1),
            (farm | starting, 0),
            (archer(abilities=[pay]), 0),
            (archer(abilities=[pay | {"if": [{"at_least": ["wave", 1]}]}]) | offered, 0),
            (amber | {"resources": {"amber": {"max": 5}}}, 0),
        ):
            with self.subTest(patch):
                done = run("check", small_game(patch))
                self.assertEqual(done.returncode, 0, done.stderr)
                self.assertEqual(done.stderr.count("until then this pays without end"), warnings)

    def warns(self, message, faulty, *mends):
        """The fault gets that warning, and with any one of the mends the game has none."""
        playable = merge_patch(WAVE_OF_FOES, level(towers=["archer"], slots=[[1, 1]])) | foe(motion=1)
        game = merge_patch(small_game(playable), faulty)
        self.assertRegex(run("check", game).stderr, f"warning: .*{message}")
        for mend in mends:
            self.assertEqual(run("check", merge_patch(game, mend)).stderr, "", mend)

    def test_an_enemy_that_nothing_in_its_level_can_hurt(self):
        flak = {"tower": {}, "ranged": {"range": 3, "damage": 1}}
        zap = {"trigger": "ready", "target": {"near": 3}, "do": [{"damage": 1}]}
        self.warns(
            'nothing in "field" can hurt "foe": no attack there has `flying`',
            merge_patch(foe(flying=True), archer(ranged={"targets": ["ground"]})),
            {"templates": {"flak": flak, "archer": {"tower": {"upgrades": ["flak"]}}}},
            archer(abilities=[zap]),
            foe(bounty={"lives": 0}),
        )
        self.warns("`immune` to every attack", foe(immune=["physical"]), archer(ranged={"damage": MAGIC}))

    def test_damage_that_armour_rounds_to_nothing(self):
        # floor(1 x 0.9) is 0, and floor(2 x 0.9) is 1.
        def giving(stat, amount):
            giver = foe(abilities=[{"trigger": "spawn", "do": [{"status": "odd"}]}])
            return giver | {"statuses": {"odd": {"modify": [{"stat": stat, "add": amount}]}}}

        shred = {"trigger": "ready", "target": {"near": 3}, "do": [{"damage": {"amount": 10, "shred": True}}]}
        for message in ("this hurts no enemy", 'nothing in "field" can hurt "foe": what its `armor` leaves'):
            self.warns(
                message,
                foe(armor={"physical": 0.1}),
                archer(ranged={"damage": 2}),
                archer(ranged={"damage": MAGIC}),
                archer(ranged={"damage": {"amount": 1, "pierce": 0.1}}),
                archer(output=1.5),
                archer(abilities=[shred]),
                giving("physical_armor", -0.1),
                {"rules": {"rounding": "none"}},
            )
            burning = archer(ranged={"damage": {"kind": "fire", "amount": 1}}) | {"damage_kinds": {"fire": {}}}
            self.warns(message, merge_patch(burning, foe(armor={"fire": 0.1})), giving("fire_armor", -0.1))
            self.warns(message, foe(armor={"physical": 1}) | {"rules": {"rounding": "none"}})

    def test_a_tower_that_does_nothing(self):
        post = {"templates": {"post": {"tower": {}}}}
        self.warns(
            'the tower "post" has no attack',
            merge_patch(post, level(towers=["archer", "post"])),
            {"templates": {"post": {"traits": ["ornament"]}}},
            {"templates": {"post": {"tower": {"upgrades": ["archer"]}}}},
            archer(tower={"if": [{"at_least": [{"owned": "post"}, 1]}]}),
        )

    def test_max_tiers_with_no_paths(self):
        paths = {"paths": {"far": [{"modify": [{"stat": "range", "add": 1}]}]}}
        heir = {"templates": {"longbow": {"base": "archer", "tower": paths}}}
        self.warns("`max_tiers` limits upgrade `paths`", archer(tower={"max_tiers": [1]}), archer(tower=paths), heir)

    def test_a_game_too_large_to_check_says_so(self):
        # 1,500 towers, each tried at 1,500 slots before the one that is in range, are past the 2,000,000 steps.
        for count, is_said in ((100, False), (1500, True)):
            towers = {f"t{n}": {"base": "archer"} for n in range(count)}
            slots = [[n, 50] for n in range(count)] + [[1, 1]]
            far = level(towers=list(towers), slots=slots) | {"templates": towers}
            self.assertEqual("too large to check" in run("check", small_game(far)).stderr, is_said)

    def test_an_enemy_that_a_wall_stops_for_good(self):
        self.warns(
            '"foe" has no attack, so the tower "archer" on its path stops it for good',
            archer(health=5) | level(slots=[[1, 0]]),
            foe(melee={"damage": 1}),
            foe(blocking={"capacity": 0}),
            foe(flying=True),
            level(slots=[[1, 2]]),
        )

    def test_a_tower_with_no_use_in_its_level(self):
        self.warns("nowhere to build", level(slots=None))
        self.warns('no path is in the `range` of "archer"', level(slots=[[1, 3.1]]), level(slots=[[1, 9], [1, 2]]))
        areas = level(slots=None, areas=[{"points": [[0, -3], [9, 3]]}])
        self.warns("`ground` counts only in a level with `areas`", archer(tower={"ground": ["land"]}), areas)
        self.warns("`size` counts only in a level with a `grid`", archer(tower={"size": [2, 2]}))

    def test_a_tier_that_changes_nothing(self):
        def tier(stat):
            return archer(stats={"arrows": 1}, tower={"paths": {"more": [{"modify": [{"stat": stat, "add": 1}]}]}})

        self.warns('nothing reads the counter "arrows"', tier("arrows"), archer(ranged={"count": "arrows"}))
        self.warns("a tower does not move", tier("speed"))
        self.warns("the tower has no `health`", tier("max_health"), archer(health=5))

    def test_an_attack_that_hurts_nothing(self):
        mark = {"trigger": "hit", "do": [{"gain": 1}]}
        self.warns(
            "a `damage` of 0",
            archer(ranged={"damage": 0}, abilities=[{"trigger": "spawn", "do": [{"gain": 1}]}]),
            archer(abilities=[mark]),
            {"statuses": {"greedy": {"abilities": [mark]}}},
            level(abilities=[mark | {"trigger": {"event": "damaged"}}]),
        )
        self.warns("an attack with no `damage`", archer(ranged={"damage": None}))
        splash = archer(ranged={"damage": {"radius": 1}})
        self.warns("only a splash has an `edge`", archer(ranged={"damage": {"amount": 1, "edge": 0.5}}), splash)
        self.warns("only a splash has an `edge`", ability(do=[{"damage": {"amount": 1, "edge": 0.5}}]))

    def test_an_enemy_may_be_meant_to_stand_still(self):
        templates = {"post": {"motion": 0}, "foe": {"base": "post"}}
        for patch in ({"foe": {"motion": 0}}, templates):
            self.assertNotIn("warning", run("check", small_game(WAVE_OF_FOES | {"templates": patch})).stderr)

    def test_a_soldier_may_inherit_an_enemys_bounty(self):
        templates = {"foe": {"bounty": 5}, "turncoat": {"base": "foe", "soldier": {}}}
        self.assertNotIn("warning", run("check", small_game({"templates": templates})).stderr)

    def test_a_base_may_be_incomplete(self):
        templates = {"fading": {"abilities": [{"trigger": "death", "do": ["revive"]}]}, "foe": {"base": "fading"}}
        self.assertNotIn("warning", run("check", small_game({"templates": templates})).stderr)
