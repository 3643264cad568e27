// SPDX-License-Identifier: MIT
#include "model/session/tutor.h"

#include <QScopedValueRollback>

namespace parlour {

bool Tutor::canTutor(const GameKind& kind)
{
    return kind.analyst() && kind.analyst()->canTutor();
}

Tutor::Tutor(Session& session, const GameKind& kind)
    : m_session(session), m_kind(kind), m_thinker(session.clock())
{
    session.setGuard([this](const QString& move) { return holdsBack(move); });
    for (const auto signal : {&Session::moved, &Session::jumped, &Session::stopped})
        connect(&session, signal, this, &Tutor::forget);
}

Tutor::~Tutor()
{
    m_session.setGuard({});
}

bool Tutor::holdsBack(const QString& move)
{
    if (m_isLettingThrough || !m_session.preferences().get(settingFor(m_kind)))
        return false;
    if (m_thinker.isThinking()) {
        m_waiting.append(move);
        return true;
    }
    const std::unique_ptr<Game> copy = m_kind.load(m_session.game().record());
    const int position = copy->position();
    if (copy->playText(move))
        return false; // the session will say why it is refused
    const std::optional<Decision> decision = m_kind.analyst()->decisionAt(*copy, position);
    if (!decision)
        return false;
    m_session.notePeek();
    m_held = move;
    m_thinker.think(m_kind.analyst()->assess(*copy, *decision),
                    [this](const Assessment& assessment) { conclude(assessment); });
    return true;
}

void Tutor::conclude(const Assessment& assessment)
{
    const QStringList waiting = std::exchange(m_waiting, {});
    if (assessment.grade() == Grade::Blunder) {
        emit stopped(assessment);
        return;
    }
    keep();
    // They were made without seeing what the move has shown, and could now mean something else.
    if (m_session.game().revealedUpTo() == m_session.game().position())
        return;
    for (const QString& move : waiting)
        m_session.playText(move);
}

void Tutor::keep()
{
    const QScopedValueRollback lettingThrough(m_isLettingThrough, true);
    if (!m_held.isEmpty())
        m_session.playText(std::exchange(m_held, {}));
}

void Tutor::forget()
{
    m_thinker.cancel();
    m_held.clear();
    m_waiting.clear();
}

} // namespace parlour
