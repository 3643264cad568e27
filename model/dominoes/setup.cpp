// SPDX-License-Identifier: MIT
#include "model/dominoes/setup.h"

#include <QJsonArray>

namespace parlour::dominoes {
namespace {

const QStringList PlayerIds = {"human", "random"};

/// Control characters and direction overrides would disturb the sentence around a name.
QString printable(QString name)
{
    name = name.simplified();
    name.removeIf([](QChar character) {
        const bool isJoiner = character.direction() == QChar::DirBN;
        return character.category() == QChar::Other_Control ||
               (character.category() == QChar::Other_Format && !isJoiner);
    });
    const bool isVisible = std::ranges::any_of(std::as_const(name), [](QChar character) {
        return !character.isSpace() && character.category() != QChar::Other_Format;
    });
    return isVisible ? name : QString();
}

} // namespace

Setup Setup::fromDetails(const QJsonObject& details)
{
    Setup setup;
    const QJsonArray seats = details["seats"].toArray();
    if (seats.size() < 2 || seats.size() > MostSeats)
        return setup;
    setup.seats.clear();
    for (const auto& value : seats) {
        const QJsonObject seat = value.toObject();
        const bool isHuman = seat["player"] == PlayerIds[int(Player::Human)];
        setup.seats.push_back({isHuman ? Player::Human : Player::Random, seat["name"].toString()});
    }
    setup.partners = seats.size() == MostSeats && details["partners"].toBool();
    return setup;
}

QJsonObject Setup::toDetails() const
{
    QJsonArray list;
    for (const Occupant& occupant : seats) {
        QJsonObject seat{{"player", PlayerIds[int(occupant.player)]}};
        if (!occupant.name.isEmpty())
            seat["name"] = occupant.name;
        list.append(seat);
    }
    return {{"seats", list}, {"partners", partners}};
}

int Setup::humanCount() const
{
    return int(std::ranges::count(seats, Player::Human, &Occupant::player));
}

QString Setup::nameOf(Seat seat) const
{
    if (QString given = printable(seats[seat].name); !given.isEmpty())
        return given;
    int number = 0;
    for (Seat other = 0; other <= seat; ++other)
        number += isHuman(other) == isHuman(seat) ? 1 : 0;
    if (isHuman(seat))
        return tr("Player %1").arg(number);
    return int(seats.size()) - humanCount() == 1 ? tr("Computer") : tr("Computer %1").arg(number);
}

} // namespace parlour::dominoes
