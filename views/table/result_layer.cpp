// SPDX-License-Identifier: MIT
#include "views/table/result_layer.h"

using namespace std::chrono_literals;

namespace parlour {
namespace {

/// The second half of a double click or press, which should not cost the player the celebration.
constexpr auto TimeOfSlip = 400ms;

} // namespace

ResultLayer::ResultLayer(GameScreen& screen)
    : GameLayer(screen, Kind::Overlay), m_celebrationAlone(screen.animator(), [this] {
          if (!m_celebrationAlone.isRunning())
              m_celebrationAlone.animator().requestRefresh();
      })
{
    connect(&session(), &Session::moved, this, &ResultLayer::followMove);
    connect(&session(), &Session::jumped, this, &ResultLayer::followJump);
    connect(&session(), &Session::started, this, &ResultLayer::followJump);
    connect(&screen, &Screen::refreshed, this, &ResultLayer::followPicture);
}

void ResultLayer::followMove()
{
    if (m_phase != Phase::Playing)
        screen().stopCelebrating();
    m_celebrationAlone.stop();
    m_phase = isShown() ? Phase::Landing : Phase::Playing;
    m_guardedUntil = session().clock().now() + TimeOfSlip;
}

void ResultLayer::followJump()
{
    screen().stopCelebrating();
    m_celebrationAlone.stop();
    m_phase = isShown() ? Phase::Revealed : Phase::Playing;
    m_guardedUntil = {};
}

void ResultLayer::followPicture()
{
    if (m_phase == Phase::Landing && !screen().stage().isLanding()) {
        m_phase = Phase::Announcing;
        announce();
        const bool isSeen = screen().isAnimated() && !screen().layers().shows(Kind::Page);
        std::unique_ptr<Celebration> show = isSeen ? celebration(m_area) : nullptr;
        // A demonstration moves on by itself, so its result needs the time.
        m_celebrationAlone.start(show && !session().isWatching() ? show->lengthAlone() : 0s);
        m_phase = Phase::Celebrating;
        if (show)
            screen().celebrate(std::move(show));
        screen().refresh();
    } else if (m_phase == Phase::Celebrating && !m_celebrationAlone.isRunning()) {
        reveal();
    }
}

void ResultLayer::reveal()
{
    m_celebrationAlone.stop();
    m_phase = Phase::Revealed;
    m_guardedUntil = session().clock().now() + TimeToNotice;
    screen().refresh();
}

void ResultLayer::compose(Stage& stage, const QRect& area)
{
    m_area = area;
    if (m_phase != Phase::Revealed) {
        stage.targets().disable();
        return;
    }
    composeResult(stage, area);
    for (const QString& line : screen().news())
        stage.speakOnce(line);
}

bool ResultLayer::intercept(bool confirms)
{
    if (confirms && !session().isWatching() && session().clock().now() < m_guardedUntil)
        return true;
    screen().stopCelebrating();
    if (m_phase == Phase::Revealed || session().isWatching())
        return false;
    if (std::exchange(m_phase, Phase::Announcing) == Phase::Landing)
        announce();
    screen().settle();
    reveal();
    return true;
}

bool ResultLayer::keyPressed(const KeyStroke& stroke)
{
    // Taking the move back skips nothing, since there is then no result.
    const Command undo = screen().undoCommand();
    if (stroke.isRepeat || (undo.isEnabled && undo.keys.contains(stroke.key)))
        return false;
    return intercept(stroke.key == Qt::Key_Return || stroke.key == Qt::Key_Space);
}

bool ResultLayer::pointerPressed(QPoint point, Qt::MouseButton /*button*/)
{
    return m_area.contains(point) && intercept(true); // the bars work as ever
}

} // namespace parlour
