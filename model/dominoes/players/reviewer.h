// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/game.h"
#include "model/dominoes/players/review.h"
#include "model/session/thinker.h"

#include <set>

namespace parlour::dominoes {

/// Has Expert go through a replay's finished hands in the background, the one on show first.
class Reviewer
{
public:
    /// `onProgress` is called after each hand.
    Reviewer(const DominoesGame& game, Clock& clock, std::function<void()> onProgress)
        : m_game(game), m_thinker(clock), m_onProgress(std::move(onProgress))
    {
    }

    /// Does nothing if it is at work, or has no hand left.
    void goOn();
    void stop() { m_thinker.cancel(); }
    bool isAtWork() const { return m_thinker.isThinking(); }
    const Remarks& remarks() const { return m_remarks; }

private:
    bool isDue(int position) const;

    const DominoesGame& m_game;
    Thinker m_thinker;
    std::function<void()> m_onProgress;
    std::set<int> m_handsDone; ///< by the position of their deals
    Remarks m_remarks;
};

} // namespace parlour::dominoes
