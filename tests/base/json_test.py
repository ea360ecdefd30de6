"""The JSON reader and writer against Python's."""

import json
import os
import random
import subprocess
import unittest

REFUSED = object()


def answers(documents):
    tool = os.path.join(os.environ["SANDTABLE_BUILD"], "tests", "base_json_tool")
    stream = b"".join(b"%d\n%s" % (len(document), document) for document in documents)
    output = subprocess.run([tool], input=stream, capture_output=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def refuse(_):
    raise ValueError


def check_text(value):
    for text in value if isinstance(value, list) else [value]:
        if isinstance(text, list):
            check_text(text)
        elif isinstance(text, str) and b"\0" in text.encode():
            raise ValueError
    return value


def strict_object(pairs):
    if len(dict(check_text([list(pair) for pair in pairs]))) != len(pairs):
        raise ValueError
    return dict(pairs)


def python_reads(document):
    """Python's verdict, tightened to refuse NaN, repeated keys, NUL and lone surrogates."""
    try:
        text = document.decode("utf-8-sig")
        return check_text(json.loads(text, parse_constant=refuse, object_pairs_hook=strict_object))
    except ValueError:
        return REFUSED


def random_text(source):
    return "".join(source.choices('ab "\\/\n\t\x01\x7fé塔\u2028\uffff😀', k=source.randrange(5)))


def random_value(source, depth=0):
    kind = source.randrange(6 if depth < 3 else 4)
    if kind == 4:
        return [random_value(source, depth + 1) for _ in range(source.randrange(4))]
    if kind == 5:
        return {random_text(source): random_value(source, depth + 2) for _ in range(source.choice([0, 2, 30]))}
    number = source.uniform(-1, 1) * 10 ** source.randint(-9, 20)
    return [source.choice([None, True, False]), int(number), number, random_text(source)][kind]


def damage(source, document):
    at = source.randrange(len(document))
    piece = source.choice([b"", bytes([source.choice(b'{}[],:"\\u0-+.eEd8 \t\r\n\0\x80\xc0\xed\xf4\xff')])])
    return document[:at] + piece + document[at + source.choice([0, 1, 1, len(document)]) :]


class Reading(unittest.TestCase):
    def test_agrees_with_python_on_sound_and_damaged_documents(self):
        source = random.Random(1)
        documents = [b"", b"\xef\xbb\xbf[1]", b'"\\ud800"', b'"\\udc00\\ud800"', b'"\xed\xa0\x80"', b'"\xc0\x80"']
        documents += [b"NaN", b"-Infinity", b"01", b"-", b"1.", b".5", b"1e5", b'"\\u0000"', b'{"a":1,"\\u0061":2}']
        for _ in range(1000):
            layout = {"ensure_ascii": source.random() < 0.5, "indent": source.choice([None, "\t"])}
            sound = json.dumps(random_value(source), **layout).encode()
            documents += [sound, *(damage(source, sound) for _ in range(8))]
        for document, answer in zip(documents, answers(documents), strict=True):
            expected = python_reads(document)
            self.assertEqual(answer.get("value", REFUSED), expected, document)
            self.assertEqual(bool(answer["problems"]), expected is REFUSED, document)
            if expected is not REFUSED:
                self.assertEqual(json.dumps(json.loads(answer["pretty"])), json.dumps(expected))

    def test_errors_name_their_cause_and_place(self):
        cases = {
            '{"é塔😀": ?}': (1, 9, "expected a value"),
            "[1,\r\n\t2,\r\n]": (3, 1, "no comma after the last"),
            '\ufeff{"a": 1, "a": 2}': (1, 10, 'repeated key "a"'),
            "[NaN]": (1, 2, "no NaN"),
            "// note\n{}": (1, 1, "no comments"),
            '{"a": [1, 2': (1, 12, "cut off"),
            "[" * 100_000: (1, 65, "limit of 64"),
        }
        for expected, answer in zip(cases.values(), answers([text.encode() for text in cases]), strict=True):
            (problem,) = answer["problems"]
            self.assertEqual((problem["line"], problem["column"]), expected[:2])
            self.assertIn(expected[2], problem["message"])

    def test_nesting_up_to_the_limit_is_read(self):
        self.assertEqual(answers([b"[" * 64 + b"]" * 64])[0]["problems"], [])
