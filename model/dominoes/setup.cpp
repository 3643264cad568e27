// SPDX-License-Identifier: MIT
#include "model/dominoes/setup.h"

#include "model/core/record.h"

namespace parlour::dominoes {
namespace {

const QStringList PlayerIds = {"human", "random", "heaviest", "club", "expert"};
/// Far more than can be shown, and little enough that a saved record is never too large to open.
constexpr qsizetype LongestName = 1000;

Occupant occupantFrom(const QJsonValue& seat, Player usual)
{
    if (field::isGiven(seat) && !seat.isObject())
        throw BadRecord{
            Setup::tr("it should look like %1").arg(R"({"name": "North", "player": "human"})")};
    const QString id = field::text(seat["player"], "player").trimmed().toLower();
    if (!id.isEmpty() && !PlayerIds.contains(id))
        throw BadRecord{Setup::tr("there is no player %1").arg(field::quoted(id))};
    return {id.isEmpty() ? usual : Player(PlayerIds.indexOf(id)),
            field::text(seat["name"], "name").left(LongestName)};
}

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
    const QJsonArray seats = field::list(details["seats"], "seats");
    const QJsonArray hands = field::list(details["hands"], "hands");
    Setup setup{{}, field::flag(details["partners"], "partners")};
    const qsizetype usual = setup.partners ? MostSeats : 2;
    const qsizetype count = !seats.isEmpty()   ? seats.size()
                            : !hands.isEmpty() ? hands.size()
                                               : usual;
    if (count < 2 || count > MostSeats)
        throw BadRecord{tr("dominoes needs two to four seats, not %1").arg(count)};
    if (setup.partners && count != MostSeats)
        throw BadRecord{tr("partners need four seats, not %1").arg(count)};

    for (Seat seat = 0; seat < count; ++seat) {
        try {
            setup.seats.push_back(
                occupantFrom(seats.at(seat), seat == 0 ? Player::Human : Player::Random));
        } catch (const BadRecord& fault) {
            throw fault.at(tr("seat %1").arg(seat + 1));
        }
    }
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
