// SPDX-License-Identifier: MIT
#include "views/dominoes/result_words.h"

#include "model/dominoes/verdict.h"
#include "views/dominoes/rules/house_words.h"
#include "views/stage/outline.h"

#include <QLocale>

#include <map>

namespace parlour::dominoes {

QString ResultWords::headline() const
{
    if (!m_state.variant.countsHands() && !m_state.isOver())
        return tr("Hand %1 is over").arg(m_state.handNumber);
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
    if (m_state.ending == Ending::TargetReached)
        return {asSentences({m_words.sentence(m_view.events().back())}), asSentences({finish()})};
    if (m_state.variant.award() == Award::None)
        return {asSentences({ending()}), asSentences({chip(), finish(), mostPoints()})};
    return {asSentences({ending(), tieBreak(), pipsLeft()}),
            asSentences({capicua(), award(), finish(), mostPoints()})};
}

std::optional<int> ResultWords::pipsInBlock(Seat side) const
{
    PerSeat<TileSet> hands = {};
    for (Seat seat = 0; seat < m_state.variant.seats; ++seat)
        hands[seat] = *m_view.hand(seat);
    return dominoes::pipsInBlock(m_state, hands, side);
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
    return m_state.variant.award() == Award::None
               ? tr("Nobody can play, and the pips that are left do not count")
               : block();
}

QString ResultWords::block() const
{
    const Variant& variant = m_state.variant;
    if (variant.blockRule() == BlockRule::BlockerOrNext) {
        const Seat next = variant.seatAfter(m_state.lastToLay);
        return tr("Nobody can play. %1 laid the last tile and holds %2, and %3 is next and holds "
                  "%4")
            .arg(m_words.name(m_state.lastToLay),
                 DominoesWords::pips(*pipsInBlock(m_state.lastToLay)), m_words.name(next),
                 DominoesWords::pips(*pipsInBlock(next)));
    }
    const int fewest = *pipsInBlock(lightestSides().front());
    if (lightestSides().size() > 1)
        return tr("Nobody can play, and it is a tie for the fewest pips, with %1 each").arg(fewest);
    const bool addsHands = !variant.partners || variant.blockRule() == BlockRule::LighterSide;
    return (addsHands
                ? tr("Nobody can play, so the fewest pips win: %1 against %2")
                : tr("Nobody can play, so the one player with the fewest pips wins: %1 against %2"))
        .arg(fewest)
        .arg(others(*m_state.winner, [this](Seat side) { return *pipsInBlock(side); }));
}

std::vector<Seat> ResultWords::lightestSides() const
{
    std::map<int, std::vector<Seat>> sidesByPips;
    for (Seat side = 0; side < m_state.variant.sides(); ++side) {
        if (const std::optional<int> pips = pipsInBlock(side))
            sidesByPips[*pips].push_back(side);
    }
    return sidesByPips.begin()->second;
}

QString ResultWords::tieBreak() const
{
    if (m_state.ending != Ending::Blocked || !m_state.winner || lightestSides().size() == 1)
        return {};
    return HouseWords(m_state.variant).sentence(HouseRule::Tie);
}

QString ResultWords::chip() const
{
    const Event last = m_view.events().back();
    if (last.twist.kind == Twist::Kind::Bust) {
        return tr("The last play is worth %n point(s), which would go past %1, so none count",
                  nullptr, last.twist.points)
            .arg(m_state.variant.target);
    }
    if (last.twist.kind != Twist::Kind::Chip)
        return last.points > 0 ? tr("The last tile scores %1").arg(last.points) : QString();
    return last.points > 0
               ? tr("The last tile scores %1, and finishing first adds 1").arg(last.points)
               : tr("Finishing first scores 1 point");
}

QString ResultWords::finish() const
{
    if (!m_state.matchWinner())
        return {};
    return (m_state.variant.hasExactFinish() ? tr("That makes exactly %1 points")
                                             : tr("That reaches the target of %1 points"))
        .arg(m_state.variant.target);
}

bool ResultWords::counts(Seat seat) const
{
    return !m_view.hand(seat)->isEmpty() && (m_state.variant.award() == Award::AllPips ||
                                             !m_state.variant.isSameSide(seat, *m_state.winner));
}

QString ResultWords::pipsLeft() const
{
    const Variant& variant = m_state.variant;
    if (!m_state.winner || variant.award() == Award::OnePoint)
        return {};
    QStringList terms;
    int total = 0;
    Seat loser = 0;
    for (Seat seat = 0; seat < variant.seats; ++seat) {
        if (!counts(seat))
            continue;
        terms << QString::number(m_view.hand(seat)->pips());
        total += m_view.hand(seat)->pips();
        loser = seat;
    }
    const QString pips = DominoesWords::pips(total);
    const QString sum = terms.join(" + ") + " = " + pips;
    if (variant.award() == Award::AllPips && terms.size() > 1)
        return tr("All the tiles left hold %1").arg(sum);
    // A blocked hand between two sides has given that number already.
    if (m_state.ending == Ending::Blocked && variant.sides() == 2 &&
        variant.blockRule() == BlockRule::LighterSide)
        return {};
    if (terms.size() == 1)
        return tr("%1 still holds %2").arg(m_words.name(loser), pips);
    return variant.partners ? tr("%1 still hold %2").arg(m_words.side(loser), sum)
                            : tr("The others still hold %1").arg(sum);
}

QString ResultWords::capicua() const
{
    return m_state.twist.kind == Twist::Kind::Capicua
               ? tr("The last tile fitted both ends, a capicúa, which adds %1")
                     .arg(m_state.twist.points)
               : QString();
}

QString ResultWords::award() const
{
    if (!m_state.winner)
        return {};
    if (m_state.twist.kind == Twist::Kind::Reset) {
        return tr("The other side had %n point(s), so the score goes back to nothing", nullptr,
                  m_state.twist.points);
    }
    int counted = 0;
    for (Seat seat = 0; seat < m_state.variant.seats; ++seat)
        counted += counts(seat) ? m_view.hand(seat)->pips() : 0;
    const QString points = DominoesWords::points(m_state.award);
    const QString winners = m_words.side(*m_state.winner);
    const int capicua = m_state.twist.points;
    if (m_state.award == counted + capicua || m_state.variant.award() == Award::OnePoint)
        return tr("That makes %1 for %2").arg(points, winners);
    if (m_state.variant.scoresInPlay()) {
        return tr("To the nearest five, %1 makes %2 for %3")
            .arg(QString::number(counted) +
                     (capicua > 0 ? QString(" + %1").arg(capicua) : QString()),
                 points, winners);
    }
    return tr("%1 minus the winner's %2 makes %3 for %4")
        .arg(QString::number(counted), QString::number(counted - m_state.award), points, winners);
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
