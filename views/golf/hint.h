// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/assessment.h"
#include "model/golf/players/caddie.h"

#include <QCoreApplication>

namespace parlour::golf {

/// The caddie's advice, for as long as the player follows it.
class GolfHint
{
    Q_DECLARE_TR_FUNCTIONS(GolfHint)

public:
    GolfHint(const Observation& seen, const Advice& advice);

    /// The moves still to make, with the turn of the stock that ends the run.
    Line rest() const { return {m_moves.begin() + m_made, m_moves.end()}; }
    int made() const { return m_made; }
    /// Returns whether that was the advised move, and more are to come.
    bool follow(const Move& move);

    QString chance() const;
    /// It is about the first move, so it is empty once that is made.
    Reason reason() const { return m_made == 0 ? m_reason : Reason(); }
    /// For the message line, since ribbons show the cards.
    QString instruction() const;
    /// For a screen reader, with every card named.
    QStringList spoken() const;

private:
    Line m_moves;
    std::vector<Card> m_cards; ///< one for each move but a turn
    Reason m_reason;
    double m_chance;
    int m_made = 0;
};

} // namespace parlour::golf
