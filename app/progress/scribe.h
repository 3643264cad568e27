// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/storage.h"
#include "model/core/assessment.h"
#include "model/session/thinker.h"

namespace parlour::progress {

/// Fills in what the history lacks about its games, in small steps off the window's thread: their
/// notes and medals, which take a replay, and their accuracy, which takes the coach. What it has
/// not done when the program ends, or while the history is locked, it does another time.
class Scribe : public QObject
{
    Q_OBJECT

public:
    Scribe(Storage& storage, Clock& clock);

    /// Notes games that have no notes yet, the newest first: a few hundred, or while it is thorough
    /// all of them. So a long history from an earlier release keeps no other screen busy.
    void catchUp();
    void setThorough(bool isThorough) { m_isThorough = isThorough; }
    /// Has the coach go through so many of the latest games, in place of those asked for before.
    void assess(const Scope& scope, int latest);
    void stopAssessing();
    /// For a game that has just ended. The coach waits until its result has been celebrated.
    void followEndOf(const QString& game);

    bool isBusy() const { return m_isNoting || m_isAssessing; }

signals:
    void earned(const QStringList& medals);
    /// A figure or a list may now be different.
    void changed();

private:
    void noteNext();
    void store(const QList<NotedGame>& games);
    void assessNext();
    void thinkOn();

    Storage& m_storage;

    Thinker m_noter;
    bool m_isNoting = false;
    bool m_isThorough = false;
    int m_batchesLeft = 0;
    bool m_hasNoted = false; ///< since changed() was last emitted
    int m_catchUps = 0;      ///< tells whether a game may have come while the history was asked

    Thinker m_assessor;
    Alarm m_pause;
    bool m_isAssessing = false;
    int m_wish = 0; ///< tells an answer to the present wish from one to an earlier
    Scope m_scope;
    int m_latest = 0;
    QString m_assessedRow;
    QList<Thought<Assessment>> m_thoughts;
    QList<Assessment> m_assessments;
};

} // namespace parlour::progress
