# SPDX-License-Identifier: MIT
"""A private desktop, and the game as a keyboard or a screen reader meets it there."""

import contextlib
import importlib.util
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from functools import cached_property
from pathlib import Path

SKIPPED = 77  # for CTest
PATIENCE = 60  # seconds; only a failure waits so long
pyatspi = GLib = None  # imported once the buses are up, because importing connects


def stop(process):
    process.terminate()
    process.wait()


def skip_unless(is_there, what):
    if not is_there:
        print(f"Skipped: this needs {what}")
        sys.exit(SKIPPED)


def start(started, *command):
    """Adds the process to `started`, and returns its output."""
    started.append(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True))
    return started[-1].stdout


def start_desktop(folder, started):
    """Points this process's environment at a new X server, and away from any bus or sound server."""
    skip_unless(shutil.which("Xvfb") and shutil.which("xdotool"), "Xvfb and xdotool")
    for name in ("WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "NO_AT_BRIDGE"):
        os.environ.pop(name, None)
    os.environ.update(XDG_RUNTIME_DIR=folder, GSETTINGS_BACKEND="memory", QT_QPA_PLATFORM="xcb",
                      PULSE_SERVER=f"unix:{folder}/no-server",
                      DBUS_SESSION_BUS_ADDRESS=f"unix:path={folder}/no-bus")
    display = start(started, "Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24",
                    "-nolisten", "tcp", "-noreset")
    os.environ["DISPLAY"] = ":" + display.readline().strip()


def start_buses(folder, started):
    """Adds the session bus and accessibility bus that a Reader needs."""
    global pyatspi, GLib

    launcher = shutil.which("at-spi-bus-launcher", path="/usr/libexec:/usr/lib/at-spi2-core:/usr/lib")
    skip_unless(launcher and shutil.which("dbus-daemon") and shutil.which("dbus-send")
                and importlib.util.find_spec("pyatspi"), "D-Bus, at-spi2-core and pyatspi")
    bus = start(started, "dbus-daemon", "--session", "--print-address", f"--address=unix:dir={folder}")
    os.environ.update(DBUS_SESSION_BUS_ADDRESS=bus.readline().strip(), QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1")
    start(started, launcher, "--launch-immediately")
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
    """One element of the tree. Each fact is asked for once, when it is first wanted."""

    def __init__(self, node):
        self.node = node

    name = cached_property(lambda self: self.node.name)
    detail = cached_property(lambda self: self.node.description)
    role = cached_property(lambda self: self.node.getRole())
    states = cached_property(lambda self: self.node.getState())
    is_button = property(lambda self: self.role == pyatspi.ROLE_PUSH_BUTTON)
    is_enabled = property(lambda self: self.states.contains(pyatspi.STATE_ENABLED))
    is_focusable = property(lambda self: self.states.contains(pyatspi.STATE_FOCUSABLE))
    is_focused = property(lambda self: self.states.contains(pyatspi.STATE_FOCUSED))

    def read_all(self):
        """So that it can still be asked about once it has left the table."""
        for fact in ("name", "detail", "role", "states"):
            getattr(self, fact)
        return self

    def __repr__(self):
        return f"{self.role.value_nick}: {self.name} ({self.detail})"

    def place(self):
        return self.node.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)

    def act(self, name):
        actions = self.node.queryAction()
        actions.doAction([actions.getName(n) for n in range(actions.nActions)].index(name))


class Game:
    """Runs the game and types at it. This works with a Qt that has no AT-SPI bridge too."""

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

    def __enter__(self):
        self.process = subprocess.Popen(
            [os.environ["PARLOUR_PROGRAM"], "--language", "en", *self.arguments],
            env={**os.environ, "XDG_CONFIG_HOME": self.home, "XDG_DATA_HOME": self.home})
        return self

    def __exit__(self, failure, *_):
        if self.process.poll() is None:
            stop(self.process)
            assert failure or self.process.returncode == -signal.SIGTERM, "The game crashed as it ended"

    def windows(self):
        """Their numbers on the X server."""
        search = ["xdotool", "search", "--onlyvisible", "--pid", str(self.process.pid)]
        return subprocess.run(search, capture_output=True, check=False).stdout.split()

    def window(self):
        return until(self.windows, "the window")[0]

    def take_keyboard(self):
        """With no window manager, nothing else would give the window the focus."""
        subprocess.check_call(["xdotool", "windowfocus", "--sync", self.window()])

    @staticmethod
    def type(*keys):
        """Names of keys, or X key codes."""
        subprocess.check_call(["xdotool", "key", *map(str, keys)])

    def saved_golf(self):
        """The record in Golf's autosave, which is empty until there is one."""
        path = self.home / "pixel-parlour/current/golf.parlour"
        return json.loads(path.read_text()) if path.exists() else {}

    def play_golf(self, keys, moves):
        """Types the keys, and waits until the autosave has exactly these moves."""
        self.type(*keys)
        until(lambda: self.saved_golf().get("moves", []) == list(moves),
              lambda: f"the moves [{moves}] in {self.saved_golf()}")


class Reader(Game):
    """Knows of the game only what AT-SPI tells."""

    def __enter__(self):
        self.spoken = []
        self.buttons = {}
        pyatspi.Registry.registerEventListener(self.hear, "object:state-changed:showing")
        super().__enter__()
        try:
            self.table = until(self.find_table, "the table")
        except BaseException as failure:
            self.__exit__(failure)
            raise
        return self

    def __exit__(self, *failure):
        pyatspi.Registry.deregisterEventListener(self.hear, "object:state-changed:showing")
        super().__exit__(*failure)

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
                    window = next((each for each in program if "F2" in each.description), None)
                    return window and pyatspi.findDescendant(
                        window, lambda node: node.getRole() == pyatspi.ROLE_PANEL and node.name)
        except (GLib.Error, TypeError):
            pass  # the last test's program is still listed
        return None

    def things(self, matches=lambda thing: True):
        """What is on the table, read again if the table changed meanwhile."""
        def nodes():
            return [self.table.getChildAtIndex(index) for index in range(self.table.childCount)]

        def read():
            try:
                before = nodes()
                found = [thing.read_all() for thing in map(Thing, before)
                         if matches(thing) and thing.role != pyatspi.ROLE_NOTIFICATION]
                return before == nodes() and [found]
            except (GLib.Error, AttributeError):
                return None
        return until(read, "a table that keeps still")[0]

    def find(self, matches):
        return next(iter(self.things(matches)), None)

    def button(self, name):
        """Waits for a button of that name that can be pressed."""
        def matches(thing):
            return thing.name == name and thing.is_button and thing.is_enabled

        # Reading the whole table is slow, so the one that was found last time is asked first.
        with contextlib.suppress(KeyError, GLib.Error):
            if matches(known := Thing(self.buttons[name].node)):
                return known
        self.buttons[name] = until(lambda: self.find(matches),
                                   lambda: f"the button {name} among {self.things()}")
        return self.buttons[name]

    def hearing(self, action):
        """Does something, and returns what is then spoken."""
        heard = len(self.spoken)
        action()
        return until(lambda: " ".join(self.spoken[heard:]), "speech")

    def press(self, thing):
        return self.hearing(lambda: thing.act("Press"))

    def take_keyboard(self):
        """Waits until the first screen has been spoken, too."""
        super().take_keyboard()
        until(lambda: self.table.getState().contains(pyatspi.STATE_FOCUSED)
              or self.find(lambda thing: thing.is_focused), "the focus")
        until(lambda: self.spoken, "the first screen to be spoken")


def main(has_reader=True):
    started = []
    with tempfile.TemporaryDirectory() as folder:
        try:
            start_desktop(folder, started)
            if has_reader:
                start_buses(folder, started)
            unittest.main(warnings="ignore")  # pyatspi's, about itself
        finally:
            for process in reversed(started):
                stop(process)
