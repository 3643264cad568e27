// SPDX-License-Identifier: MIT
#include "app/catalog/load.h"
#include "model/core/occasion/challenge.h"
#include "tests/support/plain_play.h"

#include <QBuffer>

using namespace parlour;
using parlour::test::resultOf;

namespace {

void checkRoundTrip(const Game& game)
{
    const QByteArray file = game.record().toFile();
    try {
        const std::unique_ptr<Game> again = load::fromBytes(file);
        if (again->record() != game.record() || resultOf(*again) != resultOf(game))
            qFatal("Saved and opened, this is another game: %s", file.constData());
    } catch (const BadRecord& fault) {
        qFatal("Saved, this is refused (%s): %s", qPrintable(fault.reason), file.constData());
    }
}

/// Throws BadRecord if the game cannot be a challenge.
void checkChallenge(const Game& game)
{
    const QString name = Occasion::of(game.header()).challenger.value_or(Challenger()).name;
    const GameKind& kind = catalog::require(game.header().game);
    const QByteArray line = challenge::write(kind, game, name).line.toUtf8();
    try {
        const Occasion received = Occasion::of(load::fromBytes(line)->header());
        if (!received.challenger || received.challenger->name != name)
            qFatal("Sent and received, this is from someone else: %s", line.constData());
    } catch (const BadRecord& fault) {
        qFatal("Sent, this is refused (%s): %s", qPrintable(fault.reason), line.constData());
    }
}

} // namespace

/// Whatever the bytes, each document is refused with a reason or is a game that survives saving,
/// and being sent as a challenge.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    QBuffer buffer;
    buffer.setData(reinterpret_cast<const char*>(data), int(size));
    buffer.open(QIODevice::ReadOnly);
    for (RecordReader reader(buffer); !reader.atEnd();) {
        try {
            const std::unique_ptr<Game> game = load::fromDocument(reader.next());
            checkRoundTrip(*game);
            checkChallenge(*game);
        } catch (const BadRecord& fault) {
            if (fault.reason.isEmpty() || fault.reason.contains(u'\n'))
                qFatal("A refusal should be one line: %s", qPrintable(fault.reason));
        }
    }
    return 0;
}
