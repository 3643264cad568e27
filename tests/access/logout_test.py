# SPDX-License-Identifier: MIT
"""The game, when it is ended by a signal, as at logout."""

import signal
import subprocess
import unittest

import desktop
from desktop import Game, until


def geometry(game):
    return subprocess.check_output(["xdotool", "getwindowgeometry", game.window()], text=True)


class Logout(unittest.TestCase):
    def end_by(self, number, keys=()):
        game = Game("--game", "golf")
        with game:
            game.take_keyboard()
            window = game.window()
            subprocess.check_call(["xdotool", "windowmove", window, "70", "60",
                                   "windowsize", window, "1010", "650"])
            game.play_golf("0", moves="0")  # events come in order, so it has its new place by then
            played = game.saved_golf()
            if keys:
                game.type(*keys)
                until(lambda: len(game.windows()) > 1, "the dialog")
            game.process.send_signal(number)
            self.assertEqual(game.process.wait(desktop.PATIENCE), -number)
        with game:
            self.assertRegex(geometry(game), r"Position: 70,60 .*\s+Geometry: 1010x650")
            game.take_keyboard()
            game.play_golf("u", moves="")
            undone = game.saved_golf()
            self.assertEqual((undone["id"], undone["undone"]), (played["id"], ["0"]))

    def test_the_windows_place_and_the_game_are_kept(self):
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            # The game leaves alone a signal that it inherits as ignored.
            signal.signal(number, signal.default_int_handler)
            with self.subTest(number.name):
                self.end_by(number)

    def test_an_open_dialog_does_not_hold_it_up(self):
        self.end_by(signal.SIGTERM, keys=["ctrl+o"])


if __name__ == "__main__":
    desktop.main(has_reader=False)
