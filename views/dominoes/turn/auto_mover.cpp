// SPDX-License-Identifier: MIT
#include "views/dominoes/turn/auto_mover.h"

#include "views/dominoes/aids.h"

using namespace std::chrono_literals;

namespace parlour::dominoes {

AutoMover::AutoMover(Session& session, const Viewpoint& view)
    : m_session(session), m_view(view), m_alarm(session.clock())
{
    connect(&session, &Session::changed, this, &AutoMover::plan);
    connect(&view, &Viewpoint::turnBegan, this, &AutoMover::plan);
    connect(&session.preferences(), &Preferences::changed, this, &AutoMover::plan);
}

void AutoMover::plan()
{
    m_alarm.cancel();
    // After an undo it waits, or there would be no going further back.
    if (!m_session.preferences().get(aids::Automatic) || !m_session.isRunning() ||
        m_session.game().hasNextMove())
        return;
    if (const std::optional<Move> move = m_view.forcedMove()) {
        const auto pause =
            (m_view.hasJustDrawn() ? 600ms : 1200ms) / animationSpeed(m_session.preferences());
        m_alarm.set(std::chrono::round<std::chrono::milliseconds>(pause),
                    [this, move] { m_session.play(*move); });
    }
}

} // namespace parlour::dominoes
