#!/usr/bin/env python3
"""Legends of Code and Magic 1.2, written as content and checked against games that its referee played.

usage: locm.py game               prints the game, with one level of two random 30-card decks, and trained weights
       locm.py untrained          prints it without the weights
       locm.py check TRACES.gz    replays the referee's games; exits 1 on any difference

The card list is $SANDTABLE_SHARED/data/locm/cardlist.txt, and the library is in $SANDTABLE_BUILD; by default these
are ../shared and build. locm_weights.json is the member "weights" of a report of this, on the untrained game:

    sandtable train GAME --games 40000 --json
"""

import ctypes
import gzip
import json
import os
import sys
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
Content = dict[str, Any]

KEYWORDS = {"B": "trample", "C": "charge", "D": "drain", "G": "protection", "L": "deathtouch", "W": "shell"}
ITEM_TARGETS = {"itemGreen": ["ally", "character"], "itemRed": ["enemy", "character"], "itemBlue": ["enemy"]}
DECK_SIZE = 30
START_HAND = 5  # the first player's four, and the first draw that a Sandtable duel skips
RUNE_STEP = 5
FACE = -1

AT_A_RUNE = [{"at_most": ["health", "rune"]}, {"above": ["rune", 0]}]

RULES = {
    "health": 30,
    "max_health": 1_000_000_000,
    "mana_max": 12,
    "columns": 3,
    "rows": 2,
    "reach": "row",
    "start_hand": START_HAND,
    "hand_max": 8,
    "last_draw_turn": 100,
    "both_dead": "active_wins",
    "stats": {"rune": 25},
    "abilities": ["break_rune", "run_dry"],
}

ABILITIES = {
    # `where` repeats `if`, as two hits from one card queue this twice.
    "break_rune": {
        "trigger": "after_damage",
        "if": AT_A_RUNE,
        "where": AT_A_RUNE,
        "do": [{"add": {"extra_draw": 1, "rune": -RUNE_STEP}}],
        "then": ["break_rune"],
    },
    "run_dry": {
        "trigger": {"event": "draw_failed"},
        "if": ["own_turn"],
        "do": [{"set": {"health": "rune", "rune": {"max": [0, {"sub": ["rune", RUNE_STEP]}]}}}],
    },
}

STATUSES = {
    "charge": {"haste": True, "ai_value": 0.1},
    "drain": {"drain": True, "ai_value": 0.4},
    "bonus_mana": {
        "abilities": [
            {"trigger": "turn_start", "if": ["own_turn"], "do": [{"mana": 1}]},
            {
                "trigger": "turn_end",
                "if": ["own_turn", {"equals": ["mana", 0]}],
                "do": [{"remove_status": "bonus_mana"}],
            },
        ]
    },
}
SEAT_EXTRAS: list[Content] = [{}, {"statuses": ["bonus_mana"]}]


@dataclass
class Card:
    number: int
    name: str
    kind: str
    cost: int
    attack: int
    defense: int
    keywords: list[str]
    own_health: int
    opponent_health: int
    draw: int


def read_cards() -> list[Card]:
    shared = Path(os.environ.get("SANDTABLE_SHARED") or ROOT.parent / "shared")
    cards = []
    for line in (shared / "data/locm/cardlist.txt").read_text(encoding="utf-8-sig").splitlines():
        if not line.strip():
            continue
        number, name, kind, cost, attack, defense, keys, own, other, draw = map(str.strip, line.split(";")[:10])
        keywords = [status for letter, status in KEYWORDS.items() if letter in keys]
        numbers = int(cost), int(attack), int(defense)
        cards.append(Card(int(number), name, kind, *numbers, keywords, int(own), int(other), int(draw)))
    return cards


def health_change(amount: int) -> list[Content]:
    return [{"heal": amount} if amount > 0 else {"damage": -amount}] if amount else []


def effects_on_target(card: Card) -> list[Content]:
    if card.kind == "itemGreen":
        gains = {stat: amount for stat, amount in (("attack", card.attack), ("health", card.defense)) if amount}
        boost: list[Content] = [{"add": gains}] if gains else []
        return boost + [{"status": keyword} for keyword in card.keywords]
    effects: list[Content] = [{"remove_status": card.keywords}] if card.keywords else []
    if card.attack:
        effects.append({"set": {"attack": {"max": [0, {"add": ["target.attack", card.attack]}]}}})
    return effects + health_change(card.defense)


def effects_on_seats(card: Card) -> list[Content]:
    """They are part of the one ability, so that they all happen before anyone loses."""
    own = health_change(card.own_health) + ([{"add": {"extra_draw": card.draw}}] if card.draw else [])
    sides = (("owner", own), ("opponent", health_change(card.opponent_health)))
    return [{"target": target, "do": effects} for target, effects in sides if effects]


def template_of(card: Card) -> Content:
    template: Content = {"name": card.name, "cost": card.cost}
    parts = effects_on_seats(card)
    if card.kind == "creature":
        template |= {"attack": card.attack, "health": card.defense, "statuses": card.keywords}
    else:
        template["type"] = "spell"
        parts.insert(0, {"target": "chosen", "where": ITEM_TARGETS[card.kind], "do": effects_on_target(card)})
    if parts:
        effects = parts[0]["do"] + [{"also": part} for part in parts[1:]]
        template["abilities"] = [{"trigger": "play", **parts[0], "do": effects}]
    return template


def template_id(number: int) -> str:
    return f"card_{number}"


def game_with(levels: Content) -> Content:
    return {
        "format": 1,
        "ruleset": "cards",
        "rules": RULES,
        "abilities": ABILITIES,
        "statuses": STATUSES,
        "templates": {template_id(card.number): template_of(card) for card in read_cards()},
        "decks": {"any": {"random": DECK_SIZE}},
        "levels": levels,
    }


def untrained_game() -> Content:
    return game_with({"duel": {"seats": [{"deck": "any", **extras} for extras in SEAT_EXTRAS], "first": 0}})


def game() -> Content:
    weights = json.loads(Path(__file__).with_name("locm_weights.json").read_text(encoding="utf-8"))
    return untrained_game() | {"weights": {"default": weights}}


@dataclass
class Trace:
    name: str
    decks: list[list[int]]
    steps: list[str]
    winner: int


def read_traces(lines: Iterable[str]) -> Iterator[Trace]:
    trace = None
    for line in filter(None, map(str.strip, lines)):
        word, _, rest = line.partition(" ")
        if (word == "GAME") != (trace is None):
            raise ValueError(f"out of place: {line}")
        if trace is None:
            trace = Trace(line, [], [], -1)
        elif word == "DECK":
            trace.decks.append([int(number) for number in rest.split()])
        elif word == "WINNER":
            trace.winner = int(rest)
            if [len(deck) for deck in trace.decks] != [DECK_SIZE, DECK_SIZE]:
                raise ValueError(f"{trace.name} does not have two decks of {DECK_SIZE} cards")
            yield trace
            trace = None
        else:
            trace.steps.append(line)
    if trace:
        raise ValueError(f"{trace.name} has no end")


def position_of(trace: Trace) -> Content:
    """The game just after the referee's first TURN."""
    sides = []
    for seat, deck in enumerate(trace.decks):
        cards = [template_id(number) for number in deck]
        sides.append({"mana": 1 - seat, "hand": cards[:START_HAND], "deck": cards[START_HAND:], **SEAT_EXTRAS[seat]})
    return {"position": sides}


def our_id(referee_id: int) -> int:
    """The two seats come first, and then each one's cards in draw order."""
    index, seat = divmod(referee_id - 1, 2)
    return 3 + seat * DECK_SIZE + index


class Options(ctypes.Structure):
    _fields_ = (("seed", ctypes.c_uint64), ("level", ctypes.c_uint32), ("no_events", ctypes.c_uint32))


class Engine:
    """As much of the public C interface as a replay needs."""

    ALL_SEEING = -1
    COMMAND_SIZE = 64

    def __init__(self, pack: Content) -> None:
        build = Path(os.environ.get("SANDTABLE_BUILD") or ROOT / "build")
        self.library = ctypes.CDLL(str(build / "libsandtable.so"))
        self.library.sand_buffer_new.restype = ctypes.c_void_p
        self.library.sand_buffer_data.restype = ctypes.c_char_p
        self.buffer = ctypes.c_void_p(self.library.sand_buffer_new(None))
        self.game, self.state = ctypes.c_void_p(), ctypes.c_void_p()
        text = json.dumps(pack).encode()
        self.call("game_new", None, text, ctypes.c_size_t(len(text)), ctypes.byref(self.game), self.buffer)

    def text(self) -> str:
        return str(self.library.sand_buffer_data(self.buffer, None).decode())

    def call(self, name: str, *arguments: object) -> int:
        result: int = getattr(self.library, f"sand_{name}")(*arguments)
        if result < 0:
            raise ValueError(f"sand_{name} failed with {result}: {self.text()[:300]}")
        return result

    def start(self, level: str) -> None:
        self.library.sand_state_free(self.state)
        options = Options(1, self.call("game_word", self.game, level.encode()), 1)
        size = ctypes.c_size_t(ctypes.sizeof(options))
        self.call("state_new", self.game, ctypes.byref(options), size, ctypes.byref(self.state))

    def send(self, command: Content) -> bool:
        text, parsed = json.dumps(command).encode(), ctypes.create_string_buffer(self.COMMAND_SIZE)
        length, size = ctypes.c_size_t(len(text)), ctypes.c_size_t(self.COMMAND_SIZE)
        self.call("command_parse", self.state, self.ALL_SEEING, text, length, parsed, size, self.buffer)
        return self.call("send", self.state, parsed, size) == 0

    def legal_count(self, seat: int) -> int:
        return self.call("legal", self.state, seat, None, 0, ctypes.c_size_t(self.COMMAND_SIZE))

    def view(self) -> Content:
        """Both boards, both seats and no more than the hand of the first, which keeps the JSON small."""
        self.call("query", self.state, 0, b"state", None, self.buffer)
        view: Content = json.loads(self.text())
        return view


def board_of(view: Content, seat: int) -> list[Content]:
    return [card for card in view["entities"] if card.get("zone") == "board" and card["seat"] == seat]


def command_of(action: str, view: Content) -> Content:
    word, *numbers = action.split()
    if word == "TURN":
        return {"do": "end_turn"}
    entity, second = map(int, numbers)
    if word == "SUMMON":
        taken = [card["slot"] for card in board_of(view, view["seat"])]
        column = next(column for column in range(len(taken) + 1) if [column, second] not in taken)
        return {"do": "play", "entity": our_id(entity), "slot": [column, second]}
    target = f"seat{1 - view['seat']}" if second == FACE else our_id(second)
    return {"do": {"USE": "play", "ATTACK": "attack"}[word], "entity": our_id(entity), "target": target}


def our_facts(view: Content, legal_count: int) -> Content:
    facts = {"mana": view["entities"][view["seat"]]["mana"], "legal commands": legal_count}
    for seat, player in enumerate(view["entities"][:2]):
        board = []
        for card in board_of(view, seat):
            held = [status["id"] for status in card["statuses"]]
            keys = "".join(letter if status in held else "-" for letter, status in KEYWORDS.items())
            board.append((card["id"], card["slot"][1], card["attack"], card["health"], keys))
        numbers = player["health"], player["stats"]["rune"], player["hand"], player["deck"], player["extra_draw"] + 1
        facts |= player_facts(seat, numbers, board)
    return facts


def player_facts(seat: int, numbers: Iterable[int], board: list[Any]) -> Content:
    names = "health", "rune", "hand", "deck", "next draw", "board"
    return {f"{name} of seat {seat}": value for name, value in zip(names, [*numbers, sorted(board)], strict=True)}


def referee_facts(turn: str, players: list[str]) -> Content:
    mana, legal_count = map(int, turn.split())
    facts = {"mana": mana, "legal commands": legal_count}
    for seat, player in enumerate(players):
        words = player.split()
        board = []
        for creature in words[5:]:
            referee_id, lane, attack, defense, keys = creature.split(":")
            board.append((our_id(int(referee_id)), int(lane), int(attack), int(defense), keys))
        facts |= player_facts(seat, map(int, words[:5]), board)
    return facts


def differences(ours: Content, theirs: Content, decided: bool) -> list[str]:
    """A decided game has no legal commands, and breaks no more runes; the referee goes on counting both."""
    moot = ("legal", "rune", "next draw") if decided else ()
    names = [name for name in ours if not name.startswith(moot) and ours[name] != theirs.get(name)]
    return [f"{name} is {ours[name]}, and the referee has {theirs.get(name)}" for name in names]


def replay(engine: Engine, trace: Trace) -> str | None:
    """The first difference, if there is one."""
    view = engine.view()
    for number, step in enumerate(trace.steps):
        action, turn, *players = map(str.strip, step.split("|"))
        if number == 0 and action != "TURN":
            return "it does not start with TURN"
        if number and not engine.send(command_of(action, view)):
            return f"step {number}, {action}, is refused"
        view = engine.view()
        ours = our_facts(view, engine.legal_count(view["seat"]))
        if found := differences(ours, referee_facts(turn, players), view["outcome"] != "playing"):
            return f"after step {number}, {action}: {'; '.join(found)}"
    if view["outcome"] != {0: "victory", 1: "defeat"}.get(trace.winner):
        return f"the outcome for seat 0 is {view['outcome']}, and the referee's winner is {trace.winner}"
    return None


def check(path: str) -> int:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        traces = list(read_traces(lines))
    if not traces:
        raise ValueError("there are no games to check")
    engine = Engine(game_with({f"game_{index}": position_of(trace) for index, trace in enumerate(traces)}))
    mismatches = 0
    for index, trace in enumerate(traces):
        engine.start(f"game_{index}")
        if difference := replay(engine, trace):
            mismatches += 1
            print(f"{trace.name}: {difference}")
    print(f"{len(traces)} games, {sum(len(trace.steps) for trace in traces)} actions, {mismatches} mismatches")
    return 1 if mismatches else 0


def main(arguments: list[str]) -> int:
    try:
        if arguments in (["game"], ["untrained"]):
            print(json.dumps(game() if arguments == ["game"] else untrained_game(), indent=1))
            return 0
        if len(arguments) == 2 and arguments[0] == "check":
            return check(arguments[1])
    except (OSError, EOFError, ValueError, KeyError, zlib.error) as error:
        print(f"locm.py: {error}", file=sys.stderr)
        return 1
    print(__doc__, file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
