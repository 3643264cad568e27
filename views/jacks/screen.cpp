// SPDX-License-Identifier: MIT
#include "views/jacks/screen.h"

#include <QGraphicsSceneMouseEvent>
#include <QtMath>

using namespace std::chrono_literals;

namespace parlour::jacks {
namespace {

constexpr auto FrameTime = 16ms;
/// A longer gap between frames is the program's fault, so the player does not pay for it.
constexpr auto LongestFrame = 50ms;

} // namespace

JacksScreen::JacksScreen(const Sitting& sitting)
    : GameScreen(sitting), m_game(static_cast<JacksGame&>(*sitting.game)),
      m_flight(m_game, sitting.mode), m_announcer(m_game, preferences(), m_flight.isStepwise()),
      m_frames(clock()), m_par(state().parRoute())
{
    connect(&m_announcer, &Announcer::sounded, this, &Screen::sounded);
    connect(&m_announcer, &Announcer::spoken, this, &Screen::spoken);
    connect(&m_game, &JacksGame::happened, this, &JacksScreen::react);
    connect(&m_game, &Game::jumped, this, [this] {
        m_flight.rewind();
        m_effects = {};
        m_par = state().parRoute();
    });
    // Not from react(): the game goes to the history only when it has changed.
    connect(&m_game, &Game::changed, this, [this] {
        if (m_game.isOver())
            fetchScores();
    });
}

void JacksScreen::begin()
{
    fetchScores();
    GameScreen::begin();
    if (isInFlight() && !m_flight.isStepwise())
        setPaused(true);
}

void JacksScreen::retire()
{
    GameScreen::retire();
    m_frames.cancel();
    m_flight.noteTime();
}

void JacksScreen::fetchScores()
{
    emit bestScoresRequested([this](const QList<BestScore>& scores) {
        m_bestScores = scores;
        refresh();
    });
}

void JacksScreen::fire()
{
    if (isPaused())
        setPaused(false);
    else
        m_game.play(state().plainMove());
}

void JacksScreen::interrupt()
{
    m_flight.forgetPointer();
    if (isInFlight() && !isWatching() && !isRetired() && !m_flight.isStepwise()) {
        setPaused(true);
        m_flight.noteTime();
    }
}

void JacksScreen::review()
{
    m_aside = Aside::Review;
    m_effects = {};
    startEffect(Effect::Ghost, Effects::Seconds(double(m_par.size()) * StepTicks / TicksPerSecond));
    speak(asSentences({Narration::par(int(m_par.size())), Narration::directions(m_par)}));
    animate();
}

void JacksScreen::showScores()
{
    interrupt();
    m_aside = Aside::Scores;
}

void JacksScreen::practise(int level)
{
    Setup table = m_game.setup();
    table.category.pace = table.pace();
    table.names.resize(1);
    table.practiceLevel = level;
    emit startRequested(
        table.appliedTo({.game = m_game.header().game, .deal = DealNumber::random()}), Mode::Play);
}

bool JacksScreen::pressKey(const KeyStroke& stroke)
{
    // Between flights the arrows also choose among a prompt's buttons.
    const bool hasButtons = state().phase == Phase::Ready || m_aside == Aside::Scores;
    const bool isCommand = hasButtons && targets().forKey(stroke.key); // S also steers
    if (!canSteer() || m_aside == Aside::Scores || isCommand || !m_flight.press(stroke))
        return GameScreen::pressKey(stroke);
    if (m_flight.isStepwise())
        m_pointer.reset();
    animate();
    return !hasButtons || !stroke.arrow() || stroke.isRepeat;
}

void JacksScreen::releaseKey(const KeyStroke& stroke)
{
    m_flight.release(stroke);
}

void JacksScreen::pointAt(QPoint point)
{
    GameScreen::pointAt(point);
    if (!m_layout || !canSteer())
        return;
    const Cell cell = m_layout->cellAt(point);
    if (m_flight.isStepwise()) {
        const auto pointer = m_layout->floor.contains(point) ? std::optional(cell) : std::nullopt;
        if (pointer != std::exchange(m_pointer, pointer))
            refresh();
        return;
    }
    // A diagonal sweep clips the corners of cells that it is not meant to enter.
    const bool isMeant =
        m_layout->isNearMiddle(point) || state().hasJackAt(cell) || cell == state().thrown.landing;
    // Only a new cell counts, so that a nudged mouse does not take over from the keys.
    if (area().contains(point) && (isMeant || !isRunning()) &&
        cell != std::exchange(m_pointer, cell) && isRunning())
        m_flight.follow(cell);
}

void JacksScreen::mousePressEvent(QGraphicsSceneMouseEvent* event)
{
    const QPoint point(qFloor(event->scenePos().x()), qFloor(event->scenePos().y()));
    const bool hadNote = targets().find("note") != nullptr;
    GameScreen::mousePressEvent(event);
    const bool closedNote = hadNote && !targets().find("note");
    if (!m_layout || !canSteer() || closedNote || m_aside == Aside::Scores)
        return;
    if (event->button() == Qt::RightButton)
        isPaused() ? fire() : interrupt();
    if (event->button() != Qt::LeftButton || targets().at(point) ||
        !(m_layout->wall | m_layout->skirting).contains(point))
        return;

    const bool wasRunning = isRunning();
    if (!wasRunning)
        fire();
    // In Puzzle every step counts, so the click that bounces the ball does no more.
    if (isRunning() && m_layout->floor.contains(point) && (wasRunning || !m_flight.isStepwise())) {
        m_flight.forgetPointer();
        m_flight.follow(m_layout->cellAt(point));
        animate();
    }
}

void JacksScreen::focusOutEvent(QFocusEvent* event)
{
    GameScreen::focusOutEvent(event);
    m_flight.forgetInput();
    interrupt();
}

std::chrono::milliseconds JacksScreen::thinkingTime() const
{
    return 1200ms;
}

void JacksScreen::pace()
{
    if (isRunning() && !m_wasRunning) {
        m_flight.resume();
        m_lastFrame.reset();
    }
    m_wasRunning = isRunning();
    if (!isRunning())
        GameScreen::pace();
    animate();
}

void JacksScreen::animate()
{
    if (isRetired() || !(m_effects.isPlaying() || (isRunning() && m_flight.isMoving()))) {
        m_lastFrame.reset();
        m_frames.cancel();
    } else if (!m_lastFrame) {
        m_lastFrame = clock().now();
        m_frames.set(FrameTime, [this] { frame(); });
    }
}

void JacksScreen::frame()
{
    const Effects::Seconds elapsed = std::min(clock().now() - *m_lastFrame, LongestFrame) * speed();
    m_lastFrame = clock().now();
    m_frames.set(FrameTime, [this] { frame(); });
    m_effects.advance(elapsed);
    if (isRunning()) {
        m_flight.advance(elapsed);
        m_announcer.followBall(m_flight.shownTime());
    }
    refresh();
    animate();
}

void JacksScreen::startEffect(Effect effect, Effects::Seconds length)
{
    if (isAnimated())
        m_effects.start(effect, length / animationSpeed());
}

void JacksScreen::react(Event event)
{
    m_aside = Aside::None;
    switch (event) {
    case Event::Thrown:
        m_effects = {};
        startEffect(Effect::Tumble, 750ms);
        break;
    case Event::Bounced:
        m_effects = {};
        m_flight.forgetPointer();
        m_flight.rewind();
        break;
    case Event::PickedUp:
        startEffect(Effect::Pop, 320ms);
        break;
    case Event::Caught:
    case Event::Missed:
        targets().forgetFocus();
        startEffect(Effect::Landing, 700ms);
        break;
    case Event::Stepped:
        break;
    }
    if (state().phase == Phase::Thrown) {
        m_par = state().parRoute();
        speak(asSentences(description()));
    }
    if (m_game.isOver())
        celebrate();
}

} // namespace parlour::jacks
