// SPDX-License-Identifier: MIT
#include "app/library/game_library.h"

#include "app/catalog/catalog.h"
#include "app/catalog/load.h"
#include "app/storage/interrupted_game.h"
#include "model/core/analyst.h"
#include "model/core/line_of_play.h"
#include "model/core/occasion/occasion.h"

namespace parlour {
namespace {

bool isFurtherOn(const Record& record, const Record& earlier)
{
    using namespace line_of_play;
    const bool isLaterPart =
        isSameGame(record, earlier) && earlierMoves(record) > earlierMoves(earlier);
    return isLaterPart || continues(record, earlier);
}

std::optional<Record> recordIfSound(const QByteArray& bytes)
{
    try {
        return load::fromBytes(bytes)->record();
    } catch (const BadRecord&) {
        return std::nullopt; // damage should not cost the player the day's game
    }
}

/// The last rules that the player chose, for as long as the saved game's are somebody else's.
Setting<QString> usualRules(const QString& kind)
{
    return {kind + ".usualRules", {}};
}

} // namespace

Record GameLibrary::newGame(const QString& kind, NewGameOptions options) const
{
    if (options.rules.isEmpty())
        options.rules = lastRules(kind);
    return catalog::require(kind).newGame(m_storage.preferences(), options);
}

QString GameLibrary::lastRules(const QString& kind) const
{
    const std::shared_ptr<Game> last = saved(kind);
    if (!last || !Occasion::of(last->header()).isSpecial())
        return last ? last->header().rules : QString();
    const QString usual = m_storage.preferences().get(usualRules(kind));
    return catalog::require(kind).info().ruleSets.contains(usual) ? usual : QString();
}

Record GameLibrary::nextGame(const Session& session, std::optional<DealNumber> deal) const
{
    const Record& last = session.game().header();
    Record next = newGame(last.game, Occasion::of(last).isSpecial()
                                         ? NewGameOptions{{}, deal}
                                         : NewGameOptions{last.rules, deal, last.details});
    if (session.mode() == Mode::Demonstration && !session.game().hasHuman())
        next.details = last.details;
    return next;
}

bool GameLibrary::isSaved(const Record& record) const
{
    const std::shared_ptr<Game> game = saved(record.game);
    return game && line_of_play::isSameGame(game->header(), record);
}

std::shared_ptr<Game> GameLibrary::unfinishedDaily(const QString& kind, QDate day) const
{
    const std::shared_ptr<Game> game = saved(kind);
    return game && !game->isOver() && Occasion::of(game->header()).day == day ? game : nullptr;
}

void GameLibrary::findFirstAttempt(const QString& kind, QDate day, QObject* context,
                                   const AttemptHandler& then)
{
    const auto query = [kind, day](const History& history) {
        std::optional<Attempt> found;
        for (const PastGame& game : history.dailyResults(day, day)) {
            if (game.scope.game == kind)
                found = Attempt{game, recordIfSound(history.recordOf(game.id))};
        }
        return found;
    };
    m_storage.ask(query, context, then, [then] { then(std::nullopt); });
}

Record GameLibrary::takenOver(const Session& replay) const
{
    const Game& game = replay.game();
    if (game.hasNextMove())
        return HelpLedger::takenOver(game);
    // An unfinished game may have been taken up before, and be further on by now.
    const std::shared_ptr<Game> current = saved(game.header().game);
    const bool isCurrent =
        current && !current->isOver() && isFurtherOn(current->record(), game.record());
    return isCurrent ? current->record() : game.record();
}

const Game* GameLibrary::gameAtStake(const Record& record) const
{
    const std::shared_ptr<Game> current = saved(record.game);
    const bool isAtStake = current && current->isInProgress() && current->record() != record;
    return isAtStake ? current.get() : nullptr;
}

bool GameLibrary::interrupts(const Record& record) const
{
    const Game* atStake = gameAtStake(record);
    return atStake && Occasion::of(record).isSpecial() &&
           !Occasion::of(atStake->header()).isSpecial();
}

std::shared_ptr<Game> GameLibrary::resume(const QString& kind)
{
    const std::shared_ptr<Game> game = gameToContinue(m_storage, kind);
    return start(game ? game->record() : newGame(kind));
}

std::shared_ptr<Game> GameLibrary::start(const Record& record, Mode mode)
{
    if (mode != Mode::Play)
        return load::fromRecord(record);
    std::shared_ptr<Game> last = saved(record.game);
    if (last && last->record() == record)
        return last;
    const QString rulesUntilNow = lastRules(record.game);
    const bool isInterruption = interrupts(record);
    std::shared_ptr<Game> game = m_storage.saved(record.game).replace(record);
    InterruptedGame interrupted(m_storage.preferences(), record.game);
    if (isInterruption)
        interrupted.keep(last->record());
    else if (!Occasion::of(record).isSpecial())
        interrupted.forget();
    if (Occasion::of(record).isSpecial())
        m_storage.preferences().set(usualRules(record.game), rulesUntilNow);
    if (last)
        m_ledger.noteSeen(*last);
    return game;
}

std::shared_ptr<Game> GameLibrary::replayOf(Record record)
{
    record.undone.clear();
    std::shared_ptr<Game> game = load::fromRecord(record);
    if (game->isOver())
        game->seek(0);
    return game;
}

std::shared_ptr<Game> GameLibrary::reviewOf(const Session& session)
{
    Record record = session.game().record();
    if (session.mode() == Mode::Play)
        record.undone.clear(); // moves that were taken back are no part of the game
    return loadForReview(record, session.game().position());
}

std::shared_ptr<Game> GameLibrary::reviewOf(const Session& session, int position)
{
    // The coach's word on what is still being decided would be a hint.
    const Game& game = session.game();
    int end = position;
    for (const Passage& passage : catalog::require(game.header().game).analyst()->passages(game)) {
        if (passage.isFinished && passage.end <= game.position())
            end = passage.end;
    }
    Record record = game.record();
    record.moves.resize(end);
    record.undone.clear();
    return loadForReview(record, position);
}

std::shared_ptr<Game> GameLibrary::loadForReview(const Record& record, int position)
{
    std::shared_ptr<Game> game = load::fromRecord(record);
    game->seek(game->length());
    m_ledger.noteReview(*game);
    // The coach's remarks on a deal that can still be taken up are hints, and its tries turn cards.
    const Passage last = catalog::require(record.game).analyst()->passages(*game).constLast();
    if (!last.isFinished && !last.keepsSecrets && last.start < last.end)
        m_ledger.notePeek(*game);
    game->seek(position);
    return game;
}

std::unique_ptr<Session> GameLibrary::createSession(std::shared_ptr<Game> game, Mode mode)
{
    return std::make_unique<Session>(std::move(game), mode,
                                     Session::Context{m_clock, m_storage.preferences(), m_ledger});
}

Scope GameLibrary::scopeOf(const Game& game)
{
    return {game.header().game, game.summary().categoryUnder(game.header().rules)};
}

Scope GameLibrary::lastScope(const QString& kind) const
{
    const std::shared_ptr<Game> last = saved(kind);
    return last ? scopeOf(*last)
                : Scope{kind, catalog::require(kind).info().categories.constFirst()};
}

} // namespace parlour
