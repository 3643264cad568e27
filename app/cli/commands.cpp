// SPDX-License-Identifier: MIT
#include "app/cli/commands.h"

#include "app/catalog/catalog.h"
#include "app/cli/output.h"
#include "model/core/occasion/daily.h"
#include "model/core/review.h"

namespace parlour::cli {
namespace {

struct Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)
};

Record withDeal(Record setup, DealNumber number)
{
    setup.deal = number;
    return setup;
}

const GameTool& toolFor(const Game& game)
{
    return catalog::tool(game.header().game);
}

} // namespace

const SolverTool* solverFor(const GameKind& kind)
{
    return dynamic_cast<const SolverTool*>(&catalog::tool(kind.id()));
}

ExitStatus deal(const GameKind& kind, DealNumber number)
{
    const std::unique_ptr<Game> game = kind.load({.game = kind.id(), .deal = number});
    const auto* writer = dynamic_cast<const BoardWriter*>(game.get());
    if (!writer)
        throw EarlyExit{ExitStatus::BadUsage,
                        Commands::tr("%1 has no board to print").arg(kind.id())};
    Output().write(writer->boardText().toUtf8());
    return ExitStatus::Done;
}

ExitStatus dailyGames(QDate day)
{
    Output output;
    for (const GameKind* kind : catalog::games()) {
        if (daily::isOfferedBy(*kind))
            output.print(daily::gameOf(*kind, day).toJson());
    }
    return ExitStatus::Done;
}

ExitStatus replay(const QStringList& paths)
{
    return printForRecords(
        paths, [](const Game& game, const QString&) { return toolFor(game).result(game); });
}

ExitStatus autoplay(const GameKind& kind, const Record& setup, DealRange deals)
{
    printForDeals(deals, [&](DealNumber number) {
        const std::unique_ptr<Game> game = kind.load(withDeal(setup, number));
        while (!game->isOver())
            game->playAutomatically();
        Record record = game->record();
        record.details = merged(record.details, toolFor(*game).layout(*game));
        record.details["result"] = toolFor(*game).result(*game);
        return record.toJson();
    });
    return ExitStatus::Done;
}

ExitStatus courses()
{
    Output output;
    for (const GameKind* kind : catalog::games()) {
        for (const QJsonObject& course : catalog::tool(kind->id()).courses())
            output.print(course);
    }
    return ExitStatus::Done;
}

ExitStatus hint(const QString& path, const std::optional<QString>& player)
{
    return printForRecords({path}, [&](const Game& game, const QString&) {
        try {
            if (player)
                toolFor(game).checkPlayer(*player);
        } catch (const BadRecord& fault) {
            throw EarlyExit{ExitStatus::BadUsage, fault.reason};
        }
        if (game.isOver())
            throw BadRecord{Commands::tr("the game is over, so there is no move to hint at")};
        return toolFor(game).hint(game, player.value_or(QString()));
    });
}

ExitStatus review(const QStringList& paths)
{
    return printForRecords(paths, [](const Game& game, const QString&) {
        Record record = game.record();
        const GameKind& kind = catalog::require(record.game);
        if (!kind.analyst())
            throw BadRecord{Commands::tr("%1 has no coach").arg(kind.id())};
        record.undone.clear();
        return reviewAsJson(*kind.analyst(), *kind.load(record));
    });
}

ExitStatus solve(const GameKind& kind, const QString& rules, DealRange deals, SolverTool::Goal goal)
{
    printForDeals(deals, [&](DealNumber number) {
        const std::unique_ptr<Game> game = kind.load({kind.id(), rules, number});
        return merged(solverFor(kind)->solve(*game, goal), {{"deal", number.value()}});
    });
    return ExitStatus::Done;
}

ExitStatus solve(const QStringList& paths, const QString& rules, SolverTool::Goal goal)
{
    return printForRecords(paths, [&](const Game& game, const QString& path) {
        Record record = game.record();
        const GameKind& kind = catalog::require(record.game);
        if (!solverFor(kind))
            throw BadRecord{Commands::tr("%1 has no solver").arg(kind.id())};
        record.undone.clear();
        if (!rules.isEmpty())
            record.rules = rules;
        return merged(solverFor(kind)->solve(*kind.load(record), goal), {{"file", path}});
    });
}

} // namespace parlour::cli
