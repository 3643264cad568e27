# SPDX-License-Identifier: MIT
"""A private desktop with an accessibility bus, and the game as a screen reader meets it there."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

SKIPPED = 77  # for CTest
PATIENCE = 60  # seconds; only a failure waits so long
pyatspi = GLib = None  # imported once the buses are up, because importing connects


def stop(process):
    process.terminate()
    process.wait()


def start_desktop(folder, started):
    """Points this process's environment at a new X server, session bus and accessibility bus."""
    global pyatspi, GLib

    def start(*command):
        started.append(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                                        text=True))
        return started[-1].stdout

    launcher = shutil.which("at-spi-bus-launcher", path="/usr/libexec:/usr/lib/at-spi2-core:/usr/lib")
    missing = [name for name in ("Xvfb", "dbus-daemon", "dbus-send", "xdotool") if not shutil.which(name)]
    if missing or not launcher or subprocess.call(
            [sys.executable, "-c", "import importlib.util as u; exit(not u.find_spec('pyatspi'))"]):
        print("Skipped: this needs Xvfb, xdotool, D-Bus, at-spi2-core and pyatspi")
        sys.exit(SKIPPED)

    for name in ("WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "NO_AT_BRIDGE"):
        os.environ.pop(name, None)
    os.environ.update(XDG_RUNTIME_DIR=folder, GSETTINGS_BACKEND="memory", QT_QPA_PLATFORM="xcb",
                      QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1", PULSE_SERVER=f"unix:{folder}/no-server")
    display = start("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset")
    os.environ["DISPLAY"] = ":" + display.readline().strip()
    bus = start("dbus-daemon", "--session", "--print-address", f"--address=unix:dir={folder}")
    os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus.readline().strip()
    start(launcher, "--launch-immediately")
    ask = ["dbus-send", "--session", "--print-reply", "--dest=org.freedesktop.DBus", "/",
           "org.freedesktop.DBus.NameHasOwner", "string:org.a11y.Bus"]
    until(lambda: b"true" in subprocess.check_output(ask), "the accessibility bus")

    import pyatspi
    from gi.repository import GLib


def until(find, what):
    """Waits for `find` to return something, and returns that."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        while GLib and GLib.MainContext.default().iteration(False):
            pass
        if found := find():
            return found
        time.sleep(0.01)
    raise AssertionError(f"Waited in vain for {what() if callable(what) else what}")


class Thing:
    """What the tree said of one element when it was read."""

    def __init__(self, node):
        self.node = node
        self.name = node.name
        self.detail = node.description
        self.role = node.getRoleName()
        states = node.getState()
        self.is_enabled = states.contains(pyatspi.STATE_ENABLED)
        self.is_focused = states.contains(pyatspi.STATE_FOCUSED)
        self.is_button = node.getRole() == pyatspi.ROLE_PUSH_BUTTON

    def __repr__(self):
        return f"{self.role}: {self.name} ({self.detail})"

    def place(self):
        return self.node.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)

    def act(self, name):
        actions = self.node.queryAction()
        actions.doAction([actions.getName(n) for n in range(actions.nActions)].index(name))


class Reader:
    """Runs the game, and knows of it only what AT-SPI tells."""

    def __init__(self, *arguments, record=None, **settings):
        self.home = Path(tempfile.mkdtemp(dir=os.environ["XDG_RUNTIME_DIR"]))
        (self.home / "pixel-parlour").mkdir()
        settings = {"version": 1, "animationSpeed": 400, "reducedMotion": True, "muted": True,
                    "showTips": False, **settings}
        (self.home / "pixel-parlour/settings.json").write_text(json.dumps(settings))
        if record:
            path = self.home / "game.parlour"
            path.write_text(json.dumps({"format": "pixel-parlour", "version": 1, **record}))
            arguments += (path,)
        self.arguments = arguments
        self.spoken = []

    def __enter__(self):
        pyatspi.Registry.registerEventListener(self.hear, "object:state-changed:showing")
        self.process = subprocess.Popen(
            [os.environ["PARLOUR_PROGRAM"], "--language", "en", *self.arguments],
            env={**os.environ, "XDG_CONFIG_HOME": self.home, "XDG_DATA_HOME": self.home})
        try:
            self.table = until(self.find_table, "the table")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        pyatspi.Registry.deregisterEventListener(self.hear, "object:state-changed:showing")
        stop(self.process)

    def hear(self, event):
        try:
            if event.detail1 and event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
                self.spoken.append(event.source.name)
        except GLib.Error:
            pass  # from a program that has ended

    def find_table(self):
        try:
            for program in pyatspi.Registry.getDesktop(0):
                if program and program.get_process_id() == self.process.pid:
                    self.program = program
                    return pyatspi.findDescendant(program, lambda node: "F2" in node.description)
        except GLib.Error:
            pass  # the last test's program is still listed
        return None

    def things(self):
        """Everything on the table, read again if the table changed meanwhile."""
        def read():
            try:
                nodes = list(self.table)
                found = [Thing(node) for node in nodes]
                return nodes == list(self.table) and [t for t in found if t.role != "notification"]
            except (GLib.Error, AttributeError, IndexError):
                return None
        return until(read, "a table that keeps still")

    def find(self, matches):
        return next((thing for thing in self.things() if matches(thing)), None)

    def button(self, name):
        """Waits for a button of that name that can be pressed."""
        return until(lambda: self.find(lambda t: t.is_button and t.is_enabled and t.name == name),
                     lambda: f"the button {name} among {self.things()}")

    def hearing(self, action):
        """Does something, and returns what is then spoken."""
        heard = len(self.spoken)
        action()
        return until(lambda: " ".join(self.spoken[heard:]), "speech")

    def press(self, thing):
        return self.hearing(lambda: thing.act("Press"))

    def window(self):
        """Its number on the X server."""
        search = ["xdotool", "search", "--onlyvisible", "--pid", str(self.process.pid)]
        windows = until(lambda: subprocess.run(search, capture_output=True, check=False).stdout, "the window")
        return windows.split()[0]

    def take_keyboard(self):
        """With no window manager, nothing else would give the window the focus."""
        subprocess.check_call(["xdotool", "windowfocus", self.window()])
        until(lambda: self.table.getState().contains(pyatspi.STATE_FOCUSED)
              or self.find(lambda thing: thing.is_focused), "the focus")

    @staticmethod
    def type(*keys):
        """Names of keys, or X key codes."""
        subprocess.check_call(["xdotool", "key", *map(str, keys)])


def main():
    started = []
    with tempfile.TemporaryDirectory() as folder:
        try:
            start_desktop(folder, started)
            unittest.main(warnings="ignore")  # pyatspi's, about itself
        finally:
            for process in reversed(started):
                stop(process)
