"""What a default playtest must say of each planted game, for the tests beside this file and for bench/verdicts.py.

Each row of an expected.yaml names a `game` in its folder and a `level`, and may have:
  finds     a finding with one of these codes names a planted piece (for `combo` and `loop`, all of them)
  each      true if every planted piece needs such a finding, and not just one of them
  best      the best strategy wins at least this share, and again when greedy follows it on other seeds
  typical   the default bot wins at least this share
  planted   no finding calls these weak
  plain     no finding calls these weak or strong
  quick     `make test` plays it too
  costly    it is played only with SANDTABLE_SLOW=all
"""

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml

Document = dict[str, Any]
Playtest = Callable[..., Document]  # takes a game and options, and gives the report of the row's level

HERE = Path(__file__).resolve().parent
WEAK = {"weak_card", "never_played", "never_used", "poor_value", "never_built", "never_upgraded", "never_cast"}
STRONG = {"strong_card", "bargain", "dominant", "combo"}
OF_A_GROUP = {"combo", "loop"}


def rows(*folders: str) -> list[Document]:
    """Each gains the `path` of its game."""
    return [
        row | {"path": HERE / folder / f"{row['game']}.yaml"}
        for folder in folders
        for row in yaml.safe_load((HERE / folder / "expected.yaml").read_text())
        if not row.get("costly") or os.environ.get("SANDTABLE_SLOW") == "all"
    ]


def game_of(row: Document) -> Document:
    return dict(yaml.safe_load(row["path"].read_text()))


def wrong_findings(row: Document, findings: list[Document]) -> Iterator[str]:
    planted, plain = set(row.get("planted", [])), set(row.get("plain", []))
    caught: set[str] = set()
    for finding in findings:
        code, named = finding["code"], set(finding["pieces"])
        slanders = code in WEAK and named & planted or code in WEAK | STRONG and named & plain
        if slanders or code == "never_won" and "best" in row:
            yield f"wrongly says: {finding['text']}"
        if code in row.get("finds", []) and (code not in OF_A_GROUP or planted <= named):
            caught |= planted & named
    if "finds" in row and (caught != planted if row.get("each") else not caught):
        said = [finding["text"] for finding in findings]
        yield f"no {' or '.join(row['finds'])} finding for {', '.join(sorted(planted - caught))} in {said}"


def wrong_verdicts(row: Document, report: Document, playtest: Playtest) -> Iterator[str]:
    """All that is wrong with the report of the row's level."""
    yield from wrong_findings(row, report["findings"])
    if report["win_rate"]["estimate"] < row.get("typical", 0):
        yield f"typical play wins {report['win_rate']['estimate']:.0%}"
    if "best" in row:
        game = game_of(row) | {"strategies": {"found": report["best"]["strategy"]}}
        again = playtest(game, "--bot", "greedy:strategy=found", "--games", "40", "--seed", "880001")
        rate = min(report["best"]["win_rate"]["estimate"], again["win_rate"]["estimate"])
        if rate < row["best"]:
            yield f"the best strategy wins {rate:.0%}"
