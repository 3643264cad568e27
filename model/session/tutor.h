// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/analyst.h"
#include "model/core/game_kind.h"
#include "model/session/session.h"

namespace parlour {

/// While it is switched on, holds each real choice back for as long as it takes to assess it, and
/// stops a blunder. Its silence tells the player something too, so any check counts as help.
class Tutor : public QObject
{
    Q_OBJECT

public:
    static Setting<bool> settingFor(const GameKind& kind) { return {kind.id() + ".tutor", false}; }
    static bool canTutor(const GameKind& kind);

    /// canTutor() must hold.
    Tutor(Session& session, const GameKind& kind);
    ~Tutor() override;

    /// Makes the move that was stopped after all. Nothing need be called to think again.
    void keep();

signals:
    void stopped(const parlour::Assessment& blunder);

private:
    bool holdsBack(const QString& move);
    void conclude(const Assessment& assessment);
    void forget();

    Session& m_session;
    const GameKind& m_kind;
    Thinker m_thinker;
    QString m_held;
    /// Moves that were made while the one before them was being assessed.
    QStringList m_waiting;
    bool m_isLettingThrough = false;
};

} // namespace parlour
