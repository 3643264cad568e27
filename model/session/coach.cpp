// SPDX-License-Identifier: MIT
#include "model/session/coach.h"

#include <algorithm>

namespace parlour {
namespace {

QList<Passage> passagesToShow(const Analyst& analyst, const Game& game)
{
    QList<Passage> passages = analyst.passages(game);
    passages.removeIf(
        [](const Passage& each) { return each.keepsSecrets || each.start == each.end; });
    return passages;
}

} // namespace

std::optional<Passage> Coach::passageAt(const Analyst& analyst, const Game& game)
{
    const QList<Passage> passages = passagesToShow(analyst, game);
    if (passages.isEmpty())
        return std::nullopt;
    const auto found = std::ranges::lower_bound(passages, game.position(), {}, &Passage::end);
    return found == passages.end() ? passages.last() : *found;
}

Coach::Coach(Session& session, const GameKind& kind)
    : m_session(session), m_analyst(*kind.analyst()), m_game(kind.load(session.game().record())),
      m_moves(m_game->record().moves + m_game->record().undone),
      m_passages(passagesToShow(m_analyst, *m_game)), m_runner(m_analyst, *m_game, session.clock()),
      m_judge(session.clock())
{
    connect(&m_runner, &ReviewRunner::advanced, this, &Coach::followReview);
    connect(&session, &Session::moved, this, &Coach::followMove);

    const int position = m_game->position();
    const Passage passage = *passageAt(m_analyst, *m_game);
    begin(passage, seats().constFirst());
    // From the middle of a replay, the player wants to hear about the place that they are at.
    if (m_cursor && position > passage.start && position < passage.end) {
        const QList<Decision>& all = review().decisions;
        const auto next = std::ranges::lower_bound(all, position, {}, &Decision::position);
        look(int(std::min(next - all.begin(), all.size() - 1)));
    }
}

bool Coach::hasPassage(int offset) const
{
    const qsizetype index = m_passages.indexOf(review().passage) + offset;
    return index >= 0 && index < m_passages.size();
}

void Coach::changePassage(int offset)
{
    if (hasPassage(offset))
        begin(m_passages[m_passages.indexOf(review().passage) + offset], review().seat);
}

QList<int> Coach::seats() const
{
    QList<int> all;
    for (int seat = 0; seat < m_game->seatCount(); ++seat) {
        if (m_game->isHumanSeat(seat) || !m_game->hasHuman())
            all.append(seat);
    }
    return all;
}

void Coach::chooseNextSeat()
{
    const QList<int> all = seats();
    begin(review().passage, all[(all.indexOf(review().seat) + 1) % all.size()]);
}

void Coach::begin(const Passage& passage, int seat)
{
    m_runner.start(passage, seat);
    m_cursor = review().decisions.isEmpty() ? std::nullopt : std::optional(0);
    m_seeksFault = true;
    showPosition(m_cursor ? decision().position : review().passage.end);
}

std::optional<Assessment> Coach::assessment() const
{
    if (!m_cursor || *m_cursor >= review().assessments.size())
        return std::nullopt;
    return review().assessments[*m_cursor];
}

std::optional<int> Coach::nearestFault(int direction) const
{
    QList<int> faults = review().faults();
    faults.removeIf([this](int index) { return index == m_cursor; });
    if (direction < 0)
        std::ranges::reverse(faults);
    const auto beyond = std::ranges::find_if(
        faults, [&](int index) { return (index - *m_cursor) * direction > 0; });
    if (beyond != faults.end())
        return *beyond;
    return isAssessed() && !faults.isEmpty() ? std::optional(faults.first()) : std::nullopt;
}

std::optional<int> Coach::nextToTry() const
{
    const std::optional<int> next = nearestFault(1);
    return next == m_firstTried ? std::nullopt : next;
}

void Coach::look(int index)
{
    if (index < 0 || index >= review().decisions.size())
        return;
    m_cursor = index;
    m_seeksFault = false;
    showPosition(decision().position);
}

void Coach::showPosition(int position)
{
    m_judge.cancel();
    m_firstTried.reset();
    m_activity = Activity::Looking;
    m_session.follow(m_moves, position);
    emit changed();
}

std::optional<Coach::Marks> Coach::marks() const
{
    if (!m_cursor || m_activity != Activity::Looking)
        return std::nullopt;
    Marks marks{decision().made, {}, {}};
    if (const std::optional<Assessment> known = assessment(); known && known->countedLoss() > 0) {
        marks.better = known->betterLine;
        marks.pieces = known->reason.pieces;
    }
    return marks;
}

void Coach::tryAgain()
{
    m_judge.cancel();
    m_seeksFault = false;
    m_firstTried = m_firstTried.value_or(*m_cursor);
    m_activity = Activity::Trying;
    m_session.tryAfter(m_moves.first(decision().position));
    emit changed();
}

void Coach::showBetter()
{
    m_judge.cancel();
    m_seeksFault = false;
    m_activity = Activity::Showing;
    m_session.follow(m_moves.first(decision().position) + assessment()->betterLine,
                     decision().position);
    m_session.setPaused(false);
    emit changed();
}

void Coach::goOn()
{
    const std::optional<int> next = nextToTry();
    if (!next)
        return look(*m_cursor);
    m_cursor = next;
    tryAgain();
}

void Coach::followReview()
{
    const QList<int> faults = review().faults();
    const auto lossAt = [this](int index) { return review().assessments[index].loss; };
    if (m_seeksFault && isAssessed() && !faults.isEmpty())
        look(std::ranges::max(faults, {}, lossAt));
    else
        emit changed();
}

void Coach::followMove()
{
    if (m_activity != Activity::Trying)
        return;
    const Game& game = m_session.game();
    std::optional<Decision> tried = m_analyst.decisionAt(game, decision().position);
    if (!tried) {
        if (game.seatToMoveAt(game.position()) == decision().seat &&
            !m_analyst.passages(game).constLast().isFinished)
            return; // the ball is still up
        // The only tile that fits is no choice by itself, but is the answer to a needless pass.
        tried = decision();
        tried->made = game.record().moves.mid(tried->position);
    }
    m_session.stopTrying();
    m_judge.think(m_analyst.assess(game, *tried), [this](const Assessment& attempt) {
        m_attempt = attempt;
        setActivity(attempt.isFault() ? Activity::Failed : Activity::Solved);
    });
    setActivity(Activity::Judging);
}

void Coach::setActivity(Activity activity)
{
    m_activity = activity;
    emit changed();
}

} // namespace parlour
