// SPDX-License-Identifier: MIT
#include "model/session/controller.h"

using namespace std::chrono_literals;

namespace parlour {

void ComputerController::beginTurn(std::chrono::milliseconds delay)
{
    // The time spent thinking is part of the delay.
    const std::chrono::milliseconds due = m_clock.now() + delay;
    m_thinker.think(m_game.thoughtAsText(), [this, due](const QString& move) {
        m_alarm.set(std::max(0ms, due - m_clock.now()), [this, move] { m_game.playText(move); });
    });
}

void ComputerController::cancel()
{
    m_thinker.cancel();
    m_alarm.cancel();
}

void ReplayController::beginTurn(std::chrono::milliseconds delay)
{
    m_alarm.set(delay, [this] { moveNow(); });
}

} // namespace parlour
