// SPDX-License-Identifier: MIT
#include "app/storage/tables/schema.h"

#include "app/storage/database.h"

#include <array>

namespace parlour::history_schema {
namespace {

// A new history is made in these same steps, so that it cannot differ from a migrated one.
constexpr std::array Version1 = {
    R"(CREATE TABLE games (
        number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, game TEXT NOT NULL,
        rules TEXT NOT NULL, deal INTEGER, ended INTEGER NOT NULL, outcome TEXT NOT NULL,
        score INTEGER NOT NULL, helped INTEGER NOT NULL, practice INTEGER NOT NULL,
        record TEXT NOT NULL))",
    "CREATE INDEX games_by_scope ON games (game, rules, number, practice, outcome, helped, score)",
    R"(CREATE TABLE seats (
        number INTEGER NOT NULL, seat INTEGER NOT NULL, game TEXT NOT NULL, rules TEXT NOT NULL,
        name TEXT NOT NULL, won INTEGER NOT NULL, points INTEGER NOT NULL,
        PRIMARY KEY (number, seat)) WITHOUT ROWID)",
    "CREATE INDEX seats_by_name ON seats (game, rules, name, won, points)",
};

constexpr std::array Version2 = {
    "ALTER TABLE games ADD daily TEXT",
    "ALTER TABLE games ADD second_go INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD starred INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD accuracy INTEGER",
    "ALTER TABLE games ADD course TEXT",
    "ALTER TABLE games ADD noted INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD difficulty TEXT",
    "ALTER TABLE games ADD teams TEXT NOT NULL DEFAULT ''",

    // With these, no question about the whole history has to read the records.
    R"(CREATE INDEX games_listed ON games (
        game, number, rules, outcome, deal, daily, course, difficulty, starred))",
    R"(CREATE INDEX games_by_score ON games (game, rules, score, outcome)
        WHERE NOT practice AND NOT helped)",
    "CREATE INDEX games_by_day ON games (daily, game) WHERE daily NOT NULL",
    "CREATE INDEX games_to_note ON games (number) WHERE NOT noted",
    "DROP INDEX IF EXISTS seats_by_name",

    "CREATE TABLE medals (medal TEXT PRIMARY KEY, earned INTEGER NOT NULL) WITHOUT ROWID",
    R"(CREATE TABLE totals (
        game TEXT, rules TEXT, outcome TEXT, helped INTEGER, teams TEXT, games INTEGER NOT NULL,
        score INTEGER NOT NULL, PRIMARY KEY (game, rules, outcome, helped, teams)) WITHOUT ROWID)",
    R"(INSERT INTO totals SELECT game, rules, outcome, helped, '', count(*), sum(score) FROM games
        WHERE NOT practice GROUP BY game, rules, outcome, helped)",
    R"(CREATE TABLE standings (
        game TEXT, rules TEXT, name TEXT, games INTEGER NOT NULL, won INTEGER NOT NULL,
        points INTEGER NOT NULL, PRIMARY KEY (game, rules, name)) WITHOUT ROWID)",
    R"(INSERT INTO standings SELECT game, rules, name, count(*), sum(won), sum(points) FROM seats
        GROUP BY game, rules, name)",
    R"(CREATE TABLE streaks (
        game TEXT, rules TEXT, present INTEGER NOT NULL, longest INTEGER NOT NULL,
        PRIMARY KEY (game, rules)) WITHOUT ROWID)",
};

// In these three, %1 is a trigger's row, old or new, and %2 is how often to add it: 1 or -1.
constexpr auto AddToTotals = R"(
    INSERT INTO totals SELECT %1.game, %1.rules, %1.outcome, %1.helped, %1.teams, %2,
        %2 * %1.score WHERE NOT %1.practice
    ON CONFLICT (game, rules, outcome, helped, teams)
    DO UPDATE SET games = games + excluded.games, score = score + excluded.score;
    DELETE FROM totals WHERE game = %1.game AND rules = %1.rules AND outcome = %1.outcome
        AND helped = %1.helped AND teams = %1.teams AND games = 0;)";
constexpr auto AddToStandings = R"(
    INSERT INTO standings VALUES (%1.game, %1.rules, %1.name, %2, %2 * %1.won, %2 * %1.points)
    ON CONFLICT (game, rules, name) DO UPDATE SET games = games + excluded.games,
        won = won + excluded.won, points = points + excluded.points;
    DELETE FROM standings WHERE game = %1.game AND rules = %1.rules AND name = %1.name
        AND games = 0;)";
constexpr auto ForgetStreaks = "DELETE FROM streaks WHERE game = %1.game AND rules = %1.rules;";

/// Triggers keep the sums true whoever changes a row, even by hand.
void createTriggers(Database& database)
{
    const auto create = [&](const char* name, const QString& event, const QString& body) {
        database.run(QString("CREATE TRIGGER %1 AFTER %2 BEGIN %3 END").arg(name, event, body));
    };
    const auto adding = [](const char* sums) { return QString(sums).arg("new", "1"); };
    const auto removing = [](const char* sums) { return QString(sums).arg("old", "-1"); };
    const QString forget = ForgetStreaks;

    create("game_added", "INSERT ON games", adding(AddToTotals) + forget.arg("new"));
    create("game_removed", "DELETE ON games", removing(AddToTotals) + forget.arg("old"));
    create("game_changed", "UPDATE OF rules, outcome, score, helped, practice, teams ON games",
           removing(AddToTotals) + adding(AddToTotals));
    create("game_moved", "UPDATE OF number, rules, outcome, practice ON games",
           forget.arg("old") + forget.arg("new"));
    create("seat_added", "INSERT ON seats", adding(AddToStandings));
    create("seat_removed", "DELETE ON seats", removing(AddToStandings));
    create("seat_changed", "UPDATE OF rules, name, won, points ON seats",
           removing(AddToStandings) + adding(AddToStandings));
}

} // namespace

int versionOf(Database& database)
{
    if (const int version = database.value("PRAGMA user_version").toInt(); version != 0)
        return version;
    if (database.value("SELECT count(*) FROM sqlite_master").toInt() == 0)
        return 0;
    const QVariant hasDailies =
        database.value("SELECT 1 FROM pragma_table_info('games') WHERE name = 'daily'");
    return hasDailies.isNull() ? 1 : 2;
}

void upgrade(Database& database, int version)
{
    if (version < 1) {
        for (const char* statement : Version1)
            database.run(statement);
    }
    if (version < 2) {
        for (const char* statement : Version2)
            database.run(statement);
        createTriggers(database);
    }
    if (database.value("PRAGMA user_version").toInt() != LatestVersion)
        database.run("PRAGMA user_version = " + QString::number(LatestVersion));
}

} // namespace parlour::history_schema
