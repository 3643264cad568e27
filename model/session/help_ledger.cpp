// SPDX-License-Identifier: MIT
#include "model/session/help_ledger.h"

#include "model/core/line_of_play.h"

#include <QCryptographicHash>

#include <algorithm>

namespace parlour {
namespace {

/// "deal:game:position" for each sighting, with spaces between, the newest first.
Setting<QString> seenDeals(const QString& kind)
{
    return {kind + ".seenDeals", {}};
}

/// Release 1.0.0's list of the deal numbers that a new game would be helped on. It is only read.
Setting<QString> knownDeals(const QString& kind)
{
    return {kind + ".knownDeals", {}};
}

/// Eight letters that stand for a deal or an id.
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

/// Counted from the deal, even if the record of a very long game no longer begins there.
int sinceDeal(const Game& game, int position)
{
    return line_of_play::earlierMoves(game.header()) + position;
}

} // namespace

void HelpLedger::judge(Game& game) const
{
    if (game.header().helped || game.isOver() || !knowsTooMuch(game))
        return;
    game.m_header.helped = true;
    emit game.changed();
}

bool HelpLedger::knowsTooMuch(const Game& game) const
{
    const Record& header = game.header();
    if (game.startsInMidGame() || game.revealedUpTo() > game.position())
        return true;
    if (game.length() == 0 && header.deal &&
        m_preferences.get(knownDeals(header.game)).split(u' ').contains(header.deal->toText()))
        return true;

    const QStringList deals = dealsOf(game);
    const QString id = digest(header.id);
    const int position = sinceDeal(game, game.position());
    return std::ranges::any_of(sightings(header.game), [&](const Sighting& seen) {
        return deals.contains(seen.deal) && (seen.game != id || seen.position > position);
    });
}

void HelpLedger::noteSeen(const Game& game)
{
    if (game.header().helped)
        notePeek(game);
    else if (const int position = game.revealedUpTo(); position > 0)
        remember(game, game.header().id, sinceDeal(game, position));
}

void HelpLedger::notePeek(const Game& game)
{
    remember(game, {}, 0);
}

void HelpLedger::noteReview(const Game& game)
{
    remember(game, game.header().id, sinceDeal(game, game.position()));
}

void HelpLedger::remember(const Game& game, const QString& id, int position)
{
    const QString& kind = game.header().game;
    QList<Sighting> all = sightings(kind);
    bool isNews = false;
    for (const QString& deal : dealsOf(game)) {
        const Sighting added = id.isEmpty() ? Sighting{deal} : Sighting{deal, digest(id), position};
        const auto known = std::ranges::find_if(all, [&](const Sighting& seen) {
            return seen.deal == added.deal && seen.game == added.game;
        });
        if (known != all.end() && known->position >= added.position)
            continue;
        if (known != all.end())
            all.erase(known);
        all.prepend(added);
        isNews = true;
    }
    if (!isNews)
        return;

    QStringList texts;
    for (const Sighting& seen : all.mid(0, Capacity))
        texts << seen.deal + u':' + seen.game + u':' + QString::number(seen.position);
    m_preferences.set(seenDeals(kind), texts.join(u' '));
}

QList<HelpLedger::Sighting> HelpLedger::sightings(const QString& kind) const
{
    QList<Sighting> all;
    for (const QString& text : m_preferences.get(seenDeals(kind)).split(u' ', Qt::SkipEmptyParts)) {
        const QStringList parts = text.split(u':');
        all.append({parts.value(0), parts.value(1), parts.value(2).toInt()});
    }
    return all;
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
    Record record = asPractice(game.headerForHuman());
    record.moves = game.record().moves;
    record.id = Record::newId();
    record.helped = true;
    return record;
}

Record HelpLedger::asPractice(Record record)
{
    record.practice = true;
    return record;
}

} // namespace parlour
