// SPDX-License-Identifier: MIT
#include "app/progress/scribe.h"

#include "app/catalog/catalog.h"
#include "app/progress/accuracy.h"
#include "app/progress/medals.h"
#include "model/core/game_kind.h"

#include <variant>

using namespace std::chrono_literals;

namespace parlour::progress {
namespace {

/// Few enough that nothing waits long for the history, or for a thread.
constexpr int GamesNotedAtOnce = 40;
constexpr int BatchesAtOnce = 10;
constexpr auto PauseAfterGame = 2s;

} // namespace

Scribe::Scribe(Storage& storage, Clock& clock)
    : m_storage(storage), m_noter(clock), m_assessor(clock), m_pause(clock)
{
}

void Scribe::catchUp()
{
    ++m_catchUps;
    m_batchesLeft = BatchesAtOnce;
    if (!std::exchange(m_isNoting, true))
        noteNext();
}

void Scribe::noteNext()
{
    const auto note = [this, asked = m_catchUps](const QList<StoredGame>& games) {
        if (games.isEmpty() && asked != m_catchUps)
            return noteNext();
        if (games.isEmpty() || (!m_isThorough && m_batchesLeft-- <= 0)) {
            m_isNoting = false;
            if (std::exchange(m_hasNoted, false))
                emit changed();
            return;
        }
        const Thought<QList<NotedGame>> replay = [games](const std::stop_token& stop) {
            QList<NotedGame> noted;
            for (qsizetype index = 0; index < games.size() && !stop.stop_requested(); ++index)
                noted.append({games[index].id, Medals::notesOn(games[index])});
            return noted;
        };
        m_noter.think(replay, [this](const QList<NotedGame>& noted) { store(noted); });
    };
    m_storage.attempt([](const History& history) { return history.gamesToNote(GamesNotedAtOnce); },
                      this, note, [this](const DiskError&) { m_isNoting = false; });
}

void Scribe::store(const QList<NotedGame>& games)
{
    const auto write = [games](const History& history) {
        const QStringList medals = history.note(games);
        return medals + Medals::awardAcrossGames(history);
    };
    const auto goOn = [this](const QStringList& medals) {
        m_hasNoted = true;
        if (!medals.isEmpty()) {
            emit earned(medals);
            emit changed();
        }
        noteNext();
    };
    m_storage.attempt(write, this, goOn, [this](const DiskError&) { m_isNoting = false; });
}

void Scribe::followEndOf(const QString& game)
{
    stopAssessing(); // this ending may replace the very game that is being assessed
    catchUp();
    m_pause.set(PauseAfterGame, [this, game] { assess({game}, 1); });
}

void Scribe::assess(const Scope& scope, int latest)
{
    stopAssessing();
    m_scope = scope;
    m_latest = latest;
    m_isAssessing = catalog::require(scope.game).analyst() != nullptr;
    if (m_isAssessing)
        assessNext();
}

void Scribe::stopAssessing()
{
    ++m_wish;
    m_isAssessing = false;
    m_pause.cancel();
    m_assessor.cancel();
}

void Scribe::assessNext()
{
    const auto find = [scope = m_scope, latest = m_latest](const History& history) {
        return history.gameToAssess(scope, latest);
    };
    const auto begin = [this, wish = m_wish](const std::optional<StoredGame>& game) {
        if (wish != m_wish)
            return;
        if (!game) {
            m_isAssessing = false;
            return;
        }
        using Thoughts = QList<Thought<Assessment>>;
        const Thought<Thoughts> prepare = [record = game->record](const std::stop_token&) {
            return assessmentsOf(record);
        };
        m_assessor.think(prepare, [this, row = game->id](const Thoughts& thoughts) {
            m_assessedRow = row;
            m_thoughts = thoughts;
            m_assessments.clear();
            thinkOn();
        });
    };
    m_storage.attempt(find, this, begin, [this](const DiskError&) { stopAssessing(); });
}

/// A choice at a time, so that a computer player never waits long for a thread.
void Scribe::thinkOn()
{
    if (!m_thoughts.isEmpty()) {
        m_assessor.think(m_thoughts.takeFirst(), [this](const Assessment& assessment) {
            m_assessments.append(assessment);
            thinkOn();
        });
        return;
    }
    const auto write = [row = m_assessedRow,
                        accuracy = accuracyOf(m_assessments)](const History& history) {
        history.setAccuracy(row, accuracy ? std::optional(qRound(*accuracy)) : std::nullopt);
        return std::monostate();
    };
    const auto goOn = [this, wish = m_wish](std::monostate) {
        catchUp(); // for the medal that accuracy can earn
        if (wish == m_wish)
            assessNext();
    };
    m_storage.attempt(write, this, goOn, [this](const DiskError&) { stopAssessing(); });
}

} // namespace parlour::progress
