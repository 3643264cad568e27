// SPDX-License-Identifier: MIT
#include "app/cli/batch.h"

#include "app/catalog/catalog.h"
#include "app/catalog/load.h"
#include "app/cli/output.h"
#include "model/core/game_tool.h"

#include <QBuffer>
#include <QFile>
#include <QScopeGuard>
#include <QThreadPool>

#include <deque>
#include <future>
#include <memory>

namespace parlour::cli {
namespace {

struct Batch {
    Q_DECLARE_TR_FUNCTIONS(Batch)
};

/// Returns whether every record in it was good.
bool printForFile(const QString& path, const RecordAnswer& answer, Output& output)
{
    const QString name = path == u"-" ? Batch::tr("standard input") : path;
    QFile file(path);
    QByteArray bytes = path.toUtf8();
    QBuffer argument(&bytes);
    try {
        if (load::isChallengeItself(path))
            argument.open(QIODevice::ReadOnly);
        else if (path != u"-")
            load::openForReading(file);
        else if (!file.open(stdin, QIODevice::ReadOnly))
            throw BadRecord{file.errorString()};
    } catch (const BadRecord& fault) {
        output.complain(fault.at(name).reason);
        return false;
    }

    bool isGood = true;
    QIODevice& source = argument.isOpen() ? static_cast<QIODevice&>(argument) : file;
    for (RecordReader reader(source); !reader.atEnd(); output.progress()) {
        const auto report = [&](const QString& words) {
            const std::optional<int> line = reader.line();
            output.complain(name + ": " + (line ? Batch::tr("line %1").arg(*line) + ": " : "") +
                            words);
        };
        try {
            const std::unique_ptr<Game> game = load::fromDocument(reader.next());
            for (const QString& note :
                 {reader.warning(), catalog::tool(game->header().game).remarkOn(*game)}) {
                if (!note.isEmpty())
                    report(note);
            }
            output.print(answer(*game, path));
        } catch (const BadRecord& fault) {
            report(reader.explained(fault).reason);
            isGood = false;
        }
    }
    return isGood;
}

} // namespace

void printForDeals(DealRange deals, const std::function<QJsonObject(DealNumber)>& answer)
{
    Output output(deals.last.value() - deals.first.value() + 1);
    QThreadPool pool;
    const auto dropTheRest = qScopeGuard([&pool] { pool.clear(); });
    // Far enough ahead that one slow deal leaves no core idle, yet bounded for any range.
    const int lookAhead = 16 * pool.maxThreadCount();

    std::deque<std::future<QJsonObject>> pending;
    int next = deals.first.value();
    do {
        while (next <= deals.last.value() && std::ssize(pending) < lookAhead) {
            const auto task = std::make_shared<std::packaged_task<QJsonObject()>>(
                std::bind_front(std::cref(answer), *DealNumber::from(next++)));
            pending.push_back(task->get_future());
            pool.start([task] { (*task)(); });
        }
        output.print(pending.front().get());
        output.progress();
        pending.pop_front();
    } while (!pending.empty() || next <= deals.last.value());
}

ExitStatus printForRecords(const QStringList& paths, const RecordAnswer& answer)
{
    Output output;
    bool isGood = true;
    for (const QString& path : paths)
        isGood &= printForFile(path, answer, output);
    return isGood ? ExitStatus::Done : ExitStatus::BadInput;
}

} // namespace parlour::cli
