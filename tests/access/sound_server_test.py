# SPDX-License-Identifier: MIT
"""The game, when a private sound server dies or freezes under it."""

import os
import shutil
import signal
import subprocess
import sys
import unittest

import desktop
from desktop import Reader, until


def listed(what):
    return subprocess.run(["pactl", "list", "short", what], capture_output=True, check=False).stdout


class SoundServer(unittest.TestCase):
    def play_through(self, mishap):
        folder = os.environ["XDG_RUNTIME_DIR"]
        socket = f"{folder}/sound-{mishap.name}"
        os.environ.update(PULSE_SERVER=f"unix:{socket}", HOME=folder, XDG_CONFIG_HOME=folder)
        server = subprocess.Popen(
            ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
             "--disable-shm=yes", "-L", "module-null-sink norewinds=1",
             "-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"],
            stderr=subprocess.DEVNULL)
        self.addCleanup(server.wait)
        self.addCleanup(server.kill)
        until(lambda: listed("sinks"), "the sound server")

        with Reader("--game", "golf", "--deal", "1", muted=False, theme="1984") as reader:
            reader.take_keyboard()
            until(lambda: reader.type("1") or listed("sink-inputs"), "the refusal's long tone")
            server.send_signal(mishap)
            reader.type(*"0u" * 25, "0", "4")
            until(lambda: "Played the seven" in " ".join(reader.spoken), "the last move")
            reader.type("ctrl+q")
            self.assertEqual(reader.process.wait(desktop.PATIENCE), 0)

    def test_it_dies(self):
        self.play_through(signal.SIGKILL)

    def test_it_freezes(self):
        self.play_through(signal.SIGSTOP)


if __name__ == "__main__":
    if not (shutil.which("pulseaudio") and shutil.which("pactl")):
        print("Skipped: this needs PulseAudio and pactl")
        sys.exit(desktop.SKIPPED)
    desktop.main()
