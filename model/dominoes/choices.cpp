// SPDX-License-Identifier: MIT
#include "model/dominoes/choices.h"

#include "model/core/field.h"
#include "model/dominoes/variants/house_rules.h"

#include <QJsonArray>

namespace parlour::dominoes {
namespace {

const Setting<QJsonObject> LastChoices{"dominoes.setup", {}};
/// By rule set.
const Setting<QJsonObject> Mixes{"dominoes.houseRules", {}};

/// Outside Classic, Club takes Chance's seats and a match has its usual target. House rules stay
/// with the rule set for which they were chosen.
void suit(Setup& setup, RuleSet rules)
{
    const RuleBook& book = bookOf(rules);
    if (book.needsPartners) {
        setup.seats.resize(MostSeats, {Player::Club});
        setup.partners = true;
    }
    for (Occupant& occupant : setup.seats) {
        if (occupant.player == Player::Random && !book.isOriginal)
            occupant.player = Player::Club;
    }
    const bool isMatch = book.isUsuallyMatch || (setup.target > 0 && !book.isOriginal);
    setup.house = {};
    setup.target = isMatch ? setup.variantFor(rules).usualTarget() : 0;
}

/// Release 1.0.0 stored no people, but only the seats and a second name.
std::array<Occupant, 2> peopleIn(const QJsonObject& stored, const Setup& setup)
{
    if (const QJsonArray people = stored["people"].toArray(); people.size() == 2) {
        return {Occupant::fromJson(people[0], Player::Human),
                Occupant::fromJson(people[1], Player::Human)};
    }
    return {Occupant{Player::Human, setup.seats[setup.firstHuman().value_or(0)].name},
            Occupant{Player::Human, stored["secondName"].toString()}};
}

Mix mixFrom(const QJsonValue& stored)
{
    try {
        return {houseFromJson(stored["house"]), stored["name"].toString(), stored["used"].toBool()};
    } catch (const BadRecord&) {
        return {}; // a later version may know more house rules
    }
}

} // namespace

bool Choices::wereMade(const Preferences& preferences)
{
    return !preferences.get(LastChoices).isEmpty();
}

Choices Choices::read(const Preferences& preferences)
{
    const QJsonObject stored = preferences.get(LastChoices);
    Choices choices;
    try {
        const RuleSet rules =
            rulesWithId(stored["chosenFor"].toString()).value_or(RuleSet::Classic);
        Setup setup = Setup::fromDetails(stored, rules);
        setup.open = stored["open"].toBool(setup.isTeamOfTwo());
        choices = {setup, rules, peopleIn(stored, setup)};
    } catch (const BadRecord&) {
        choices = {}; // a later version may have stored seats that this one cannot fill
    }
    for (const RuleSet each : RuleSets)
        choices.mixes[int(each)] = mixFrom(preferences.get(Mixes).value(idOf(each)));
    return choices;
}

void Choices::write(Preferences& preferences) const
{
    QJsonObject stored = preferences.get(Mixes); // which may hold some that could not be read
    for (const RuleSet rules : RuleSets) {
        if (const Mix& mix = mixes[int(rules)]; !mix.house.isEmpty()) {
            stored[idOf(rules)] =
                QJsonObject{{"house", toJson(mix.house)}, {"name", mix.name}, {"used", mix.isUsed}};
        } else if (!mixFrom(stored.value(idOf(rules))).house.isEmpty()) {
            stored.remove(idOf(rules));
        }
    }
    preferences.set(Mixes, stored);
    preferences.set(LastChoices,
                    merged(setup.toDetails(),
                           {{"open", setup.open},
                            {"chosenFor", idOf(chosenFor)},
                            {"people", QJsonArray{people[0].toJson(), people[1].toJson()}}}));
}

Setup Choices::setupFor(RuleSet rules) const
{
    Setup ready = setup.withHuman();
    if (rules != chosenFor)
        suit(ready, rules);
    return ready;
}

} // namespace parlour::dominoes
