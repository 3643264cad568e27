# SPDX-License-Identifier: MIT
"""The game, when a private sound server comes, goes, freezes or changes its default output."""

import array
import os
import shutil
import signal
import subprocess
import tempfile
import time
import unittest

import desktop
from desktop import Game, until


def listed(what):
    """The rows of one of the server's lists."""
    text = subprocess.run(["pactl", "list", "short", what], capture_output=True, check=False, text=True)
    return [line.split("\t") for line in text.stdout.splitlines()]


def sounding():
    """The names of the outputs that have a stream."""
    names = {row[0]: row[1] for row in listed("sinks")}
    return [names[row[1]] for row in listed("sink-inputs") if row[1] in names]


def golf():
    return Game("--game", "golf", "--deal", "1", muted=False, theme="1984")


def wait_for_silence():
    until(lambda: not sounding(), "the game to let go of its output")


def output_of(make_sound):
    """Where the next sound goes."""
    wait_for_silence()
    return until(lambda: make_sound() or sounding(), "a sound")


def output_of_refusal(game):
    return output_of(lambda: game.type("1"))


class SoundServer(unittest.TestCase):
    def setUp(self):
        folder = tempfile.mkdtemp(dir=os.environ["XDG_RUNTIME_DIR"])
        self.socket = f"{folder}/sound"
        os.environ.update(PULSE_SERVER=f"unix:{self.socket}", HOME=folder, XDG_CONFIG_HOME=folder)

    def start(self, *command, **options):
        process = self.enterContext(subprocess.Popen(command, stderr=subprocess.DEVNULL, **options))
        self.addCleanup(process.kill)
        return process

    def start_server(self):
        modules = [f"module-null-sink sink_name={name} norewinds=1" for name in ("one", "two", "three")]
        modules.append(f"module-native-protocol-unix socket={self.socket} auth-anonymous=1")
        server = self.start("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
                            "--disable-shm=yes", *(f"--load={module}" for module in modules))
        until(lambda: listed("sinks"), "the sound server")
        subprocess.check_call(["pactl", "set-default-sink", "one"])
        return server

    def assert_heard(self, make_sound):
        """Listens for up to ten seconds of the default output."""
        recorder = self.start("parec", "--device=one.monitor", "--raw", "--format=s16ne", "--rate=48000",
                              "--channels=1", "--latency-msec=20", stdout=subprocess.PIPE)
        for _ in range(20):
            make_sound()
            if any(max(array.array("h", recorder.stdout.read(4800))) > 1000 for _ in range(10)):
                return
        self.fail("Nothing was heard")

    def play_and_quit(self, game):
        game.play_golf("0u" * 25 + "04", moves="04")
        game.type("ctrl+q")
        self.assertEqual(game.process.wait(desktop.PATIENCE), 0)

    def play_through(self, mishap):
        server = self.start_server()
        with golf() as game:
            game.take_keyboard()
            output_of_refusal(game)
            server.send_signal(mishap)
            self.play_and_quit(game)

    def test_it_dies(self):
        self.play_through(signal.SIGKILL)

    def test_it_freezes(self):
        self.play_through(signal.SIGSTOP)

    def test_sound_follows_the_default_output(self):
        self.start_server()
        with golf() as game:
            game.take_keyboard()
            for name in ("one", "three", "two", "one"):
                wait_for_silence()  # or the server would move the sound for us
                subprocess.check_call(["pactl", "set-default-sink", name])
                self.assertEqual(output_of_refusal(game), [name])

    def test_it_starts_after_the_game_and_is_later_away_for_five_seconds(self):
        def play_and_then_start_server(not_before=0):
            game.play_golf("0", moves="0")
            game.play_golf("u", moves="")
            time.sleep(max(0, not_before - time.monotonic()))
            server = self.start_server()
            self.assert_heard(lambda: game.type("1"))
            return server

        with golf() as game:
            game.take_keyboard()
            server = play_and_then_start_server()
            until(lambda: game.type("1") or sounding(), "a sound for the server to cut off")
            desktop.stop(server)
            play_and_then_start_server(not_before=time.monotonic() + 5)

    @unittest.skipUnless("PARLOUR_QT_SOUND_PLAYER" in os.environ, "this needs Qt Multimedia")
    def test_the_stream_for_windows_and_macos_plays_and_lets_go(self):
        self.start_server()
        player = self.start(os.environ["PARLOUR_QT_SOUND_PLAYER"], stdin=subprocess.PIPE, text=True)

        def make_sound():
            print(file=player.stdin, flush=True)
        self.assert_heard(make_sound)
        self.assertEqual(output_of(make_sound), ["one"])
        player.stdin.close()
        self.assertEqual(player.wait(desktop.PATIENCE), 0)


if __name__ == "__main__":
    desktop.skip_unless(all(map(shutil.which, ("pulseaudio", "pactl", "parec"))),
                        "PulseAudio, pactl and parec")
    desktop.main(has_reader=False)
