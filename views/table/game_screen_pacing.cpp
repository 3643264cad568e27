// SPDX-License-Identifier: MIT
// The moves that no human makes: the computer's, a demonstration's and a replay's.
#include "views/style/shapes.h"
#include "views/table/game_screen.h"

#include <array>

using namespace std::chrono_literals;

namespace parlour {
namespace {

constexpr std::array Speeds = {0.5, 1.0, 2.0, 4.0};
constexpr auto TimeToReadResult = 5s;

/// From 1, as it is shown.
int speedStep(const Preferences& preferences)
{
    return std::clamp(preferences.get(settings::DemonstrationSpeed), 1, int(Speeds.size()));
}

} // namespace

void GameScreen::pace()
{
    m_alarm.cancel();
    m_thinker.cancel();
    if (isHeld() || isRetired())
        return;
    const auto delay = std::chrono::round<std::chrono::milliseconds>(
        thinkingTime() / (isWatching() ? speed() : animationSpeed()));
    if (m_mode == Mode::Replay) {
        m_alarm.set(delay, [this] { m_game->stepForward(); });
    } else if (m_game->isOver()) {
        if (isWatching())
            m_alarm.set(TimeToReadResult, [this] { emit requested(Request::NewGame); });
    } else if (isWatching() || m_game->awaitsComputer()) {
        moveForComputer(delay);
    }
}

void GameScreen::moveForComputer(std::chrono::milliseconds delay)
{
    m_thinker.think(m_game->thoughtAsText(), [this,
                                              due = clock().now() + delay](const QString& move) {
        m_alarm.set(std::max(0ms, due - clock().now()), [this, move] { m_game->playText(move); });
    });
}

std::chrono::milliseconds GameScreen::thinkingTime() const
{
    return 800ms;
}

void GameScreen::setPaused(bool paused)
{
    m_paused = paused;
    pace();
    refresh();
}

double GameScreen::speed() const
{
    return isWatching() ? Speeds[speedStep(preferences()) - 1] : 1.0;
}

void GameScreen::seek(int position)
{
    m_paused = true;
    if (position == m_game->position() + 1 && m_game->hasNextMove())
        m_game->stepForward();
    else
        m_game->seek(position);
}

void GameScreen::togglePause()
{
    if (isAtEndOfReplay())
        m_game->seek(0);
    setPaused(!m_paused || isAtEndOfReplay());
}

chrome::Commands GameScreen::watchingCommands()
{
    const int step = speedStep(preferences());
    const auto nextSpeed = [this, step] {
        preferences().set(settings::DemonstrationSpeed, step % int(Speeds.size()) + 1);
        pace();
    };
    const QString label = isAtEndOfReplay() ? tr("Again") : m_paused ? tr("Go on") : tr("Pause");
    chrome::Command pause = chrome::command("pause", Qt::Key_P, label, [this] { togglePause(); });
    pause.keys.append(Qt::Key_Space);
    chrome::Commands all = {
        pause, chrome::command("speed", Qt::Key_S, tr("Speed ×%L1").arg(speed()), nextSpeed)};
    if (m_mode == Mode::Demonstration)
        return all << requestCommand(Request::NewGame, tr("Next"))
                   << requestCommand(Request::Play, tr("Play"));

    all << chrome::Command{"back", "←", tr("Back"), {}, [this] { seek(m_game->position() - 1); }}
        << chrome::Command{"step", "→", tr("Step"), {}, [this] { seek(m_game->position() + 1); }};
    if (!m_game->isOver())
        all << requestCommand(Request::TakeOver,
                              m_game->hasNextMove() ? tr("Take over") : tr("Continue"));
    return all << requestCommand(Request::LeaveReplay, tr("Close"));
}

void GameScreen::composeScrubber(Stage& stage, QRect room)
{
    const int length = m_game->length();
    const auto count = [length](int position) {
        return tr("Move %1 of %2").arg(position).arg(length);
    };
    // As wide as it will ever be, so that the slider keeps still.
    const QRect words = takeRight(room, stage.widthOf(count(length))).adjusted(0, 1, 0, 0);
    stage.label(words, count(m_game->position()), {Ink::Text, Qt::AlignRight});
    chrome::slider(stage, room, count(m_game->position()), m_game->position(), length,
                   [this](int position) { seek(position); });
}

} // namespace parlour
