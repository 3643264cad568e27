# SPDX-License-Identifier: MIT
"""The keys, by their places on a real X keyboard under other layouts and locks."""

import subprocess
import unittest

import desktop
from desktop import Reader, until

# X key codes, named after the US layout.
ZERO, FOUR, TWO, A, B, D, U, W, Y, Z = 19, 13, 11, 38, 56, 40, 30, 25, 29, 52
COMMA, CAPS_LOCK, CONTROL, KEYPAD_0, KEYPAD_4 = 59, 66, 37, 90, 83


def shows_preferences(reader):
    return reader.find(lambda thing: thing.name == "All games")


class Layouts(unittest.TestCase):
    def play(self, layout, zero=ZERO, four=FOUR, control_z=Z, first=()):
        subprocess.check_call(["setxkbmap", layout])
        for key in first:
            Reader.type(key)
            self.addCleanup(Reader.type, key)
        self.play_golf(zero, four, control_z)
        self.play_dominoes(four)
        self.play_jacks()

    def play_golf(self, zero, four, control_z):
        with Reader("--game", "golf", "--deal", "1") as reader:
            reader.take_keyboard()
            for key, words in ((zero, "Turned the eight of hearts"), (four, "Played the seven"),
                               (U, "Undone"), (Y, "Redone"), (f"{CONTROL}+{control_z}", "Undone")):
                self.assertIn(words, reader.hearing(lambda: reader.type(key)))
            reader.type(f"{CONTROL}+{TWO}")
            until(lambda: reader.find(lambda t: t.name == "Who is playing?"), "Ctrl+2 to work")

    def play_dominoes(self, four):
        hands = [["0-0", "0-1", "0-2", "0-3", "0-4", "0-5", "0-6"],
                 ["3-3", "1-1", "1-2", "1-3", "1-4", "1-5", "2-2"]]
        tiles = [f"{low}-{high}" for high in range(7) for low in range(high + 1)]
        boneyard = [tile for tile in tiles if tile not in hands[0] + hands[1]]
        seats = [{"player": "human"}, {"player": "heaviest"}]
        with Reader(record={"game": "dominoes", "hands": hands, "boneyard": boneyard,
                            "seats": seats, "moves": ["3-3"]}) as reader:
            reader.take_keyboard()
            reader.type(four, B, "Return")
            until(lambda: reader.find(lambda t: "0-3" in t.name and "In the line" in t.detail),
                  lambda: f"the fourth tile to be laid among {reader.things()}")
            reader.type(U)
            until(lambda: "Undone" in " ".join(reader.spoken), "U to work")

    def play_jacks(self):
        """WASD goes by place, whatever is printed there."""
        with Reader(record={"game": "jacks", "deal": 1, "pace": "puzzle"}) as reader:
            reader.take_keyboard()
            for _ in ("throw", "bounce"):
                reader.hearing(lambda: reader.type("space"))
            for key, words in ((A, "Jack: 1 right, 1 up."), (W, "Jack: 1 right."), (D, "Ring: 1 down")):
                self.assertIn(words, reader.hearing(lambda: reader.type(key)))

    def test_caps_lock(self):
        self.play("us", first=[CAPS_LOCK])

    def test_keypad_with_num_lock_off(self):
        self.play("us", zero=KEYPAD_0, four=KEYPAD_4)

    def test_azerty(self):
        self.play("fr", control_z=W)

    def test_dvorak_has_its_own_comma(self):
        subprocess.check_call(["setxkbmap", "us", "-variant", "dvorak"])
        self.addCleanup(subprocess.check_call, ["setxkbmap", "us", "-variant", ""])
        with Reader("--game", "golf", "--deal", "1") as reader:
            reader.take_keyboard()
            reader.type(f"{CONTROL}+{COMMA}")  # Ctrl+W, which does nothing
            self.assertIn("Turned", reader.hearing(lambda: reader.type(ZERO)))
            self.assertFalse(shows_preferences(reader))
            reader.type(f"{CONTROL}+{W}")
            until(lambda: shows_preferences(reader), "Ctrl+, to work")

    def test_russian(self):
        self.play("ru")


if __name__ == "__main__":
    desktop.main()
