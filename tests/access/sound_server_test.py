# SPDX-License-Identifier: MIT
"""The game, when a private sound server comes, goes, freezes or changes its default output."""

import array
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest

import desktop
from desktop import Reader, until


def listed(what):
    """The rows of one of the server's lists."""
    text = subprocess.run(["pactl", "list", "short", what], capture_output=True, check=False, text=True)
    return [line.split("\t") for line in text.stdout.splitlines()]


def sounding():
    """The names of the outputs that have a stream."""
    names = {row[0]: row[1] for row in listed("sinks")}
    return [names[row[1]] for row in listed("sink-inputs") if row[1] in names]


def golf():
    return Reader("--game", "golf", "--deal", "1", muted=False, theme="1984")


def wait_for_silence():
    until(lambda: not sounding(), "the game to let go of its output")


def output_of(make_sound):
    """Where the next sound goes."""
    wait_for_silence()
    return until(lambda: make_sound() or sounding(), "a sound")


def output_of_refusal(reader):
    return output_of(lambda: reader.type("1"))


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
            if max(array.array("h", recorder.stdout.read(48000))) > 1000:
                return
        self.fail("Nothing was heard")

    def play_and_quit(self, reader):
        reader.type(*"0u" * 25, "0", "4")
        until(lambda: "Played the seven" in " ".join(reader.spoken), "the last move")
        reader.type("ctrl+q")
        self.assertEqual(reader.process.wait(desktop.PATIENCE), 0)

    def play_through(self, mishap):
        server = self.start_server()
        with golf() as reader:
            reader.take_keyboard()
            output_of_refusal(reader)
            server.send_signal(mishap)
            self.play_and_quit(reader)

    def test_it_dies(self):
        self.play_through(signal.SIGKILL)

    def test_it_freezes(self):
        self.play_through(signal.SIGSTOP)

    def test_sound_follows_the_default_output(self):
        self.start_server()
        with golf() as reader:
            reader.take_keyboard()
            for name in ("one", "three", "two", "one"):
                wait_for_silence()  # or the server would move the sound for us
                subprocess.check_call(["pactl", "set-default-sink", name])
                self.assertEqual(output_of_refusal(reader), [name])

    def test_it_starts_after_the_game(self):
        with golf() as reader:
            reader.take_keyboard()
            reader.hearing(lambda: reader.type("0"))
            reader.hearing(lambda: reader.type("u"))
            self.start_server()
            self.assert_heard(lambda: reader.type("1"))

    def test_it_is_away_for_five_seconds(self):
        server = self.start_server()
        with golf() as reader:
            reader.take_keyboard()
            output_of_refusal(reader)
            desktop.stop(server)
            time.sleep(5)
            reader.hearing(lambda: reader.type("0"))
            reader.hearing(lambda: reader.type("u"))
            self.start_server()
            self.assert_heard(lambda: reader.type("1"))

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
    if not all(map(shutil.which, ("pulseaudio", "pactl", "parec"))):
        print("Skipped: this needs PulseAudio, pactl and parec")
        sys.exit(desktop.SKIPPED)
    desktop.main()
