// SPDX-License-Identifier: MIT
#include "model/core/occasion/challenge.h"

#include "model/core/occasion/daily.h"

#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>

#include <algorithm>

namespace parlour::challenge {
namespace {

using Terms = GameKind::Terms;

struct ChallengeFault {
    Q_DECLARE_TR_FUNCTIONS(ChallengeFault)
};

/// Two people who played against each other have no one score to send.
bool hasOneScore(const Game& game)
{
    const Summary summary = game.summary();
    for (int seat = 0; seat < summary.players.size(); ++seat) {
        if (game.isHumanSeat(seat) && summary.players[seat].points != summary.score)
            return false;
    }
    return game.hasHuman();
}

QString categoryOf(const Game& game)
{
    return game.summary().categoryUnder(game.header().rules);
}

bool hasFairScore(const Game& game, const Game& received)
{
    const Record& header = game.header();
    const bool wasPlayedHere = !header.id.isEmpty();
    return game.isOver() && wasPlayedHere && !header.helped && !header.practice &&
           hasOneScore(game) && categoryOf(game) == categoryOf(received);
}

QString lineOf(const GameKind& kind, const Record& header, const Challenger& sender)
{
    QUrlQuery query;
    query.addQueryItem("rules", header.rules);
    const Terms terms = kind.termsOf(header);
    for (auto term = terms.begin(); term != terms.end(); ++term)
        query.addQueryItem(term.key(), term.value());
    query.addQueryItem("deal", header.deal->toText());
    if (const QDate day = Occasion::of(header).day; day.isValid() && daily::isGenuine(kind, header))
        query.addQueryItem("daily", day.toString(Qt::ISODate));
    if (sender.score)
        query.addQueryItem("score", QString::number(*sender.score));
    if (!sender.name.isEmpty())
        query.addQueryItem("by", QString::fromLatin1(QUrl::toPercentEncoding(sender.name)));

    QUrl url;
    url.setScheme("pixel-parlour");
    url.setPath(kind.id());
    url.setQuery(query);
    QString line = url.toString(QUrl::FullyEncoded);
    // At the end of a name these would be taken for the punctuation of the message around it.
    if (const QChar last = line.back(); QStringView(u"._~").contains(last))
        line = line.chopped(1) + u'%' + QString::number(last.unicode(), 16).toUpper();
    return line;
}

BadRecord cutShort()
{
    return {ChallengeFault::tr("the challenge is cut short; copy the whole line")};
}

Terms termsIn(QString line)
{
    // What programs that count clicks add to any link.
    static const QRegularExpression tracker("^utm_|clid$");
    const QUrlQuery query(line.replace(u'+', "%20").section(u'?', 1));
    Terms terms;
    for (const auto& [name, text] : query.queryItems(QUrl::FullyDecoded)) {
        const QString key = name.trimmed().toLower();
        const QString value = text.trimmed();
        if (key.contains(tracker))
            continue;
        if (key != u"by" && (value.isEmpty() || value.contains(u'…')))
            throw cutShort();
        if (terms.value(key, value) != value)
            throw BadRecord{
                ChallengeFault::tr("the challenge has %1 twice").arg(field::quoted(key))};
        terms[key] = value;
    }
    return terms;
}

std::optional<int> scoreFrom(QString text)
{
    if (text.isEmpty())
        return std::nullopt;
    bool isNumber = false;
    const int score = text.replace(u'−', u'-').toInt(&isNumber);
    if (!isNumber)
        throw BadRecord{ChallengeFault::tr("%1 is not a score").arg(field::quoted(text))};
    return score;
}

Occasion takeOccasion(Terms& terms)
{
    const QString day = terms.take("daily");
    if (!day.isEmpty() && !dayFromText(day).isValid())
        throw BadRecord{ChallengeFault::tr("%1 is not a date").arg(field::quoted(day))};
    return {dayFromText(day),
            Challenger{Challenger::tidyName(terms.take("by")), scoreFrom(terms.take("score"))}};
}

DealNumber takeDeal(Terms& terms)
{
    const QString text = terms.take("deal");
    if (text.isEmpty())
        throw BadRecord{ChallengeFault::tr("the challenge names no deal; copy the whole line")};
    const std::optional<DealNumber> deal = DealNumber::fromText(text);
    if (!deal)
        throw BadRecord{DealNumber::complaintAbout(text)};
    return *deal;
}

void checkIsPossible(const GameKind& kind, const Game& game)
{
    const Occasion occasion = Occasion::of(game.header());
    if (!game.hasHuman())
        throw BadRecord{ChallengeFault::tr("the challenge has no seat for you")};
    if (occasion.day.isValid() && !daily::isGenuine(kind, game.header())) {
        throw BadRecord{ChallengeFault::tr("this is not the daily game of %1")
                            .arg(occasion.day.toString(Qt::ISODate))};
    }
    const std::optional<int> score = occasion.challenger.value_or(Challenger()).score;
    if (score && !kind.isPossibleScore(game, *score))
        throw BadRecord{ChallengeFault::tr("nobody can score %1 in this game").arg(*score)};
}

} // namespace

Written write(const GameKind& kind, const Game& game, const QString& sender)
{
    const Record header = game.hasHuman() ? game.header() : game.headerForHuman();
    const BadRecord unnumbered{
        ChallengeFault::tr("this deal has no number, and writing it out would give it away")};
    if (!header.deal)
        throw BadRecord(unnumbered);

    // A record may spell out another deal than the one that it numbers.
    const std::unique_ptr<Game> received = read(kind, lineOf(kind, header, {}));
    const QStringList keys = game.dealKeys();
    if (!std::ranges::all_of(received->dealKeys(),
                             [&keys](const QString& key) { return keys.contains(key); }))
        throw BadRecord(unnumbered);

    Challenger challenger{Challenger::tidyName(sender)};
    if (hasFairScore(game, *received))
        challenger.score = game.summary().score;
    return {lineOf(kind, header, challenger), challenger.score.has_value()};
}

QString kindNamedIn(const QString& line)
{
    return QUrl(line.section(u'?', 0, 0)).path().toLower();
}

std::unique_ptr<Game> read(const GameKind& kind, const QString& line)
{
    Terms terms = termsIn(line);
    const Occasion occasion = takeOccasion(terms);
    Record record{kind.id(), terms.take("rules").toLower(), takeDeal(terms)};
    // Unlike a record's unknown field, this one cannot be ignored: the scores of two different
    // games would be compared.
    for (const QString& key : terms.keys()) {
        if (!kind.info().terms.contains(key)) {
            throw BadRecord{ChallengeFault::tr("the challenge has %1, which is unknown here; it is "
                                               "damaged, or from a later version")
                                .arg(field::quoted(key))};
        }
    }
    record.details = kind.detailsFor(terms);
    std::unique_ptr<Game> game = kind.load(occasion.appliedTo(record));
    checkIsPossible(kind, *game);
    return game;
}

} // namespace parlour::challenge
