"""Every level of every example, as each release recorded and saved it."""

import json
import os
import unittest

import played
import surface

ENVELOPE = ("format", "made_by", "revision", "fingerprint", "checksum")


def stored(suffix):
    return sorted(surface.FOLDER.glob(f"*/*/*.{suffix}"))


def missing(old, new, path=""):
    """The paths of the values in one snapshot that the other does not hold. An ability's hash may change."""
    if isinstance(old, dict) and isinstance(new, dict):
        keys = (key for key in old if path or key not in ENVELOPE)
        return [lost for key in keys for lost in missing(old[key], new.get(key), f"{path}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [lost for at, pair in enumerate(zip(old, new, strict=True)) for lost in missing(*pair, f"{path}.{at}")]
    return [] if old == new or (path.endswith(".ability") and new) else [path]


class Examples(unittest.TestCase):
    def test_a_recording_plays_to_the_same_events_and_ending(self):
        self.assertGreater(len(stored("recording")), 50)
        for path in stored("recording"):
            with self.subTest(path):
                expected = json.loads((path.parent / "endings.json").read_bytes())[path.stem]
                self.assertEqual(played.outcome_of(path), expected)

    @unittest.skipIf(os.environ.get("SANDTABLE_SANITIZE"), "Python cannot load a library built with a sanitizer")
    def test_a_snapshot_opens_whole_and_plays_on_under_the_rules_of_today(self):
        library = surface.binding()
        self.assertGreater(len(stored("snapshot")), 50)
        for path in stored("snapshot"):
            with self.subTest(path):
                game = library.Game((path.parent / f"{path.name.split('.')[0]}.json").read_bytes())
                state = game.start()
                state.load(path.read_bytes())
                saved = json.loads(state.save())
                self.assertEqual(missing(json.loads(path.read_bytes()), saved), [])
                self.assertEqual(saved["revision"], game.info["revision"])
                before = state.hash()
                if game.tick_rate:
                    state.step(100)
                else:
                    self.assertIsNone(state.send(state.legal()[0]))
                self.assertNotEqual(state.hash(), before)


if __name__ == "__main__":
    unittest.main()
