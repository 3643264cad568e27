// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/review.h"
#include "model/session/thinker.h"

namespace parlour {

/// Fills in a review off the window's thread, one decision at a time.
class ReviewRunner : public QObject
{
    Q_OBJECT

public:
    /// The game must outlive this, and keep its moves.
    ReviewRunner(const Analyst& analyst, const Game& game, Clock& clock)
        : m_analyst(analyst), m_game(game), m_thinker(clock)
    {
    }

    /// Drops the review before.
    void start(const Passage& passage, int seat);
    const Review& review() const { return m_review; }

signals:
    void advanced();

private:
    void thinkOn();

    const Analyst& m_analyst;
    const Game& m_game;
    Thinker m_thinker;
    Review m_review;
};

} // namespace parlour
