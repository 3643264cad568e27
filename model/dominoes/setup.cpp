// SPDX-License-Identifier: MIT
#include "model/dominoes/setup.h"

#include "model/core/player_name.h"
#include "model/core/record.h"
#include "model/dominoes/variants/house_rules.h"

namespace parlour::dominoes {
namespace {

const QStringList PlayerIds = {"human", "random", "heaviest", "club", "expert"};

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

constexpr std::array<PerSeat<const char*>, Strengths.size()> Characters = {
    {{"Milly", "Sam", "Bea", "Timo"},
     {"Alf", "Dot", "Otto", "Mabel"},
     {"Vera", "Omar", "Ines", "Hugo"}}};

/// What the history calls a seat without a name, when it is the only one of its kind and when it
/// is not. Standings are kept under these names, so they never change.
struct UsualName {
    const char* alone;
    const char* numbered;
};
constexpr UsualName UsualPerson{nullptr, QT_TRANSLATE_NOOP("Setup", "Player %1")};
constexpr std::array UsualComputers = {UsualName{"Computer", "Computer %1"},
                                       UsualName{"Club", "Club %1"},
                                       UsualName{"Expert", "Expert %1"}};

const UsualName* usualNameOf(const Occupant& occupant)
{
    return occupant.player == Player::Human ? &UsualPerson
                                            : &UsualComputers[int(strengthOf(occupant.player))];
}

/// How many earlier seats hold the same kind of player.
int rankAmongItsKind(const Setup& setup, Seat seat)
{
    return int(std::ranges::count(std::span(setup.seats).first(seat),
                                  usualNameOf(setup.seats[seat]), usualNameOf));
}

} // namespace

QString idOf(Player player)
{
    return PlayerIds[int(player)];
}

QString idOf(RuleSet rules)
{
    return bookOf(rules).id;
}

std::optional<Player> playerWithId(const QString& id)
{
    return PlayerIds.contains(id) ? std::optional(Player(PlayerIds.indexOf(id))) : std::nullopt;
}

std::optional<RuleSet> rulesWithId(const QString& id)
{
    const auto* const found =
        std::ranges::find_if(RuleSets, [&](RuleSet rules) { return idOf(rules) == id; });
    return found == RuleSets.end() ? std::nullopt : std::optional(*found);
}

std::vector<Category> Category::all()
{
    std::vector<Category> categories;
    for (const bool hasHouseRules : {false, true}) {
        for (const RuleSet rules : RuleSets) {
            categories.push_back({rules, false, hasHouseRules});
            categories.push_back({rules, true, hasHouseRules});
        }
    }
    return categories;
}

Category Category::of(const Variant& variant)
{
    return {variant.rules, variant.isMatch(), dominoes::hasHouseRules(variant)};
}

std::optional<Category> Category::withId(const QString& id)
{
    const std::vector<Category> categories = all();
    const auto found = std::ranges::find(categories, id, &Category::id);
    return found == categories.end() ? std::nullopt : std::optional(*found);
}

QString Category::id() const
{
    return idOf(rules) + (hasHouseRules ? "-house" : "") + (isMatch ? "-match" : "");
}

Strength strengthOf(Player player)
{
    return player == Player::Expert ? Strength::Expert
           : player == Player::Club ? Strength::Club
                                    : Strength::Beginner;
}

Player playerOf(Strength strength)
{
    return std::array{Player::Random, Player::Club, Player::Expert}[int(strength)];
}

Occupant Occupant::fromJson(const QJsonValue& seat, Player usual)
{
    if (field::isGiven(seat) && !seat.isObject())
        throw BadRecord{
            Setup::tr("it should look like %1").arg(R"({"name": "North", "player": "human"})")};
    const QString id = field::text(seat["player"], "player").trimmed().toLower();
    if (!id.isEmpty() && !PlayerIds.contains(id))
        throw BadRecord{Setup::tr("there is no player %1").arg(field::quoted(id))};
    // A later version may have more portraits, which is no reason to refuse its games.
    const int portrait = seat["portrait"].toInt(-1);
    return {playerWithId(id).value_or(usual), field::text(seat["name"], "name").left(LongestName),
            portrait >= 0 && portrait < PortraitCount ? std::optional(portrait) : std::nullopt};
}

QJsonObject Occupant::toJson() const
{
    QJsonObject seat{{"player", idOf(player)}};
    if (!name.isEmpty())
        seat["name"] = name;
    if (portrait)
        seat["portrait"] = *portrait;
    return seat;
}

Setup Setup::fromDetails(const QJsonObject& details)
{
    const QJsonArray seats = field::list(details["seats"], "seats");
    const QJsonArray hands = field::list(details["hands"], "hands");
    Setup setup{{},
                field::flag(details["partners"], "partners"),
                targetFrom(details["target"]),
                field::flag(details["open"], "open")};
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
                Occupant::fromJson(seats.at(seat), seat == 0 ? Player::Human : Player::Random));
        } catch (const BadRecord& fault) {
            throw fault.at(tr("seat %1").arg(seat + 1));
        }
    }
    try {
        setup.house = houseFromJson(details["house"]);
    } catch (const BadRecord& fault) {
        throw fault.at("house");
    }
    setup.houseName = field::text(details["houseName"], "houseName").left(LongestName);
    return setup;
}

Setup Setup::fromDetails(const QJsonObject& details, RuleSet rules)
{
    const bool needsPartners = bookOf(rules).needsPartners;
    const bool impliesPartners = needsPartners && !field::isGiven(details["partners"]);
    Setup setup = fromDetails(impliesPartners ? merged(details, {{"partners", true}}) : details);
    if (needsPartners && !setup.partners)
        throw BadRecord{tr("%1 is for four seats, as partners").arg(idOf(rules))};
    const Variant variant = setup.variantFor(rules);
    if (const std::optional<Clash> clash = clashIn(variant))
        throw BadRecord{clash->cause}.at(tr("house rule “%1”").arg(keyOf(clash->rule)));
    if (!hasHouseRules(variant))
        setup.house = {};
    return setup;
}

QJsonObject Setup::toDetails() const
{
    QJsonArray list;
    for (const Occupant& occupant : seats)
        list.append(occupant.toJson());
    QJsonObject details{{"seats", list}, {"partners", partners}};
    if (target > 0)
        details["target"] = target;
    if (open)
        details["open"] = true;
    if (!house.isEmpty())
        details["house"] = toJson(house);
    if (!house.isEmpty() && !houseName.isEmpty())
        details["houseName"] = houseName;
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

bool Setup::isTeamOfTwo() const
{
    return partners && humanCount() == 2 && isHuman(Variant::seatOpposite(*firstHuman()));
}

QString Setup::characterAt(Seat seat) const
{
    return Characters[int(strengthOf(seats[seat].player))][rankAmongItsKind(*this, seat)];
}

int Setup::portraitOf(Seat seat) const
{
    if (seats[seat].portrait)
        return *seats[seat].portrait;
    int portrait = 0;
    for (Seat earlier = 0; earlier < seat; ++earlier) {
        if (isHuman(earlier) && !seats[earlier].portrait)
            portrait = portraitOf(earlier) + 1;
    }
    while (std::ranges::count(seats, std::optional(portrait), &Occupant::portrait) > 0)
        ++portrait;
    return portrait;
}

QString Setup::nameOf(Seat seat) const
{
    if (QString given = printableName(seats[seat].name); !given.isEmpty())
        return given;
    return isHuman(seat) ? shownName(storedNameOf(seat)) : characterAt(seat);
}

QString Setup::storedNameOf(Seat seat) const
{
    if (QString given = printableName(seats[seat].name); !given.isEmpty())
        return given;
    const UsualName* usual = usualNameOf(seats[seat]);
    if (usual->alone && std::ranges::count(seats, usual, usualNameOf) == 1)
        return usual->alone;
    return QString(usual->numbered).arg(rankAmongItsKind(*this, seat) + 1);
}

QString Setup::shownName(const QString& stored)
{
    for (int rank = 0; rank < MostSeats; ++rank) {
        if (stored == QString(UsualPerson.numbered).arg(rank + 1))
            return tr(UsualPerson.numbered).arg(rank + 1);
        for (const Strength strength : Strengths) {
            const UsualName& usual = UsualComputers[int(strength)];
            if (stored == QLatin1String(usual.alone) ||
                stored == QString(usual.numbered).arg(rank + 1))
                return tr("%1 (computer)").arg(Characters[int(strength)][rank]);
        }
    }
    return stored;
}

} // namespace parlour::dominoes
