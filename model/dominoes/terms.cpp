// SPDX-License-Identifier: MIT
#include "model/dominoes/terms.h"

#include "model/dominoes/setup.h"

namespace parlour::dominoes::terms {

QStringList names()
{
    return {"players", "partners", "open", "target", "leader", "house"};
}

GameKind::Terms of(const Record& header)
{
    GameKind::Terms terms;
    for (const char* key : {"partners", "open", "target", "leader"}) {
        const QJsonValue value = header.details[key];
        if (field::isGiven(value) && value != false)
            terms[key] = value.toVariant().toString();
    }
    QStringList players;
    for (const Occupant& occupant : Setup::fromDetails(header.details).seats)
        players << idOf(occupant.player);
    terms["players"] = players.join(u',');

    const QJsonObject house = header.details["house"].toObject();
    QStringList switches;
    for (const QString& key : house.keys())
        switches << key + u':' + house[key].toVariant().toString();
    if (!switches.isEmpty())
        terms["house"] = switches.join(u',');
    return terms;
}

QJsonObject toDetails(GameKind::Terms terms)
{
    QJsonArray seats;
    for (const QString& player : terms.take("players").split(u',', Qt::SkipEmptyParts))
        seats.append(QJsonObject{{"player", player}});
    QJsonObject details{{"seats", seats}};
    if (terms.contains("house"))
        details["house"] = switchesIn(terms.take("house"));
    for (auto term = terms.cbegin(); term != terms.cend(); ++term)
        details[term.key()] = term.value();
    return details;
}

QJsonObject switchesIn(const QString& text)
{
    QJsonObject switches;
    for (const QString& pair : text.split(u',')) {
        const QStringList parts = QString(pair).replace(u':', u'=').split(u'=');
        const QString key = parts[0].trimmed().toLower();
        if (parts.size() != 2)
            throw BadRecord{
                Setup::tr("%1 should look like %2").arg(field::quoted(pair), "capicua=25")}
                .at("house");
        if (switches.contains(key))
            throw BadRecord{Setup::tr("%1 is given twice").arg(field::quoted(key))}.at("house");
        switches[key] = parts[1];
    }
    return switches;
}

} // namespace parlour::dominoes::terms
