// SPDX-License-Identifier: MIT
#include "model/dominoes/setup.h"

#include "model/core/player_name.h"
#include "model/core/record.h"

namespace parlour::dominoes {
namespace {

const QStringList PlayerIds = {"human", "random", "heaviest", "club", "expert"};
const QStringList RuleIds = {"classic", "block", "draw", "fives"};

Occupant occupantFrom(const QJsonValue& seat, Player usual)
{
    if (field::isGiven(seat) && !seat.isObject())
        throw BadRecord{
            Setup::tr("it should look like %1").arg(R"({"name": "North", "player": "human"})")};
    const QString id = field::text(seat["player"], "player").trimmed().toLower();
    if (!id.isEmpty() && !PlayerIds.contains(id))
        throw BadRecord{Setup::tr("there is no player %1").arg(field::quoted(id))};
    return {playerWithId(id).value_or(usual), field::text(seat["name"], "name").left(LongestName)};
}

int targetFrom(const QJsonValue& value)
{
    const QString text = field::text(value, "target").trimmed();
    bool isNumber = false;
    const int target = text.toInt(&isNumber);
    if (!text.isEmpty() && (!isNumber || target < 0 || target > Variant::HighestTarget)) {
        throw BadRecord{Setup::tr("%1 is not a target; choose from 1 to %2, or 0 for one hand")
                            .arg(field::quoted(text), QString::number(Variant::HighestTarget))};
    }
    return target;
}

/// What a seat without a name is called, when it is the only one of its kind and when it is not.
struct UsualName {
    const char* alone;
    const char* numbered;
};
constexpr std::array UsualNames = {
    UsualName{nullptr, QT_TRANSLATE_NOOP("Setup", "Player %1")},
    UsualName{QT_TRANSLATE_NOOP("Setup", "Computer"), QT_TRANSLATE_NOOP("Setup", "Computer %1")},
    UsualName{QT_TRANSLATE_NOOP("Setup", "Club"), QT_TRANSLATE_NOOP("Setup", "Club %1")},
    UsualName{QT_TRANSLATE_NOOP("Setup", "Expert"), QT_TRANSLATE_NOOP("Setup", "Expert %1")}};

const UsualName* usualNameOf(const Occupant& occupant)
{
    constexpr std::array Indexes = {0, 1, 1, 2, 3}; // in Player's order
    return &UsualNames[Indexes[int(occupant.player)]];
}

} // namespace

QString idOf(Player player)
{
    return PlayerIds[int(player)];
}

QString idOf(RuleSet rules)
{
    return RuleIds[int(rules)];
}

std::optional<Player> playerWithId(const QString& id)
{
    return PlayerIds.contains(id) ? std::optional(Player(PlayerIds.indexOf(id))) : std::nullopt;
}

std::optional<RuleSet> rulesWithId(const QString& id)
{
    return RuleIds.contains(id) ? std::optional(RuleSet(RuleIds.indexOf(id))) : std::nullopt;
}

QString categoryOf(RuleSet rules, bool isMatch)
{
    return isMatch ? idOf(rules) + "-match" : idOf(rules);
}

Setup Setup::fromDetails(const QJsonObject& details)
{
    const QJsonArray seats = field::list(details["seats"], "seats");
    const QJsonArray hands = field::list(details["hands"], "hands");
    Setup setup{{}, field::flag(details["partners"], "partners"), targetFrom(details["target"])};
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
        QJsonObject seat{{"player", idOf(occupant.player)}};
        if (!occupant.name.isEmpty())
            seat["name"] = occupant.name;
        list.append(seat);
    }
    QJsonObject details{{"seats", list}, {"partners", partners}};
    if (target > 0)
        details["target"] = target;
    return details;
}

int Setup::humanCount() const
{
    return int(std::ranges::count(seats, Player::Human, &Occupant::player));
}

std::optional<Seat> Setup::firstHuman() const
{
    const auto human = std::ranges::find(seats, Player::Human, &Occupant::player);
    return human == seats.end() ? std::nullopt : std::optional(Seat(human - seats.begin()));
}

Setup Setup::withHuman() const
{
    Setup seated = *this;
    if (humanCount() == 0)
        seated.seats[0].player = Player::Human;
    return seated;
}

QString Setup::nameOf(Seat seat) const
{
    const QString given = printableName(seats[seat].name);
    return given.isEmpty() ? shownName(storedNameOf(seat)) : given;
}

QString Setup::storedNameOf(Seat seat) const
{
    if (QString given = printableName(seats[seat].name); !given.isEmpty())
        return given;
    const UsualName* usual = usualNameOf(seats[seat]);
    if (usual->alone && std::ranges::count(seats, usual, usualNameOf) == 1)
        return usual->alone;
    return QString(usual->numbered)
        .arg(std::ranges::count(std::span(seats).first(seat + 1), usual, usualNameOf));
}

QString Setup::shownName(const QString& stored)
{
    for (const UsualName& usual : UsualNames) {
        if (usual.alone && stored == QLatin1String(usual.alone))
            return tr(usual.alone);
        for (int number = 1; number <= MostSeats; ++number) {
            if (stored == QString(usual.numbered).arg(number))
                return tr(usual.numbered).arg(number);
        }
    }
    return stored;
}

} // namespace parlour::dominoes
