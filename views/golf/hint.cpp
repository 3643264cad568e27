// SPDX-License-Identifier: MIT
#include "views/golf/hint.h"

#include "model/golf/coach/remarks.h"
#include "views/golf/words.h"

namespace parlour::golf {

GolfHint::GolfHint(const Observation& seen, const Advice& advice)
    : m_moves(advice.run()), m_reason(Remarks::onHint(seen, advice.plans)), m_chance(advice.chance)
{
    Observation after = seen;
    for (const Move& move : advice.run()) {
        after = after.afterPlaying(*move.column);
        m_cards.push_back(after.top);
    }
    if (after.stockLeft > 0 && after.cardsLeft() > 0)
        m_moves.push_back(Move::turnStock());
}

bool GolfHint::follow(const Move& move)
{
    return move == m_moves[m_made] && ++m_made < std::ssize(m_moves);
}

QString GolfHint::chance() const
{
    return GolfWords::chanceToWin(m_chance);
}

QString GolfHint::instruction() const
{
    const int cards = int(m_cards.size()) - m_made;
    if (cards == 0)
        return tr("Turn the stock");
    if (m_moves.back().column)
        return tr("Play the %n card(s) with a ribbon", nullptr, cards);
    return tr("Play %n card(s), then turn the stock", nullptr, cards);
}

QStringList GolfHint::spoken() const
{
    QStringList phrases = {instruction()};
    for (std::size_t step = m_made; step < m_cards.size(); ++step)
        phrases << tr("Column %1: %2").arg(m_moves[step].toText(), m_cards[step].name());
    if (reason().isConcrete)
        phrases << reason().text;
    return phrases << chance();
}

} // namespace parlour::golf
