"""What a recording must give in every later release: its events and its ending."""

import hashlib
import json
from collections import Counter

import surface


def outcome_of(recording):
    account = json.loads(surface.output_of(surface.PROGRAM, "replay", recording, "--events", "--json"))
    state, events = account["state"], account["events"]
    return {
        "outcome": state["outcome"],
        "time": state.get("tick", state.get("turn")),
        "events": dict(sorted(Counter(event["event"] for event in events).items())),
        "digest": hashlib.sha256(json.dumps(events, sort_keys=True).encode()).hexdigest()[:16],
    }
