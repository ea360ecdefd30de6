"""Seeded random defence games, on lanes and in mazes, that use every word of the ability language."""

import random

STATUSES = ["red", "green", "blue", "grey"]
ENEMIES = ["rat", "ogre", "bat"]
TOWERS = ["bow", "cannon", "keep"]
SUMMONED = [*ENEMIES, "guard", "trap", "turret", "bow"]
KINDS = ["physical", "magical", "explosion", "electric", "poison", "pure", "fire"]
PRIORITIES = ["first", "last", "strongest", "weakest", "closest"]
FLAGS = ["held", "disarmed", "silenced", "stunned", "concealed", "invincible", "unblockable"]
MODIFIABLE = [
    "max_health",
    "speed",
    "range",
    "cooldown",
    "melee_cooldown",
    "output",
    "damage",
    "physical_armor",
    "magical_armor",
    "poison_armor",
    "incoming",
    "magical_incoming",
    "evasion",
    "melee_evasion",
    "bounty",
    "charges",
    "fire_armor",
    "morale",
]
WRITABLE = [*MODIFIABLE, "health", "xp"]
READABLE = [*WRITABLE, "remaining", "level", "invested", "age", "x", "y"]
OF_STATE = ["gold", "lives", "wave", "kills", "leaks", "stars", "tick", "seconds"]
EVENTS = [
    "spawned",
    "removed",
    "damaged",
    "died",
    "leaked",
    "fell",
    "returned",
    "healed",
    "status_added",
    "status_removed",
    "signal",
    "gold_changed",
    "wave_started",
    "wave_cleared",
    "tier_bought",
    "tower_built",
    "tower_sold",
    "projectile_hit",
    "engaged",
    "displaced",
    "armed",
    "spell_cast",
]
TIMED = ["every", "ongoing", "event"]
OF_UNITS = [*TIMED, "ready", "spawn", "hit", "kill", "activate"]
MORTAL = ["hurt", "death"]
FAR, MOST = 100_000, 1_000_000_000


class Maker:
    """One game. Every fourth has numbers at the limits among its ordinary ones."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.is_extreme = seed % 4 == 3
        self.ids = 0

    def one(self, *choices):
        return self.random.choice(choices)

    def some(self, make, low, high):
        return [make() for _ in range(self.random.randint(low, high))]

    def maybe(self, odds, **fields):
        return {key: value for key, value in fields.items() if self.random.random() < odds}

    def size(self, low, high, limit=None):
        if limit and self.is_extreme and self.random.random() < 0.2:
            return limit
        return round(self.random.uniform(low, high), self.one(0, 1, 4)) or low

    def whole(self, low, high, limit=None):
        return int(self.size(low, high, limit))

    def word(self, makers):
        name = self.one(*makers)
        return {name: makers[name]()} if makers[name] else name

    def stat(self):
        whose = self.one("", "", "self.", "target.", "owner.", "triggerer.", "event.", "state.")
        return whose + self.one(*(OF_STATE if whose == "state." else READABLE))

    def expressions(self, depth):
        def operand():
            return self.number(0, 3, MOST, depth + 1)

        return (
            dict.fromkeys(["rank", "wave", "rolled", "value", "hop"])
            | dict.fromkeys(["add", "sub", "mul", "div", "min", "max", "pow"], lambda: self.some(operand, 2, 3))
            | dict.fromkeys(["floor", "ceil", "round"], operand)
            | {
                "stat": lambda: self.one(self.stat(), self.stat(), "event.value"),
                "count": lambda: {"target": self.word(self.targets()), "where": self.some(self.simple_condition, 0, 1)},
                "status_value": lambda: {"id": self.one(*STATUSES)},
                "tier": lambda: "power",
                "owned": lambda: self.one(*TOWERS),
            }
            | dict.fromkeys(["sum", "least", "greatest"], lambda: {"of": "target.health", "target": "all"})
        )

    def number(self, low, high, limit=None, depth=0):
        if depth > 1 or self.random.random() < 0.7:
            return self.size(low, high, limit)
        return self.one({"stat": self.stat()}, self.word(self.expressions(depth)))

    def count(self, most):
        return self.one(self.whole(1, most), {"min": [most, self.number(1, most)]})

    def simple_conditions(self):
        bare = [
            "self",
            "ally",
            "enemy",
            "damaged",
            "tower",
            "soldier",
            "hero",
            "flying",
            "ground",
            "engaged",
            "victim",
            "vacant",
        ]
        return dict.fromkeys(bare) | {
            "trait": lambda: "beast",
            "template": lambda: self.one(*SUMMONED),
            "status": lambda: self.one(*STATUSES),
        }

    def simple_condition(self):
        return self.one("enemy", self.word(self.simple_conditions()))

    def conditions(self):
        comparisons = ["at_least", "at_most", "above", "below", "equals"]
        return (
            self.simple_conditions()
            | dict.fromkeys(["not", "bots_only"], self.simple_condition)
            | dict.fromkeys(["any", "all", "triggerer"], lambda: self.some(self.simple_condition, 1, 2))
            | dict.fromkeys(comparisons, lambda: [self.stat(), self.number(0, 9, MOST)])
        )

    def condition(self):
        return self.one("enemy", self.word(self.conditions()))

    def targets(self):
        bare = dict.fromkeys(["self", "triggerer", "all", "victim", "chosen", "owner"])
        return bare | dict.fromkeys(["near", "bodies", "lane"], lambda: self.size(1, 4, FAR))

    def picks(self):
        delay = self.one(0, 0.3)
        return (
            {"all": None, "beam": lambda: self.number(0, 2, FAR)}
            | dict.fromkeys(["first", "random", "priority", "nearest"], lambda: self.count(3))
            | dict.fromkeys(["highest", "lowest"], self.stat)
            | {"chain": lambda: {"count": self.count(4), "jump": self.number(0, 3, FAR), "delay": delay}}
        )

    def damage(self):
        least = self.size(0, 9, MOST)
        return (
            {"kind": self.one(*KINDS), "min": self.one(least, self.number(0, 0)), "max": min(least + 3, MOST)}
            | self.maybe(0.3, radius=self.number(0, 2, FAR), pierce=self.number(0, 1), edge=self.number(0, 1))
            | {"falloff": self.one("constant", "endpoints", "rolled")}
            | self.maybe(0.15, **{self.one("execute", "despawn", "shred", "non_lethal"): True})
        )

    def price(self):
        return self.one(self.whole(1, 30), {"gold": self.whole(0, 30), "wood": self.whole(0, 3)})

    def effects(self):
        def changes():
            name = self.one(*WRITABLE, "state.gold", "state.lives", "self.charges", "owner.output")
            return {name: self.number(-2, 4, MOST)}

        def summon():
            fields = {"template": self.one(*SUMMONED), "count": self.count(2), "limit": self.whole(1, 2)}
            fields |= self.maybe(0.3, flight=self.number(0, 1), delay=self.number(0, 1), overflow=True)
            fields |= self.maybe(0.5, spread=self.number(0, 2, FAR), reach=self.number(0, 9, FAR))
            return fields | {"lifetime": self.size(1, 4)}

        return {
            "damage": self.damage,
            "heal": lambda: self.number(0, 9, MOST),
            "status": lambda: {"id": self.one(*STATUSES), "duration": self.number(0.1, 3), "value": self.number(0, 2)},
            "remove_status": lambda: self.one(*STATUSES),
            "summon": summon,
            "destroy": None,
            "revive": lambda: {"delay": self.number(0, 2), "health": self.number(0, 1)},
            "knockback": lambda: self.number(-1, 3, FAR),
            "teleport": lambda: self.number(0, 1),
            "roll": lambda: self.count(6),
            "add": changes,
            "set": changes,
            "gain": self.price,
            "spend": self.price,
            "win": None,
            "lose": None,
            "end": None,
            "signal": lambda: {"id": "ping", "value": self.number(0, 5, MOST)},
        }

    def effect(self):
        # An ending is rare, or few games would last long enough to test anything.
        rare = () if self.whole(0, 40) == 0 else ("win", "lose", "end")
        effects = {name: make for name, make in self.effects().items() if name not in rare}
        return self.word(self.one(effects, effects, {name: effects[name] for name in ("damage", "status")}))

    def deed(self, depth=0):
        fields = {"target": self.one({"near": 3}, self.word(self.targets())), "do": self.some(self.effect, 1, 2)}
        fields |= self.maybe(0.4, where=[self.condition()], pick=self.word(self.picks()))
        fields |= self.maybe(0.15, chance=self.number(0, 1), repeat=self.count(3), **{"if": [self.condition()]})
        fields |= self.maybe(0.15, delay=self.number(0, 1), scatter=self.number(0, 2, FAR), at=[self.point()])
        return fields | ({"then": [self.deed(depth + 1)]} if depth < 2 and self.random.random() < 0.2 else {})

    def ability(self, triggers, is_own=True, has_ranks=False):
        self.ids += 1
        trigger = self.one(*triggers)
        if trigger == "ongoing":
            return {"trigger": trigger, "target": {"near": 2}, "do": [{"status": self.one(*STATUSES[1:])}]}
        fields = self.deed() | {"id": f"a{self.ids}"}
        fields["trigger"] = {"event": self.one(*EVENTS)} if trigger == "event" else trigger
        if trigger == "every" or (is_own and trigger in ("ready", "event", "activate")):
            fields["cooldown"] = {"max": [0.5, self.number(0.5, 3)]}
        return fields | (self.maybe(0.3, ranks=[{"price": 5}, {"price": 9, "level": 2}]) if has_ranks else {})

    def abilities(self, *triggers, **options):
        return {"abilities": self.some(lambda: self.ability(triggers, **options), 0, 2)}

    def modifiers(self):
        def modifier():
            stat = self.one("speed", "range", self.one(*MODIFIABLE))
            return {"stat": stat, self.one("set", "add", "mul", "min", "max"): self.number(0, 3, MOST)}

        return self.some(modifier, 0, 2)

    def status(self, stacks):
        return (
            {"modify": self.modifiers(), "stack": self.one(*stacks)}
            | self.maybe(0.12, shield=self.number(1, 9, MOST), **dict.fromkeys(FLAGS, True))
            | self.abilities("every", "ongoing", "hit", "kill", "leak", *MORTAL, is_own=False)
        )

    def attack(self):
        timing = {"cooldown": self.one(self.size(0.2, 2), self.size(0.01, 0.2))} | self.maybe(
            0.3, windup=self.size(0, 1)
        )
        conditions = self.maybe(0.15, where=[self.condition()], **{"if": [self.condition()]})
        return timing | conditions | {"damage": self.damage(), "on_hit": self.some(self.effect, 0, 1)}

    def ranged(self):
        volley = self.maybe(0.35, shots=2, count=self.count(3), spread=self.one(40, 360), hits=self.count(3))
        volley |= self.maybe(0.5, projectile="shot", offset=self.point())
        beam = {"beam": {"ramp": self.size(0, 2, 1000)} | self.maybe(0.5, duration=1, rest=0.5)}
        aim = self.maybe(0.3, min_range=1, targets=["ground"], direction=self.point(), width=self.size(1, 4, FAR))
        return self.attack() | {"range": self.size(1, 5, FAR)} | aim | self.one(volley, volley, volley, beam)

    def motion(self):
        ways = self.maybe(0.5, direction=self.point(), toward=self.one("owner", "enemy"), keep=self.size(0, 1, FAR))
        return {"motion": {"speed": self.size(0.5, 3, FAR)} | ways}

    def body(self):
        armor = self.maybe(0.3, physical=0.3, magical=1, fire=-0.5, incoming=self.size(0, 2, 1000))
        return {
            "health": self.size(5, 80, MOST),
            "motion": self.size(0.5, 3, FAR),
            "armor": armor,
            "stats": {"charges": 1},
        } | self.maybe(
            0.3, melee=self.attack(), ranged=self.ranged(), evasion=0.3, melee_evasion=0.3, immune=["poison", "red"]
        )

    def enemy(self):
        extras = self.maybe(0.3, flying=True, traits=["beast"], blocking={"capacity": self.whole(0, 3)})
        bounty = {"bounty": {"gold": self.whole(0, 20, MOST), "wood": self.whole(0, 2)}}
        return self.body() | extras | bounty | self.abilities(*OF_UNITS, *MORTAL, "death", "leak")

    def tower(self, size):
        cost = self.price()
        tower = {"cost": cost, "upgrades": [self.one(*TOWERS)], "priority": self.one(*PRIORITIES), "size": size}
        tower["paths"] = {"power": [{"cost": 5, "modify": [{"stat": self.one(*MODIFIABLE), "add": 1}]}]}
        tower["paths"]["knack"] = [{"cost": self.price(), "modify": [{"stat": self.one(*MODIFIABLE), "mul": 0.5}]}] * 2
        tower |= self.maybe(0.3, max_tiers=[2], limit=2, recharge=self.size(0, 3))
        tower |= self.maybe(0.2, **{"if": [self.simple_condition()]})
        parts = self.maybe(0.8, ranged=self.ranged()) | self.maybe(0.3, barracks=self.barracks())
        parts |= self.maybe(0.4, attacks=[self.ranged()], health=self.size(5, 40, MOST), blocking={"contact": 2})
        return {"tower": tower, "output": self.size(1, 2, 1000)} | parts | self.abilities(*OF_UNITS, has_ranks=True)

    def barracks(self):
        follow = self.maybe(0.5, follow=True)
        return {"soldier": self.one("guard", "squire"), "count": self.whole(1, 3), "respawn": self.size(0, 3)} | follow

    def templates(self):
        size = self.one([1, 1], [1, 1], [2, 1], [2, 2])
        flight = {"flight": self.one("homing", "straight", "ballistic", "free", "free"), "speed": self.size(1, 12, FAR)}
        hero = {"respawn": 2, "skills": self.one("auto", "points"), "growth": [{"xp": 9, "modify": self.modifiers()}]}
        spell = {"cooldown": self.size(1, 5), "aim": self.one("lane", "anywhere", "none")}
        return (
            {name: self.enemy() for name in ENEMIES}
            | {name: self.tower(size) for name in TOWERS}
            | {name: self.body() | {"soldier": {}} | self.abilities(*OF_UNITS, *MORTAL) for name in ("guard", "squire")}
            | {
                "knight": self.body()
                | {"soldier": {}, "hero": hero}
                | self.maybe(0.4, barracks=self.barracks())
                | self.abilities(*OF_UNITS, *MORTAL, has_ranks=True),
                "shot": {"projectile": flight | self.maybe(0.5, lead=True)} | self.abilities("hit", "spawn", "land"),
                "trap": self.abilities("ready", "every", "spawn", "ongoing"),
                "turret": {"ranged": self.ranged()} | self.motion(),
                "storm": {"spell": spell, "abilities": [self.ability(["cast"])]},
            }
        )

    def point(self):
        return [self.one(-1, 1) * self.size(0, 5, FAR) for _ in "xy"]

    def lanes(self):
        joint = [0.5, 7]
        main = {"points": [*self.some(self.point, 1, 3), joint], "next": "side"}
        side = {"points": [joint, *self.some(self.point, 1, 3)]}
        main |= self.maybe(0.3, curve=True, lanes=2)
        areas = [{"points": [[-6, -6], [6, 8]]}, {"ground": "none", "points": [[0, 0], [3, 1], [1, 3]]}]
        places = self.one({"areas": areas}, *[{"slots": self.some(self.point, 2, 6)}] * 2)
        return {"paths": {"main": main, "side": side}} | places

    def maze(self):
        def row(symbols):
            return "." + "".join(self.one(*symbols) for _ in range(6)) + "."

        rows = [row("...=~"), *self.some(lambda: row("....=~+#"), 3, 5)]
        main = {"from": [0, 2], "to": [[7, 3], [7, 0]]}
        grid = {"rows": rows, "diagonal": self.one(True, False)}
        return {"grid": grid, "paths": {"main": main, "side": {"from": [7, 1], "to": [[0, 3]]}}}

    def wave(self):
        def spawn():
            run = {"template": self.one(*ENEMIES), "count": self.count(4), "interval": self.size(0, 1.5)}
            return run | self.maybe(0.3, modify=self.modifiers(), gap=self.size(0, 2))

        def group():
            way = self.one({"path": "main"}, {"path": "side"}, {"paths": ["main", "side"]})
            return way | {"delay": self.size(0, 2), "spawns": self.some(spawn, 1, 2)}

        timing = {"call_delay": self.size(0, 2), "auto_delay": self.size(0, 5)}
        timing |= self.maybe(0.3, waits_for="clear", reward=self.whole(0, 20))
        return timing | {"early_gold_per_second": self.size(0, 3, MOST), "groups": self.some(group, 1, 2)}

    def level(self):
        return (
            self.one(self.lanes, self.maze)()
            | {"gold": self.whole(50, 200, MOST), "lives": self.whole(5, 40, MOST), "towers": TOWERS}
            | {"waves": self.some(self.wave, 1, 3)}
            | self.maybe(0.5, heroes=["knight"], spells=["storm"], repeat_from=1, score=self.number(0, 9))
            | self.maybe(0.2, seats=2, offers={"count": 2, "repeats": True, "reroll": 3})
            | self.maybe(0.15, win={"if": [{"at_least": ["wood", 12]}]})
            | self.abilities(*TIMED, "ready", "spawn", "activate")
        )

    def game(self):
        rules = {
            "tick_rate": self.one(1, 1000, 7) if self.is_extreme else self.one(5, 10, 30),
            "range_y_scale": self.one(0.5, 0.8, 1, 2),
            "auto_start_first": True,
            "max_seconds": 30,
            "rounding": self.one("whole", "whole", "none"),
        }
        stacks = ["refresh", "separate", "strongest"]
        return {
            "format": 1,
            "ruleset": "defense",
            "rules": rules | self.maybe(0.5, sell_seconds=1, early_call_cuts_spells=True, leak_bounty_share=0.5),
            "resources": {"wood": {"start": 6, "max": 12} | self.maybe(0.5, income=self.one(0.4, -1, 2))},
            "damage_kinds": {"fire": {}},
            "stats": {"morale": {"start": 2, "min": 0, "max": 5}},
            "terrain": {"~": {"cost": 3}, "+": {"cost": 0.5}},
            "statuses": {name: self.status(["add"] if name == "red" else stacks) for name in STATUSES},
            "templates": self.templates(),
            "levels": {"field": self.level()},
        }
