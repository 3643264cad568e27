// SPDX-License-Identifier: MIT
#include "model/session/review_runner.h"

namespace parlour {

void ReviewRunner::start(const Passage& passage, int seat)
{
    m_review = Review::begun(m_analyst, m_game, passage, seat);
    thinkOn();
}

void ReviewRunner::thinkOn()
{
    const qsizetype done = m_review.assessments.size();
    if (done < m_review.decisions.size()) {
        m_thinker.think(m_analyst.assess(m_game, m_review.decisions[done]),
                        [this](const Assessment& assessment) {
                            m_review.assessments.append(assessment);
                            thinkOn();
                            emit advanced();
                        });
        return;
    }
    m_thinker.think(
        m_analyst.hindsight(m_game, m_review.passage, m_review.seat, m_review.assessments),
        [this](const Hindsight& hindsight) {
            m_review.hindsight = hindsight;
            emit advanced();
        });
}

} // namespace parlour
