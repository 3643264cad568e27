// SPDX-License-Identifier: MIT
#include "model/session/help_ledger.h"

#include "model/core/line_of_play.h"
#include "model/core/occasion/occasion.h"

#include <QCryptographicHash>

#include <algorithm>

namespace parlour {
namespace {

/// "deal:line:position" for each sighting, with spaces between, the newest first.
Setting<QString> seenDeals(const QString& kind)
{
    return {kind + ".seenDeals", {}};
}

/// Release 1.0.0's list of the deal numbers that a new game would be helped on. It is only read.
Setting<QString> knownDeals(const QString& kind)
{
    return {kind + ".knownDeals", {}};
}

/// Eight letters that stand for a deal or a line of play.
QString digest(const QString& text)
{
    const QByteArray hash = QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha1);
    return QString::fromLatin1(hash.first(6).toBase64());
}

QStringList dealsOf(const Game& game)
{
    QStringList deals;
    for (const QString& key : game.dealKeys())
        deals << digest(key);
    return deals;
}

QStringView dealOfSighting(QStringView text)
{
    return text.left(text.indexOf(u':'));
}

/// Counted from the deal, even if the record of a very long game no longer begins there.
int sinceDeal(const Game& game, int position)
{
    return line_of_play::earlierMoves(game.header()) + position;
}

} // namespace

HelpLedger::Sighting HelpLedger::Sighting::fromText(QStringView text)
{
    const QList<QStringView> parts = text.split(u':');
    return {parts.value(0).toString(), parts.value(1).toString(), parts.value(2).toInt()};
}

QString HelpLedger::Sighting::toText() const
{
    return deal + u':' + line + u':' + QString::number(position);
}

void HelpLedger::judge(Game& game)
{
    // The next move would drop the moves that were taken back, and with them what they showed.
    if (game.revealedUpTo() > game.position())
        noteSeen(game);
    if (game.header().helped || game.isOver() || !knowsTooMuch(game))
        return;
    game.m_header.helped = true;
    emit game.changed();
}

QString HelpLedger::lineOf(const Game& game, int position)
{
    return digest(game.perspective() + u'\n' + game.m_moves.mid(0, position).join(u' '));
}

bool HelpLedger::explains(const Game& game, int position, const Sighting& seen)
{
    if (seen.line.isEmpty() || seen.position > sinceDeal(game, position))
        return false;
    // A very long game no longer has its first moves to compare.
    return sinceDeal(game, 0) > 0 || seen.line == lineOf(game, seen.position);
}

bool HelpLedger::knowsTooMuch(const Game& game) const
{
    const Record& header = game.header();
    if (game.startsInMidGame())
        return true;
    if (game.length() == 0 && header.deal &&
        m_preferences.get(knownDeals(header.game)).split(u' ').contains(header.deal->toText()))
        return true;

    return std::ranges::any_of(sightingsOf(header.game, dealsOf(game)), [&](const Sighting& seen) {
        return !explains(game, game.position(), seen);
    });
}

void HelpLedger::noteSeen(const Game& game)
{
    const int position = game.revealedUpTo();
    if (position > 0 || !game.perspective().isEmpty())
        remember(game, position);
}

void HelpLedger::notePeek(const Game& game)
{
    remember(game, std::nullopt);
}

void HelpLedger::noteReview(const Game& game)
{
    remember(game, game.position());
}

void HelpLedger::remember(const Game& game, std::optional<int> position)
{
    const QString& kind = game.header().game;
    const QStringList deals = dealsOf(game);
    const QList<Sighting> known = sightingsOf(kind, deals);
    QList<Sighting> news;
    for (const QString& deal : deals) {
        const Sighting seen =
            position ? Sighting{deal, lineOf(game, *position), sinceDeal(game, *position)}
                     : Sighting{deal};
        if (!known.contains(seen) && !news.contains(seen))
            news.append(seen);
    }
    if (news.isEmpty())
        return;

    QStringList texts = m_preferences.get(seenDeals(kind)).split(u' ', Qt::SkipEmptyParts);
    for (const Sighting& added : std::as_const(news)) {
        texts.removeIf([&](const QString& text) {
            return dealOfSighting(text) == added.deal &&
                   (!position || explains(game, *position, Sighting::fromText(text)));
        });
        texts.prepend(added.toText());
    }
    m_preferences.set(seenDeals(kind), texts.mid(0, Capacity).join(u' '));
}

QList<HelpLedger::Sighting> HelpLedger::sightingsOf(const QString& kind,
                                                    const QStringList& deals) const
{
    const QString stored = m_preferences.get(seenDeals(kind));
    QList<Sighting> found;
    for (const QStringView text : QStringTokenizer(stored, u' ', Qt::SkipEmptyParts)) {
        if (deals.contains(dealOfSighting(text)))
            found.append(Sighting::fromText(text));
    }
    return found;
}

Record HelpLedger::identified(Record record)
{
    if (record.id.isEmpty() && record.moves.isEmpty() && record.undone.isEmpty()) {
        record.id = Record::newId();
    } else if (record.id.isEmpty()) {
        record.id = QUuid::createUuidV5({}, record.toFile()).toString(QUuid::WithoutBraces);
        record.helped = true;
    }
    return record;
}

Record HelpLedger::takenOver(const Game& game)
{
    Record record = asPractice(Occasion().appliedTo(game.headerForHuman()));
    record.moves = game.record().moves;
    record.id = Record::newId();
    return asHelped(record);
}

Record HelpLedger::asHelped(Record record)
{
    record.helped = true;
    return record;
}

Record HelpLedger::asPractice(Record record)
{
    record.practice = true;
    return record;
}

} // namespace parlour
