# SPDX-License-Identifier: MIT
"""The keys, by their places on a real X keyboard under other layouts and locks."""

import subprocess
import unittest

import desktop
from desktop import Reader, until

# X key codes, named after the US layout.
ZERO, FOUR, TWO, U, W, Y, Z = 19, 13, 11, 30, 25, 29, 52
CAPS_LOCK, CONTROL, KEYPAD_0, KEYPAD_4 = 66, 37, 90, 83


class Layouts(unittest.TestCase):
    def play(self, layout, zero=ZERO, four=FOUR, control_z=Z, first=()):
        subprocess.check_call(["setxkbmap", layout])
        with Reader("--game", "golf", "--deal", "1") as reader:
            reader.take_keyboard()
            for key in first:
                reader.type(key)
            for key, words in ((zero, "Turned the eight of hearts"), (four, "Played the seven"),
                               (U, "Undone"), (Y, "Redone"), (f"{CONTROL}+{control_z}", "Undone")):
                self.assertIn(words, reader.hearing(lambda: reader.type(key)))
            reader.type(f"{CONTROL}+{TWO}")
            until(lambda: reader.table.name == "Dominoes", "Ctrl+2 to work")
            for key in first:
                reader.type(key)

    def test_caps_lock(self):
        self.play("us", first=[CAPS_LOCK])

    def test_keypad_with_num_lock_off(self):
        self.play("us", zero=KEYPAD_0, four=KEYPAD_4)

    def test_azerty(self):
        self.play("fr", control_z=W)

    def test_russian(self):
        self.play("ru")


if __name__ == "__main__":
    desktop.main()
