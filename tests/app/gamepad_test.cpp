// SPDX-License-Identifier: MIT
#include "app/gamepad/remote.h"
#include "model/core/occasion/occasion.h"
#include "model/jacks/game.h"
#include "tests/support/parlour.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusConnectionInterface>
#include <QDBusContext>
#include <QDBusMessage>
#include <QFile>
#include <QLineEdit>
#include <QMenuBar>
#include <QProcess>
#include <QTest>

#define SDL_MAIN_HANDLED
#include <SDL.h>

using namespace parlour;
using namespace parlour::gamepad;
using namespace std::chrono_literals;

namespace {

/// The window, with SDL's virtual device for a pad and a scratch folder for /dev/input.
class Arcade : public test::Parlour
{
public:
    Arcade() { clock.run(1s); }
    ~Arcade()
    {
        if (m_joystick)
            unplug();
        SDL_QuitSubSystem(SDL_INIT_JOYSTICK);
    }

    void plugIn(SDL_JoystickType type = SDL_JOYSTICK_TYPE_GAMECONTROLLER)
    {
        if (!SDL_WasInit(SDL_INIT_JOYSTICK))
            SDL_InitSubSystem(SDL_INIT_JOYSTICK);
        const bool isPad = type == SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        m_index = SDL_JoystickAttachVirtual(type, isPad ? 6 : 2, isPad ? 15 : 2, isPad ? 0 : 1);
        m_joystick = SDL_JoystickOpen(m_index);
        QVERIFY2(m_joystick, SDL_GetError());
        QVERIFY(QFile(m_devices.filePath("js0")).open(QFile::WriteOnly));
        QTRY_VERIFY(SDL_WasInit(SDL_INIT_GAMECONTROLLER));
        clock.run(100ms);
    }

    void unplug()
    {
        SDL_JoystickClose(std::exchange(m_joystick, nullptr));
        SDL_JoystickDetachVirtual(m_index);
        QFile::remove(m_devices.filePath("js0"));
        clock.run(50ms);
    }

    void push(int button)
    {
        for (const int state : {SDL_PRESSED, SDL_RELEASED}) {
            SDL_JoystickSetVirtualButton(m_joystick, button, state);
            clock.run(48ms);
        }
    }
    void fire() { push(SDL_CONTROLLER_BUTTON_A); }

    void tilt(QPoint way) const
    {
        SDL_JoystickSetVirtualAxis(m_joystick, 0, Sint16(way.x() * 23'000));
        SDL_JoystickSetVirtualAxis(m_joystick, 1, Sint16(way.y() * 23'000));
    }
    void flick(QPoint way)
    {
        tilt(way);
        clock.run(64ms);
        tilt({});
        clock.run(48ms);
    }
    void setHat(int sides) const { SDL_JoystickSetVirtualHat(m_joystick, 0, sides); }

    /// Picks an item of the pad's menu.
    void command(const QString& text)
    {
        push(SDL_CONTROLLER_BUTTON_START);
        const auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        for (int tries = 0; tries < 20 && menu->activeAction()->text() != text; ++tries)
            push(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        QCOMPARE(menu->activeAction()->text(), text);
        fire();
        window.activateWindow(); // the offscreen platform leaves the focus with the closed menu
        settle();
    }

    /// Goes round with the shoulder button to the target whose name starts so, and fires.
    void pick(const QString& name)
    {
        const auto isThere = [&] {
            const Target* target = stage().targets().find(stage().targets().shownFocus());
            return target && target->name.startsWith(name);
        };
        for (int tries = 0; tries < 50 && !isThere(); ++tries)
            push(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
        QVERIFY2(isThere(), qPrintable(name + " is not among " + readable()));
        fire();
        settle();
    }
    void back() { push(SDL_CONTROLLER_BUTTON_B); }

    const jacks::State& state() const { return game<jacks::JacksGame>().state(); }

private:
    QTemporaryDir m_devices;
    Watcher m_watcher{clock, m_devices.path()};
    Remote m_remote{window.view(), *window.menuBar(), m_watcher};
    SDL_Joystick* m_joystick = nullptr;
    int m_index = -1;
};

} // namespace

/// The desktop's screen saver, on a bus of its own. Like the real ones, it stays off while a
/// program that has asked is still connected.
class ScreenSaver : public QObject, protected QDBusContext
{
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public:
    ScreenSaver()
    {
        const QByteArray address = "unix:path=" + QFile::encodeName(m_folder.filePath("bus"));
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        m_daemon.start("dbus-daemon", {"--session", "--print-address", "--address=" + address});
        m_daemon.waitForReadyRead();
        m_bus = QDBusConnection::connectToBus(address, "screen saver");
        m_bus.registerObject("/org/freedesktop/ScreenSaver", this, QDBusConnection::ExportAllSlots);
        m_bus.registerService("org.freedesktop.ScreenSaver");
    }
    ~ScreenSaver() override
    {
        m_daemon.terminate();
        m_daemon.waitForFinished();
    }

    bool isRunning() const { return m_bus.isConnected(); }
    qsizetype inhibitions() const
    {
        return std::ranges::count_if(m_askers, [this](const QString& asker) {
            return m_bus.interface()->isServiceRegistered(asker).value();
        });
    }

public slots:
    uint Inhibit(const QString& /*program*/, const QString& /*reason*/)
    {
        m_askers.append(message().service());
        return m_askers.size();
    }

private:
    QTemporaryDir m_folder;
    QProcess m_daemon;
    QDBusConnection m_bus{QString()};
    QStringList m_askers;
};

class GamepadTest : public QObject
{
    Q_OBJECT

    ScreenSaver m_screenSaver;

private slots:
    void theScreenStaysAwakeWhileAPadIsInUse()
    {
        if (!m_screenSaver.isRunning())
            QSKIP("This needs dbus-daemon");
        Arcade arcade;
        arcade.plugIn();
        arcade.flick({1, 0});
        QTRY_COMPARE(m_screenSaver.inhibitions(), 1);
        for (int move = 0; move < 3; ++move) {
            arcade.clock.run(4min);
            QTest::qWait(50);
            QCOMPARE(m_screenSaver.inhibitions(), 1);
            arcade.flick({1, 0});
        }
        arcade.clock.run(6min);
        QTRY_COMPARE(m_screenSaver.inhibitions(), 0);

        arcade.flick({1, 0});
        QTRY_COMPARE(m_screenSaver.inhibitions(), 1);
        arcade.unplug();
        QTRY_COMPARE(m_screenSaver.inhibitions(), 0);
    }

    void withNoPadNothingRuns()
    {
        Arcade arcade;
        QVERIFY(arcade.clock.isIdle());
        QCOMPARE(SDL_WasInit(0), 0);

        arcade.plugIn();
        QVERIFY(!arcade.clock.isIdle());
        arcade.unplug();
        arcade.clock.run(5s);
        QVERIFY(arcade.clock.isIdle());
        QCOMPARE(SDL_WasInit(SDL_INIT_GAMECONTROLLER), 0);
    }

    void aPadClimbsTheLadderFromTheHomeScreen_data()
    {
        QTest::addColumn<int>("type");
        QTest::newRow("pad") << int(SDL_JOYSTICK_TYPE_GAMECONTROLLER);
        QTest::newRow("joystick") << int(SDL_JOYSTICK_TYPE_FLIGHT_STICK);
    }

    void aPadClimbsTheLadderFromTheHomeScreen()
    {
        QFETCH(const int, type);
        Arcade arcade;
        arcade.plugIn(SDL_JoystickType(type));
        arcade.flick({1, 0});
        arcade.flick({1, 0});
        arcade.fire();
        arcade.fire(); // the chooser comes before a first game
        QCOMPARE(arcade.game().header().game, "jacks");
        arcade.start("jacks", 1);
        for (int level = 1; level <= jacks::TopLevel; ++level) {
            arcade.fire();
            arcade.fire();
            for (const QPoint step : arcade.state().parRoute())
                arcade.flick(step);
            arcade.clock.run(4s);
            QCOMPARE(arcade.state().player().cleared, level);
        }
        QVERIFY(arcade.game().isOver());
    }

    void aHatSteersAndUnpluggingPauses()
    {
        Arcade arcade;
        arcade.start("jacks", 1);
        arcade.plugIn(SDL_JOYSTICK_TYPE_FLIGHT_STICK);
        // No jack lies beside the way, so the hand has nothing to swerve to.
        arcade.game().playText("throw 0,0 1,0 2,0 3,0 4,0 5,0 6,0 ball 14,7 step 10 flight 300");
        arcade.fire();
        arcade.setHat(SDL_HAT_LEFT);
        arcade.clock.run(600ms);
        arcade.unplug();
        arcade.clock.run(60s);
        QVERIFY(arcade.shows("Paused"));
        QCOMPARE(arcade.state().hand, QPoint(8, 7));

        arcade.plugIn();
        arcade.fire();
        arcade.clock.run(300ms);
        QVERIFY(!arcade.shows("Paused"));
        QCOMPARE(arcade.state().hand, QPoint(8, 7));
    }

    void aPadPlaysGolfAndItsMenuHasTheOtherKeys()
    {
        Arcade arcade;
        arcade.start("golf", 1);
        arcade.plugIn();
        for (int tries = 0; tries < 20 && arcade.game().position() == 0; ++tries) {
            arcade.push(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
            arcade.fire();
        }
        QCOMPARE(arcade.game().position(), 1);
        arcade.command("Undo");
        QCOMPARE(arcade.game().position(), 0);
        arcade.back();
        QVERIFY(!arcade.gameOnScreen());
    }

    void aPadSetsUpDominoesAndCatchesUpOnADailyGame()
    {
        Arcade arcade;
        arcade.plugIn();
        arcade.flick({1, 0});
        arcade.command("Ways to play");
        arcade.pick("House rules");
        const QString usual = arcade.readable();
        arcade.flick({1, 0});
        QVERIFY(arcade.readable() != usual);
        arcade.back();
        arcade.pick("Other score");
        const QString score = arcade.field()->text();
        arcade.flick({0, -1});
        QVERIFY(arcade.field()->text() != score);
        arcade.fire();
        arcade.pick("Player 1");
        arcade.pick("Portrait 2");
        arcade.back();
        arcade.back();

        arcade.pick("Calendar");
        arcade.flick({-1, 0});
        arcade.fire();
        arcade.fire();
        arcade.settle();
        QCOMPARE(Occasion::of(arcade.game().header()).day, arcade.clock.today().addDays(-1));
    }

    void aPadGoesThroughTheCoachAndTheHistory()
    {
        Arcade arcade;
        arcade.start("golf", 1);
        while (!arcade.game().isOver())
            arcade.game().playText(arcade.game().legalMoves().constFirst());
        arcade.plugIn();
        arcade.readResult();
        arcade.pick("Coach");
        arcade.clock.run(1s);
        arcade.fire();
        QVERIFY(arcade.shows("Your turn"));
        arcade.command("Show me");
        QVERIFY(!arcade.shows("Your turn"));

        arcade.window.navigator().goHome();
        arcade.command("Progress");
        arcade.settle();
        arcade.pick("History");
        for (int row = 0; row < 2; ++row) // past the filters
            arcade.flick({0, 1});
        arcade.fire();
        arcade.settle();
        QVERIFY(arcade.gameScreen());
        QCOMPARE(arcade.session().mode(), Mode::Replay);
    }

    void aPadLaysADomino()
    {
        Arcade arcade;
        arcade.start("dominoes", 1);
        arcade.plugIn();
        arcade.clock.run(10s);
        const int before = arcade.game().position();
        for (int tries = 0; tries < 14 && arcade.game().position() == before; ++tries) {
            arcade.fire();
            arcade.push(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        }
        QVERIFY(arcade.game().record().moves.value(before).contains('-'));
    }

    void aStickHasADeadZoneAndDoesNotFlutter()
    {
        Stick stick;
        QCOMPARE(stick.directionAt({0.3, 0.3}), Controls());
        QCOMPARE(stick.directionAt({0.9, 0.4}), Control::Right);
        QCOMPARE(stick.directionAt({0.7, 0.7}), Control::Right | Control::Down);
        QCOMPARE(stick.directionAt({0.9, 0.4}), Control::Right | Control::Down);
        QCOMPARE(stick.directionAt({0, -0.4}), Control::Up);
    }
};

QTEST_MAIN(GamepadTest)
#include "gamepad_test.moc"
