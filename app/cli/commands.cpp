// SPDX-License-Identifier: MIT
#include "app/cli/commands.h"

#include "app/cli/output.h"
#include "app/load.h"

#include <QFile>

namespace parlour::cli {
namespace {

struct Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)
};

/// Returns whether every record in it was good.
bool replayFile(const QString& path, Output& output)
{
    const QString name = path == u"-" ? Commands::tr("standard input") : path;
    QFile file(path);
    try {
        if (path != u"-")
            load::openForReading(file);
        else if (!file.open(stdin, QIODevice::ReadOnly))
            throw BadRecord{file.errorString()};
    } catch (const BadRecord& fault) {
        output.complain(fault.at(name).reason);
        return false;
    }

    bool isGood = true;
    for (RecordReader reader(file); !reader.atEnd(); output.progress()) {
        try {
            output.print(load::fromDocument(reader.next())->result());
        } catch (const BadRecord& fault) {
            const std::optional<int> line = reader.line();
            output.complain(
                (line ? fault.at(Commands::tr("line %1").arg(*line)) : fault).at(name).reason);
            isGood = false;
        }
    }
    return isGood;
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
    Output output;
    bool isGood = true;
    for (const QString& path : paths)
        isGood &= replayFile(path, output);
    return isGood ? ExitStatus::Done : ExitStatus::BadInput;
}

ExitStatus autoplay(const GameKind& kind, Record setup, DealRange deals)
{
    Output output(deals.last.value() - deals.first.value() + 1);
    for (int number = deals.first.value(); number <= deals.last.value(); ++number) {
        setup.deal = DealNumber::from(number);
        const std::unique_ptr<Game> game = kind.load(setup);
        while (!game->isOver())
            game->playAutomatically();
        Record record = game->record();
        record.details = merged(record.details, game->layout());
        record.details["result"] = game->result();
        output.print(record.toJson());
        output.progress();
    }
    return ExitStatus::Done;
}

} // namespace parlour::cli
