// SPDX-License-Identifier: MIT
#include "app/cli/commands.h"

#include "app/catalog/catalog.h"
#include "app/cli/output.h"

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

} // namespace

ExitStatus deal(const GameKind& kind, DealNumber number)
{
    const QString board = kind.load({.game = kind.id(), .deal = number})->boardText();
    if (board.isEmpty())
        throw EarlyExit{ExitStatus::BadUsage,
                        Commands::tr("%1 has no board to print").arg(kind.id())};
    Output().write(board.toUtf8());
    return ExitStatus::Done;
}

ExitStatus replay(const QStringList& paths)
{
    return printForRecords(paths, [](const Game& game, const QString&) { return game.result(); });
}

ExitStatus autoplay(const GameKind& kind, const Record& setup, DealRange deals)
{
    printForDeals(deals, [&](DealNumber number) {
        const std::unique_ptr<Game> game = kind.load(withDeal(setup, number));
        while (!game->isOver())
            game->playAutomatically();
        Record record = game->record();
        record.details = merged(record.details, game->layout());
        record.details["result"] = game->result();
        return record.toJson();
    });
    return ExitStatus::Done;
}

ExitStatus hint(const QString& path, const std::optional<QString>& player)
{
    return printForRecords({path}, [&](const Game& game, const QString&) {
        try {
            if (player)
                catalog::require(game.header().game).checkPlayer(*player);
        } catch (const BadRecord& fault) {
            throw EarlyExit{ExitStatus::BadUsage, fault.reason};
        }
        if (game.isOver())
            throw BadRecord{Commands::tr("the game is over, so there is no move to hint at")};
        return game.hint(player.value_or(QString()));
    });
}

ExitStatus solve(const GameKind& kind, const QString& rules, DealRange deals, GameKind::Goal goal)
{
    printForDeals(deals, [&](DealNumber number) {
        const std::unique_ptr<Game> game = kind.load({kind.id(), rules, number});
        return merged(kind.solve(*game, goal), {{"deal", number.value()}});
    });
    return ExitStatus::Done;
}

ExitStatus solve(const QStringList& paths, const QString& rules, GameKind::Goal goal)
{
    return printForRecords(paths, [&](const Game& game, const QString& path) {
        Record record = game.record();
        const GameKind& kind = catalog::require(record.game);
        if (!kind.hasSolver())
            throw BadRecord{Commands::tr("%1 has no solver").arg(kind.id())};
        record.undone.clear();
        if (!rules.isEmpty())
            record.rules = rules;
        return merged(kind.solve(*kind.load(record), goal), {{"file", path}});
    });
}

} // namespace parlour::cli
