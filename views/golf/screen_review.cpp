// SPDX-License-Identifier: MIT
// A review of the player's own game looks back while the game stays at its end. In a replay the
// game itself goes back, so that the replay's keys and slider move the review too.
#include "views/golf/screen.h"

namespace parlour::golf {

bool GolfScreen::offersReview() const
{
    return mode() != Mode::Demonstration && !isShowingSolution();
}

bool GolfScreen::reviewFollowsReplay() const
{
    return m_review && isWatching() && !m_game.state().isHoleOver() &&
           m_review->isOfHole(m_game.holeStates().front());
}

chrome::Commands GolfScreen::reviewCommands()
{
    const auto step = [this](int by) {
        return [this, by] { moveReviewTo(m_review->cursor() + by); };
    };
    return {{"back", "←", tr("Back"), {}, step(-1)},
            {"step", "→", tr("Step"), {}, step(1)},
            chrome::command("retry", Qt::Key_Return, tr("Retry from here"), [this] { retry(); }),
            chrome::command("close", Qt::Key_Escape, tr("Close"), [this] { closePanels(); }),
            requestCommand(Request::NewGame, tr("New"))};
}

bool GolfScreen::pressKey(const KeyStroke& stroke)
{
    if (!m_review || isWatching() || isAsking())
        return GameScreen::pressKey(stroke);
    // Here rather than as commands, so that an arrow repeats while it is held.
    if (const int sideways = stroke.arrow().value_or(QPoint()).x(); sideways != 0)
        moveReviewTo(m_review->cursor() + sideways);
    else if (stroke.key == Qt::Key_Home || stroke.key == Qt::Key_End)
        moveReviewTo(stroke.key == Qt::Key_Home ? 0 : m_game.position());
    else
        return false;
    return true;
}

void GolfScreen::openReview()
{
    if (m_adviser.isThinking())
        return;
    if (isWatching())
        setPaused(true);
    const std::vector states(m_game.holeStates().begin(), m_game.holeStates().end());
    const Line moves(m_game.holeMoves().begin(), m_game.holeMoves().end());
    m_adviser.think<Review>(
        [states, moves](const std::stop_token& stop) { return reviewOf(states, moves, stop); },
        [this](const Review& review) {
            stopCelebrating();
            m_review.emplace(m_game.holeStates(), m_game.holeMoves(), review);
            showReviewedPosition(m_review->summary() + m_review->caption());
        });
}

void GolfScreen::moveReviewTo(int position)
{
    const int before = m_review->cursor();
    m_review->moveTo(position);
    if (m_review->cursor() != before)
        showReviewedPosition(m_review->caption());
}

void GolfScreen::showReviewedPosition(const QStringList& phrases)
{
    if (isWatching()) {
        m_game.seek(m_game.holeStart() + m_review->cursor()); // which is shown and spoken
        return;
    }
    speak(asSentences(phrases));
    refresh();
}

void GolfScreen::retry()
{
    const int cursor = m_review->cursor();
    m_game.markHelped();
    m_game.seek(m_game.holeStart() + cursor);
    tell(tr("Try again from move %1").arg(cursor + 1));
    emit sounded({Cue::Kind::Undo});
}

} // namespace parlour::golf
