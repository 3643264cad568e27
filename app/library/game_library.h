// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/storage.h"
#include "model/core/game_kind.h"
#include "model/session/session.h"

namespace parlour {

/// Decides which game is played next, and what becomes of the one before it. A `kind` is a game's
/// id in the catalog. Whatever is given a bad record throws BadRecord, and then nothing has
/// changed.
class GameLibrary
{
public:
    GameLibrary(Storage& storage, Clock& clock)
        : m_storage(storage), m_clock(clock), m_ledger(storage.preferences())
    {
    }

    /// A record for a new game, as the player last chose them. With no rules named they are those
    /// of the saved game.
    Record newGame(const QString& kind, NewGameOptions options = {}) const;
    /// Those of the last game that the player chose, and so not of a daily game or a challenge.
    /// None if there has been no such game of this kind.
    QString lastRules(const QString& kind) const;
    /// A new game to follow the session's: under its rules and, if only computers are being
    /// watched, with its seats. A daily game or a challenge is followed by the player's usual game.
    Record nextGame(const Session& session, std::optional<DealNumber> deal = {}) const;
    bool canContinue(const QString& kind) const { return m_storage.saved(kind).canContinue(); }
    /// Whether the saved game is that very game, at whatever move.
    bool isSaved(const Record& record) const;
    /// The saved game, if it is that day's and unfinished.
    std::shared_ptr<Game> unfinishedDaily(const QString& kind, QDate day) const;

    struct Attempt {
        PastGame result;
        std::optional<Record> record = {}; ///< none if it is damaged
    };
    using AttemptHandler = std::function<void(const std::optional<Attempt>&)>;
    /// Tells `then` of the history's first attempt at that day's game, unless `context` has gone.
    void findFirstAttempt(const QString& kind, QDate day, QObject* context,
                          const AttemptHandler& then);

    /// What playing on from a replay would start.
    Record takenOver(const Session& replay) const;
    /// The game in progress that starting `record` would set aside, or null.
    const Game* gameAtStake(const Record& record) const;
    /// Whether `record` is a daily game or a challenge, after which resume() gives that game back.
    bool interrupts(const Record& record) const;

    /// The saved game if it is unfinished, or else the one that it interrupted, or else a new one.
    std::shared_ptr<Game> resume(const QString& kind);
    /// For play, the record becomes the saved game of its kind. Watching touches no saved game.
    std::shared_ptr<Game> start(const Record& record, Mode mode = Mode::Play);
    /// A finished game stands at its start. An unfinished one waits at its end, to be taken up.
    static std::shared_ptr<Game> replayOf(Record record);
    /// A copy of the session's game for the coach, who may change it at will.
    std::shared_ptr<Game> reviewOf(const Session& session);
    /// The same, standing at `position`. It stops short of a passage that is still being played.
    std::shared_ptr<Game> reviewOf(const Session& session, int position);

    std::unique_ptr<Session> createSession(std::shared_ptr<Game> game, Mode mode);
    /// The statistics that the game belongs to.
    static Scope scopeOf(const Game& game);
    /// Those of the game of this kind that was played last.
    Scope lastScope(const QString& kind) const;

private:
    std::shared_ptr<Game> saved(const QString& kind) const
    {
        return m_storage.saved(kind).current();
    }

    /// Notes that the player will see all of `record`.
    std::shared_ptr<Game> loadForReview(const Record& record, int position);

    Storage& m_storage;
    Clock& m_clock;
    HelpLedger m_ledger;
};

} // namespace parlour
