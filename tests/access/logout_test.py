# SPDX-License-Identifier: MIT
"""The game, when it is ended by a signal, as at logout."""

import signal
import subprocess
import unittest

import desktop
from desktop import Reader, until


def geometry(reader):
    return subprocess.check_output(["xdotool", "getwindowgeometry", reader.window()], text=True)


class Logout(unittest.TestCase):
    def end_by(self, number, keys=()):
        reader = Reader("--game", "golf")
        with reader:
            reader.take_keyboard()
            reader.hearing(lambda: reader.type("0"))
            subprocess.check_call(["xdotool", "windowmove", reader.window(), "70", "60",
                                   "windowsize", reader.window(), "1010", "650"])
            until(lambda: reader.table.queryComponent().getSize()[0] == 1010, "the new size")
            if keys:
                reader.type(*keys)
                until(lambda: reader.program.childCount > 1, "the dialog")
            reader.process.send_signal(number)
            self.assertEqual(reader.process.wait(desktop.PATIENCE), -number)
        with reader:
            self.assertRegex(geometry(reader), r"Position: 70,60 .*\s+Geometry: 1010x650")
            reader.take_keyboard()
            self.assertIn("Undone", reader.hearing(lambda: reader.type("u")))

    def test_the_windows_place_and_the_game_are_kept(self):
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            # The game leaves alone a signal that it inherits as ignored.
            signal.signal(number, signal.default_int_handler)
            with self.subTest(number.name):
                self.end_by(number)

    def test_an_open_dialog_does_not_hold_it_up(self):
        self.end_by(signal.SIGTERM, keys=["ctrl+o"])


if __name__ == "__main__":
    desktop.main()
