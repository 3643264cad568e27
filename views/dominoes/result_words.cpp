// SPDX-License-Identifier: MIT
#include "views/dominoes/result_words.h"

#include "views/stage/outline.h"

#include <QLocale>

namespace parlour::dominoes {

QString ResultWords::headline() const
{
    const bool isMatchWon = m_state.matchWinner().has_value();
    const std::vector<Seat> winners = m_state.sideWith(m_state.latestWinner());
    if (winners.empty())
        return tr("Nobody wins this hand");
    if (winners.size() == 1) {
        return (isMatchWon         ? tr("%1 wins the match!")
                : m_state.isOver() ? tr("%1 wins!")
                                   : tr("%1 wins the hand"))
            .arg(m_words.name(winners[0]));
    }
    return (isMatchWon         ? tr("%1 and %2 win the match!")
            : m_state.isOver() ? tr("%1 and %2 win!")
                               : tr("%1 and %2 win the hand"))
        .arg(m_words.name(winners[0]), m_words.name(winners[1]));
}

QStringList ResultWords::explanation() const
{
    if (m_state.ending == Ending::TargetReached) {
        return {
            asSentences({m_words.sentence(m_view.events().back())}),
            asSentences({tr("That reaches the target of %1 points").arg(m_state.variant.target)})};
    }
    return {asSentences({ending(), pipsLeft()}), asSentences({award(), mostPoints()})};
}

int ResultWords::pipsOfSide(Seat side) const
{
    int pips = 0;
    for (const Seat seat : m_state.sideWith(side))
        pips += m_view.hand(seat)->pips();
    return pips;
}

QString ResultWords::others(Seat seat, const std::function<int(Seat)>& measure) const
{
    QStringList numbers;
    for (Seat side = 0; side < m_state.variant.sides(); ++side) {
        if (!m_state.variant.isSameSide(side, seat))
            numbers << QString::number(measure(side));
    }
    return QLocale().createSeparatedList(numbers);
}

QString ResultWords::ending() const
{
    if (m_state.ending == Ending::WentOut)
        return tr("%1 has no tiles left").arg(m_words.name(*m_state.winner));
    int fewest = pipsOfSide(0);
    for (Seat side = 1; side < m_state.variant.sides(); ++side)
        fewest = std::min(fewest, pipsOfSide(side));
    if (!m_state.winner)
        return tr("Nobody can play, and it is a tie for the fewest pips, with %1 each").arg(fewest);
    return tr("Nobody can play, so the fewest pips win: %1 against %2")
        .arg(fewest)
        .arg(others(*m_state.winner, [this](Seat side) { return pipsOfSide(side); }));
}

QString ResultWords::pipsLeft() const
{
    if (!m_state.winner)
        return {};
    QStringList terms;
    int total = 0;
    Seat loser = 0;
    for (Seat seat = 0; seat < m_state.variant.seats; ++seat) {
        if (m_state.variant.isSameSide(seat, *m_state.winner))
            continue;
        terms << QString::number(m_view.hand(seat)->pips());
        total += m_view.hand(seat)->pips();
        loser = seat;
    }
    const QString pips = DominoesWords::pips(total);
    // A blocked hand between two sides has given that number already.
    if (m_state.ending == Ending::Blocked && m_state.variant.sides() == 2)
        return {};
    return terms.size() == 1
               ? tr("%1 still holds %2").arg(m_words.name(loser), pips)
               : tr("The opponents still hold %1").arg(terms.join(" + ") + " = " + pips);
}

QString ResultWords::award() const
{
    if (!m_state.winner)
        return {};
    int against = 0;
    for (Seat side = 0; side < m_state.variant.sides(); ++side)
        against += m_state.variant.isSameSide(side, *m_state.winner) ? 0 : pipsOfSide(side);
    const QString points = DominoesWords::points(m_state.award);
    const QString winners = m_words.side(*m_state.winner);
    if (m_state.award == against)
        return tr("That makes %1 for %2").arg(points, winners);
    if (m_state.variant.scoresInPlay()) {
        return tr("To the nearest five, %1 makes %2 for %3")
            .arg(QString::number(against), points, winners);
    }
    return tr("%1 less %2 makes %3 for %4")
        .arg(QString::number(against), QString::number(against - m_state.award), points, winners);
}

/// A single hand in which plays score may go to another side than the one that went out.
QString ResultWords::mostPoints() const
{
    if (m_state.variant.isMatch() || !m_state.variant.scoresInPlay())
        return {};
    const std::optional<Seat> winner = m_state.gameWinner();
    if (!winner)
        return tr("It is a tie for the most points, with %1 each")
            .arg(std::ranges::max(m_state.scores));
    return tr("The most points win: %1 against %2")
        .arg(m_state.scores[*winner])
        .arg(others(*winner, [this](Seat side) { return m_state.scores[side]; }));
}

} // namespace parlour::dominoes
