// SPDX-License-Identifier: MIT
#include "views/jacks/screen.h"

#include "views/common/shapes.h"
#include "views/jacks/narration.h"
#include "views/jacks/room.h"

#include <QGraphicsSceneMouseEvent>

using namespace std::chrono_literals;

namespace parlour::jacks {
namespace {

constexpr auto FrameTime = 16ms;
/// A longer gap between frames is the program's fault, so the player does not pay for it.
constexpr auto LongestFrame = 60ms;

} // namespace

JacksScreen::JacksScreen(const Sitting& sitting)
    : GameScreen(sitting), m_game(static_cast<JacksGame&>(*sitting.game))
{
    connect(&m_game, &JacksGame::happened, this, &JacksScreen::narrate);
    connect(&m_game, &Game::jumped, this, [this] { m_now = m_nextTick = m_game.state().now; });
}

void JacksScreen::begin()
{
    m_now = m_nextTick = m_game.state().now;
    if (isInFlight())
        setPaused(true);
    else
        GameScreen::begin();
}

void JacksScreen::retire()
{
    GameScreen::retire();
    noteTime();
}

QStringList JacksScreen::facts() const
{
    const State& state = m_game.state();
    QStringList all = {tr("%n miss(es)", nullptr, state.misses)};
    if (state.cleared > 0)
        all.prepend(tr("%1 cleared").arg(Narration::levelName(state.cleared)));
    return all;
}

chrome::Command JacksScreen::fireCommand()
{
    const QString label = isPaused()                             ? tr("Go on")
                          : m_game.state().phase == Phase::Ready ? tr("Throw")
                                                                 : tr("Bounce");
    chrome::Command command = chrome::command("fire", Qt::Key_Space, label, [this] { fire(); });
    command.keys << Qt::Key_Return << Qt::Key_0;
    if (isPaused())
        command.keys << Qt::Key_P;
    return command;
}

chrome::Commands JacksScreen::commands()
{
    chrome::Commands all;
    if (!m_game.isOver())
        all << chrome::Command{{}, chrome::arrowsCap(), tr("Move")};
    if (isInFlight() && !isPaused())
        all << chrome::command("pause", Qt::Key_P, tr("Pause"), [this] { pause(); });
    else if (!m_game.isOver())
        all << fireCommand();
    return all << requestCommand(Request::NewGame, tr("New game"));
}

void JacksScreen::composeTable(Stage& stage, const QRect& table)
{
    const Layout& layout = m_layout.emplace(table);
    const State& state = m_game.state();
    Room(stage, layout, m_game, m_now).compose();
    if (state.phase == Phase::Thrown && !isWatching()) {
        stage.paragraph(layout.notice,
                        tr("Plan a way to %n jack(s) and back, then bounce", nullptr, state.level),
                        {Ink::Text, Qt::AlignHCenter});
    }
    composePrompt(stage, layout);
    if (!m_game.isOver() && (!isInFlight() || isPaused())) {
        const chrome::Command command = fireCommand();
        stage.targets().add(
            {"floor", command.label, table, command.action, {}, Target::Reach::KeyOrPointer});
    }
}

void JacksScreen::composePrompt(Stage& stage, const Layout& layout)
{
    chrome::Prompt prompt{
        Narration::headline(m_game), Narration::explanation(m_game), {fireCommand()}};
    QRect place = layout.floor;
    place.setBottom(layout.middleOf(m_game.state().thrown.landing).y() - layout.cell);
    if (m_game.isOver()) {
        prompt.sprite = "trophy";
        prompt.choices = {requestCommand(Request::NewGame, tr("Play again")),
                          requestCommand(Request::Home, tr("Home"))};
        place = layout.floor;
    } else if (isPaused() && !isWatching()) {
        // Off to one side, so that the ball and the floor stay in view.
        prompt = {tr("Paused"), {}, {fireCommand()}};
        place = layout.ladder.adjusted(0, -4, 0, 4);
    } else if (m_game.state().phase != Phase::Ready) {
        return;
    }
    if (isWatching())
        prompt.choices.clear();
    chrome::prompt(stage, place, prompt);
}

void JacksScreen::fire()
{
    if (isPaused())
        setPaused(false);
    else
        m_game.play(m_game.state().legalMoves().front());
}

void JacksScreen::pause()
{
    if (isInFlight() && !isWatching() && !isRetired()) {
        m_steering.forgetPointer();
        setPaused(true);
        noteTime();
    }
}

/// Tells the model how far the flight has got, so that it goes on from here.
void JacksScreen::noteTime()
{
    if (isInFlight() && !isWatching() && m_nextTick - 1 > m_game.state().now)
        m_game.play(Move::waitUntil(m_nextTick - 1));
}

bool JacksScreen::pressKey(const KeyStroke& stroke)
{
    const bool canSteer = !isWatching() && !isAsking() && !m_game.isOver();
    return (canSteer && m_steering.press(stroke, m_nextTick)) || GameScreen::pressKey(stroke);
}

void JacksScreen::releaseKey(const KeyStroke& stroke)
{
    m_steering.release(stroke);
}

void JacksScreen::pointAt(QPoint point)
{
    GameScreen::pointAt(point);
    if (!m_layout || !area().contains(point))
        return;
    // Only a new cell counts, so that a nudged mouse does not take over from the keys.
    const Cell cell = m_layout->cellAt(point);
    if (cell != std::exchange(m_pointer, cell) && isInFlight() && !isHeld())
        m_steering.pointAt(cell);
}

void JacksScreen::mousePressEvent(QGraphicsSceneMouseEvent* event)
{
    if (event->button() == Qt::RightButton && !isAsking() && !isWatching())
        isPaused() ? fire() : pause();
    GameScreen::mousePressEvent(event);
    const bool isOnFloor = m_layout && m_layout->floor.contains(event->scenePos().toPoint());
    if (event->button() == Qt::LeftButton && isOnFloor && !isHeld() &&
        m_game.state().phase != Phase::Ready)
        m_steering.pointAt(*m_pointer);
}

void JacksScreen::focusOutEvent(QFocusEvent* event)
{
    GameScreen::focusOutEvent(event);
    m_steering.clear();
    pause();
}

std::chrono::milliseconds JacksScreen::thinkingTime() const
{
    return 1200ms;
}

void JacksScreen::pace()
{
    if (isHeld() && mode() == Mode::Replay)
        m_now = m_nextTick = std::max(m_nextTick, m_game.state().now); // a step moves time on

    if (!isInFlight() || isHeld() || isRetired()) {
        m_lastFrame.reset();
        GameScreen::pace();
    } else if (!m_lastFrame) {
        m_lastFrame = clock().now();
        m_steering.restart();
        alarm().set(FrameTime, [this] { frame(); });
    }
}

void JacksScreen::frame()
{
    const std::chrono::duration<double> elapsed =
        std::min(clock().now() - *m_lastFrame, LongestFrame);
    m_lastFrame = clock().now();
    alarm().set(FrameTime, [this] { frame(); });
    m_now += elapsed.count() * speed() * TicksPerSecond;
    while (isInFlight() && !isHeld() && m_nextTick <= m_now)
        runTick(m_nextTick++);
    refresh();
}

void JacksScreen::runTick(Tick tick)
{
    const State& state = m_game.state();
    if (mode() == Mode::Replay) {
        while (isInFlight() && m_game.hasNextMove() && m_game.nextMove()->tick <= tick)
            m_game.stepForward();
    } else if (tick == state.thrown.flightTicks) {
        m_game.play(Move::waitUntil(tick));
    } else if (tick < state.nextStep) {
        return;
    } else if (isWatching()) {
        if (const Move move = m_game.automaticMove(); move.tick == tick)
            m_game.play(move);
    } else if (const std::optional<QPoint> step = m_steering.nextStep(state.hand, tick)) {
        m_game.play(Move::stepping(tick, *step));
    }
}

void JacksScreen::narrate(Event event)
{
    switch (event) {
    case Event::Thrown:
        m_steering.forgetPointer();
        emit sounded({Cue::Kind::Throw});
        break;
    case Event::Bounced:
        m_now = m_nextTick = 0;
        emit sounded({Cue::Kind::Bounce});
        break;
    case Event::PickedUp:
        emit sounded({Cue::Kind::PickUp, m_game.state().holding() - 1});
        break;
    case Event::Caught:
        emit sounded({Cue::Kind::Catch});
        break;
    case Event::Missed:
        emit sounded({Cue::Kind::Miss});
        break;
    }
    if (m_game.isOver()) {
        emit sounded({Cue::Kind::Win});
        celebrate();
    }
}

} // namespace parlour::jacks
