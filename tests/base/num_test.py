"""Decimals against Python's exact arithmetic, with and without the compiler's 128-bit integers."""

import math
import os
import random
import subprocess
import unittest
from decimal import ROUND_HALF_UP, Decimal, getcontext
from fractions import Fraction

ONE = 10_000
LIMIT = 10**9 * ONE
MOST = 2**63 - 1
getcontext().prec = 70


def nearest(value):
    whole = math.floor(abs(Fraction(value)) + Fraction(1, 2))
    return whole if value >= 0 else -whole


ROUNDINGS = [math.floor, math.ceil, nearest]


def clamp(value, limit):
    return max(-limit, min(limit, value))


class Arithmetic(unittest.TestCase):
    def setUp(self):
        self.random = random.Random(1)

    def number(self, bits):
        """Any length of number, often next to a power of two."""
        length = self.random.randint(0, bits)
        edge = max(0, 2**length - self.random.randint(1, 2))
        return edge if self.random.random() < 0.2 else self.random.getrandbits(length)

    def signed(self, bits):
        return self.number(bits) * self.random.choice([1, -1])

    def check(self, cases):
        questions = "".join(f"{question}\n" for question in cases)
        for tool in ("base_num_tool", "base_portable_num_tool"):
            path = os.path.join(os.environ["SANDTABLE_BUILD"], "tests", tool)
            answers = subprocess.run([path], input=questions, text=True, capture_output=True, check=True).stdout
            for (question, expected), answer in zip(cases.items(), answers.split(), strict=True):
                self.assertEqual(answer, str(expected), f"{tool}: {question}")

    def test_scaling_rounds_once_and_saturates(self):
        cases = {f"scale {-MOST - 1} -1 1 0": MOST, f"scale {MOST} 2 2 1": MOST}
        for _ in range(5000):
            value, factor, divisor = self.signed(63), self.signed(63), self.number(63) or 2
            for index, rounding in enumerate(ROUNDINGS):
                exact = Fraction(value * factor, divisor)
                cases[f"scale {value} {factor} {divisor} {index}"] = clamp(rounding(exact), MOST)
        self.check(cases)

    def test_products_and_quotients(self):
        cases = {"mul 1 5000": 1, "mul -1 5000": -1, "div 1 -20000": -1}
        for _ in range(3000):
            a, b = self.signed(43), self.signed(43)
            cases[f"mul {a} {b}"] = clamp(nearest(Fraction(a * b, ONE)), LIMIT)
            cases[f"div {a} {b}"] = clamp(nearest(Fraction(a * ONE, b)), LIMIT) if b else 0
        self.check(cases)

    def test_roots_on_either_side_of_each_step(self):
        cases = {"sqrt -1": 0}
        for _ in range(3000):
            root = min(self.number(self.random.choice([32, 63])), MOST - 2) + 1
            for value in (root**2 - 1, root**2, root**2 + root, root**2 + root + 1, self.number(125)):
                down = math.isqrt(value)
                expected = [down, down + (down**2 < value), (math.isqrt(4 * value) + 1) // 2]
                for index in range(3):
                    cases[f"root {value >> 64} {value % 2**64} {index}"] = expected[index]
            cases[f"sqrt {root}"] = math.isqrt(root * ONE)
        self.check(cases)

    def test_whole_powers_are_rounded_exactly(self):
        cases = {"pow 0 0": ONE, "pow 0 -10000": 0, f"pow {ONE} {LIMIT}": ONE, f"pow 10001 {LIMIT}": LIMIT}
        for base in [*range(-30_000, 30_001, 500), *range(10_100, 12_000, 100), 1, 9999, 10 * ONE, LIMIT]:
            for exponent in range(-6, 31) if base else ():
                exact = Fraction(base, ONE) ** exponent * ONE
                cases[f"pow {base} {exponent * ONE}"] = clamp(nearest(exact), LIMIT)
        self.check(cases)

    def test_fractional_powers(self):
        cases = {"pow -10000 5000": 0, "pow 2500 25000": 313}
        for _ in range(1000):
            base, exponent = self.number(24) + 1, self.signed(15)
            exact = (Decimal(base) / ONE) ** (Decimal(exponent) / ONE) * ONE
            cases[f"pow {base} {exponent}"] = clamp(nearest(exact), LIMIT)
        self.check(cases)

    def test_text(self):
        refused = ["", ".", "-", "+.", "e5", "1e", "1e+", "1.2.3", " 1", "1 ", "0x10", "1,5", "--1", "nan", "1_0"]
        cases = {f"parse {text}": "no" for text in refused}
        most = Decimal(MOST) / ONE
        cases |= {"parse 1e99999999999999999999": most, "parse 1e-99999999999999999999": 0, "parse 0e999999999999": 0}
        texts = [".5", "5.", "+1", "0.00005", "-0.00005", "0.000049999", "5e-5", "5e-6", "0" * 90 + "1", "-0"]
        texts += [f"{self.signed(60)}.{self.number(30):05}e{self.signed(4)}" for _ in range(3000)]
        for text in texts:
            value = clamp(Decimal(text).quantize(Decimal(1) / ONE, ROUND_HALF_UP), most)
            cases[f"parse {text}"] = f"{value.normalize():f}" if value else 0
        self.check(cases)
