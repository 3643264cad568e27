# SPDX-License-Identifier: MIT
"""A Puzzle ladder of Jacks, climbed with nothing but AT-SPI."""

import re
import unittest
from collections import deque

import desktop
from desktop import Reader, until

STEPS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1),
         "Up-left": (-1, -1), "Up-right": (1, -1), "Down-left": (-1, 1), "Down-right": (1, 1)}


def cell_of(words):
    """From "3 right, 2 up"."""
    counts = {way: int(count) for count, way in re.findall(r"(\d+) (\w+)", words)}
    return (counts.get("right", 0) - counts.get("left", 0),
            counts.get("down", 0) - counts.get("up", 0))


def plan(jacks, need):
    """The names of the fewest steps out and back. It keeps among the jacks, so clear of the walls."""
    xs, ys = zip((0, 0), *jacks)
    waiting = deque([((0, 0), frozenset(), [])])
    seen = set()
    while True:
        (x, y), held, route = waiting.popleft()
        if (x, y) == (0, 0) and len(held) == need:
            return route
        for name, (right, down) in STEPS.items():
            cell = (x + right, y + down)
            holding = held | {cell} if cell in jacks else held
            if (min(xs) <= cell[0] <= max(xs) and min(ys) <= cell[1] <= max(ys)
                    and len(holding) <= need and (cell, holding) not in seen):
                seen.add((cell, holding))
                waiting.append((cell, holding, route + [name]))


class Puzzle(unittest.TestCase):
    def test_a_ladder_is_finished_from_what_is_spoken(self):
        with Reader(record={"game": "jacks", "deal": 1, "pace": "puzzle"}) as reader:
            for level in range(1, 8):
                said = reader.press(reader.button("Throw"))
                jacks = {cell_of(way) for way in re.findall(r"Jack: ([^.]+)", said)}
                self.assertEqual(len(jacks), 7)
                self.assertEqual(jacks, {cell_of(thing.detail)
                                         for thing in reader.things(lambda t: t.name == "Jack")})
                need = int(re.search(r"a route to (\d)", said)[1])
                self.assertEqual(need, level)

                left = int(re.search(r"(\d+) steps left", reader.press(reader.button("Bounce")))[1])
                for name in plan(jacks, need):
                    left -= 1
                    self.assertIn(f" {left} step", reader.press(reader.button(name)))
            until(lambda: "Sevens cleared! 6,720 points. No misses." in " ".join(reader.spoken),
                  lambda: f"the win in {reader.spoken[-4:]}")


if __name__ == "__main__":
    desktop.main()
