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

/// A term that was not sent takes its default, as the pace of the oldest ladders does.
bool hasSameSetUp(const GameKind& kind, const Game& sent, const Record& received)
{
    const Record header = sent.hasHuman() ? sent.header() : sent.headerForHuman();
    GameKind::Terms wanted = kind.termsOf(received);
    wanted.insert(kind.termsOf(header));
    return received.rules == header.rules && received.deal == header.deal &&
           kind.termsOf(received) == wanted;
}

/// Throws BadRecord if the game cannot be a challenge.
void checkChallenge(const Game& game)
{
    const QString name = Occasion::of(game.header()).challenger.value_or(Challenger()).name;
    const GameKind& kind = catalog::require(game.header().game);
    const QByteArray line = challenge::write(kind, game, name).line.toUtf8();
    try {
        const std::unique_ptr<Game> received = load::fromBytes(line);
        const std::optional<Challenger> sender = Occasion::of(received->header()).challenger;
        if (!sender || sender->name != name)
            qFatal("Sent and received, this is from someone else: %s", line.constData());
        if (!hasSameSetUp(kind, game, received->header()))
            qFatal("Sent and received, this is another game: %s", line.constData());
        checkRoundTrip(*received);
    } catch (const BadRecord& fault) {
        qFatal("Sent, this is refused (%s): %s", qPrintable(fault.reason), line.constData());
    }
}

/// A set-up that is accepted must also be one that can be played.
void checkPlaysOn(Game& game)
{
    constexpr int Moves = 4;
    for (int count = 0; count < Moves && !game.isOver(); ++count) {
        const QStringList legal = game.legalMoves();
        if (legal.isEmpty() || game.playText(legal.last()))
            qFatal("This cannot be played on: %s", game.record().toFile().constData());
    }
}

} // namespace

/// Whatever the bytes, each document is refused with a reason or is a game that survives saving,
/// being played on, and being sent as a challenge.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    QBuffer buffer;
    buffer.setData(reinterpret_cast<const char*>(data), int(size));
    buffer.open(QIODevice::ReadOnly);
    for (RecordReader reader(buffer); !reader.atEnd();) {
        try {
            const std::unique_ptr<Game> game = load::fromDocument(reader.next());
            checkRoundTrip(*game);
            checkPlaysOn(*game);
            checkChallenge(*game);
        } catch (const BadRecord& fault) {
            if (fault.reason.isEmpty() || fault.reason.contains(u'\n'))
                qFatal("A refusal should be one line: %s", qPrintable(fault.reason));
        }
    }
    return 0;
}
