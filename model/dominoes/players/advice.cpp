// SPDX-License-Identifier: MIT
#include "model/dominoes/players/advice.h"

namespace parlour::dominoes {
namespace {

class Reasons
{
    Q_DECLARE_TR_FUNCTIONS(DominoesAdvice)

public:
    Reasons(const Observation& seen, const Setup& seating)
        : m_now(seen.now), m_hand(seen.hand), m_setup(seating)
    {
    }

    QString of(const Move& move) const
    {
        if (move.kind == Move::Kind::NextHand)
            return tr("The hand is over");
        if (!move.laysTile())
            return tr("Nothing fits");
        if (m_now.isOpeningDue())
            return tr("It opens the hand");
        if (m_hand.size() == 1)
            return tr("It is your last tile");
        if (const int points = m_now.pointsForLeaving(m_now.line.with(move), false); points > 0)
            return tr("It scores %1").arg(points);
        if (m_now.line.choicesFrom(m_hand).size() == 1)
            return tr("No other tile fits");
        const QString blocking = forBlocking(move);
        return blocking.isEmpty() ? forKeeping(move) : blocking;
    }

private:
    TileSet replies(const Move& move) const
    {
        return m_now.unseenBy(m_hand) & m_now.line.with(move).fitting();
    }

    /// Whether no choice does better by this measure, and one does worse.
    bool excels(const Move& move, const auto& measure) const
    {
        const auto [least, most] = std::ranges::minmax(m_now.line.choicesFrom(m_hand), {}, measure);
        return measure(move) == measure(most) && measure(least) < measure(most);
    }

    QString forBlocking(const Move& move) const
    {
        if (replies(move).isEmpty())
            return tr("No tile but yours can follow it");
        const Seat next = m_now.variant.seatAfter(m_now.turn);
        const NumberSet ends = m_now.line.with(move).numbers();
        if ((TileSet::having(ends) - TileSet::having(m_now.lacks[next])).isEmpty()) {
            return (m_now.variant.hasDrawing() ? tr("%1 could not play on %2")
                                               : tr("%1 has passed on %2"))
                .arg(m_setup.nameOf(next), ends.toText(", "));
        }
        const auto scoresOffered = [&](const Move& each) {
            const Line line = m_now.line.with(each);
            return std::ranges::count_if(line.playsFrom(replies(each)), [&](const Move& reply) {
                const int points = m_now.variant.pointsFor(line.with(reply).total());
                return points > 0 && !m_now.isBust(next, points);
            });
        };
        if (m_now.variant.scoresInPlay() && scoresOffered(move) == 0)
            return tr("The next player cannot score from it");
        const Seat partner = Variant::seatOpposite(m_now.turn);
        if (const int covered = m_now.line.numberAt(move.end);
            m_now.variant.partners && m_now.lacks[partner].contains(covered) &&
            !ends.contains(covered))
            return tr("It covers a %1, on which your partner could not play").arg(covered);
        return {};
    }

    QString forKeeping(const Move& move) const
    {
        const auto followUps = [&](const Move& each) {
            return (m_hand.without(each.tile) & m_now.line.with(each).fitting()).size();
        };
        if (move.tile.isDouble())
            return tr("A double is the hardest tile to lay later");
        if (excels(move, followUps))
            return tr("It leaves ends that %n of your tiles fit", nullptr, followUps(move));
        if (excels(move, [&](const Move& each) { return -replies(each).size(); }))
            return tr("It leaves ends that few other tiles fit");
        if (excels(move, [](const Move& each) { return each.tile.pips(); }))
            return tr("It gets rid of the most pips");
        return tr("It wins most often in trial games");
    }

    const PublicState& m_now;
    TileSet m_hand;
    const Setup& m_setup;
};

} // namespace

Advice advise(const Observation& seen, const Setup& seating, const std::stop_token& stop)
{
    const Move move = moveBy(Player::Expert, seen, Random(0), stop);
    return {move, Reasons(seen, seating).of(move)};
}

} // namespace parlour::dominoes
