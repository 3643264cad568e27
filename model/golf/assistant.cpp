// SPDX-License-Identifier: MIT
#include "model/golf/assistant.h"

#include "model/golf/players/solver.h"

namespace parlour::golf {

Assistant::Assistant(Session& session)
    : m_session(session), m_game(session.game().as<GolfGame>()), m_thinker(session.clock())
{
    for (const auto signal :
         {&Session::started, &Session::moved, &Session::jumped, &Session::stopped})
        connect(&session, signal, this, &Assistant::followPosition);
    connect(&session.preferences(), &Preferences::changed, this, [this](const QString& key) {
        if (key == WinnableLight.key) {
            updateLight();
            emit lightSwitched();
        }
    });
}

void Assistant::followPosition()
{
    m_thinker.cancel();
    updateLight();
}

void Assistant::updateLight()
{
    m_isWinnable.reset();
    if (!m_session.isActive() || m_session.isWatching() || m_session.isReview() ||
        m_game.state().isHoleOver() || !m_session.preferences().get(WinnableLight))
        return;
    m_isWinnable = solve(m_game.state()).isWinnable();
    m_session.notePeek();
}

void Assistant::requestHint()
{
    if (isThinking())
        return;
    m_thinker.think<Advice>([seen = m_game.state().seen, aim = aimIn(m_game.state())](
                                const std::stop_token& stop) { return advise(seen, aim, stop); },
                            [this](const Advice& advice) {
                                m_session.notePeek();
                                emit hintReady(advice);
                            });
}

std::optional<int> Assistant::goBackToWinnable()
{
    m_thinker.cancel();
    m_session.notePeek();
    const std::optional<int> winnable = m_game.lastWinnablePosition();
    if (!winnable)
        return std::nullopt;
    const int moves = m_game.position() - *winnable;
    if (moves > 0)
        m_session.seek(*winnable);
    return moves;
}

Record Assistant::solution()
{
    m_session.notePeek();
    return m_game.solution();
}

} // namespace parlour::golf
