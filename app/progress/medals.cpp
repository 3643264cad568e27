// SPDX-License-Identifier: MIT
#include "app/progress/medals.h"

#include "app/catalog/catalog.h"
#include "app/catalog/load.h"
#include "app/progress/accuracy.h"
#include "model/core/game_kind.h"
#include "model/core/occasion/occasion.h"

namespace parlour::progress {
namespace {

/// Most choices in Golf are easy, so that play without thought often reaches 95.
constexpr int SharpAccuracy = 100;
constexpr int SharpChoices = 10;
constexpr int DaysInRun = 7;

const Chronicler* chroniclerOf(const GameKind& kind)
{
    return dynamic_cast<const Chronicler*>(&kind);
}

bool beatsChallenge(const Game& game)
{
    const std::optional<Challenger> challenger = Occasion::of(game.header()).challenger;
    if (!challenger || !challenger->score || !game.isOver())
        return false;
    const qint64 lead = qint64(game.summary().score) - *challenger->score;
    return catalog::require(game.header().game).info().isLowScoreBest ? lead < 0 : lead > 0;
}

/// When each of the medals for daily games was first deserved.
EarnedMedals medalsForDailies(const QList<PastGame>& firstAttempts)
{
    QMap<QDate, QList<QDateTime>> wins;
    for (const PastGame& game : firstAttempts) {
        if (game.outcome == Summary::Outcome::Won && !game.helped)
            wins[game.daily].append(game.ended);
    }

    EarnedMedals medals;
    const auto deserve = [&](const QString& medal, const QDateTime& time) {
        medals[medal] = std::min(time, medals.value(medal, time));
    };
    QList<QDateTime> run; // the first win of each of the days in a row so far
    for (auto day = wins.cbegin(); day != wins.cend(); ++day) {
        if (!wins.contains(day.key().addDays(-1)))
            run.clear();
        run.append(std::ranges::min(*day));
        deserve("daily", run.last());
        if (day->size() == catalog::games().size())
            deserve("daily-all", std::ranges::max(*day));
        if (run.size() >= DaysInRun)
            deserve("daily-week", std::ranges::max(run.last(DaysInRun)));
    }
    return medals;
}

bool hasWonEveryGame(const History& history)
{
    return std::ranges::all_of(catalog::ids(), [&](const QString& game) {
        const Statistics statistics = history.statistics({game}, false);
        return statistics.tally.won > statistics.helpedWins;
    });
}

} // namespace

QList<Medal> Medals::shared()
{
    return {
        {"all-games", tr("All-Rounder"), tr("Win each of the parlour's games.")},
        {"daily", tr("Early Bird"), tr("Win a daily game at the first attempt.")},
        {"daily-all", tr("Perfect Day"),
         tr("Win all of one day's daily games at the first attempt.")},
        {"daily-week", tr("Regular"),
         tr("Win a daily game on seven days in a row. Days that you catch up on count too.")},
        {"challenge", tr("Gauntlet"), tr("Paste a friend's challenge, and beat the score in it.")},
        {"accuracy", tr("Coach's Pet"),
         tr("Finish a game of at least ten real choices with an accuracy of 100%.")}};
}

QList<Medals::Shelf> Medals::shelves()
{
    QList<Shelf> shelves;
    for (const GameKind* kind : catalog::games()) {
        if (const Chronicler* chronicler = chroniclerOf(*kind))
            shelves.append({kind->id(), chronicler->medals()});
    }
    return shelves << Shelf{{}, shared()};
}

QList<Medal> Medals::all()
{
    QList<Medal> medals;
    for (const Shelf& shelf : shelves())
        medals += shelf.medals;
    return medals;
}

Notes Medals::notesOn(const StoredGame& stored)
{
    try {
        const std::unique_ptr<Game> game = load::fromBytes(stored.record);
        const Chronicler* chronicler = chroniclerOf(catalog::require(game->header().game));
        Notes notes = chronicler ? chronicler->notesOn(*game) : Notes();
        if (beatsChallenge(*game))
            notes.medals.append("challenge");
        if (game->isOver() && stored.accuracy >= SharpAccuracy &&
            humanDecisionsIn(*game).size() >= SharpChoices)
            notes.medals.append("accuracy");
        return notes;
    } catch (const BadRecord&) {
        return {};
    }
}

QStringList Medals::awardAcrossGames(const History& history)
{
    const EarnedMedals earned = history.medals();
    EarnedMedals deserved = medalsForDailies(history.dailyResults());
    if (!earned.contains("all-games") && hasWonEveryGame(history))
        deserved["all-games"] = QDateTime::currentDateTime();
    QStringList news;
    for (auto medal = deserved.cbegin(); medal != deserved.cend(); ++medal) {
        if (!earned.contains(medal.key()) && history.award(medal.key(), *medal))
            news.append(medal.key());
    }
    return news;
}

} // namespace parlour::progress
