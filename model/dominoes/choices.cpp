// SPDX-License-Identifier: MIT
#include "model/dominoes/choices.h"

#include "model/core/field.h"

#include <QJsonArray>

namespace parlour::dominoes {
namespace {

const Setting<QJsonObject> LastChoices{"dominoes.setup", {}};

/// Outside Classic, Club takes Chance's seats and a match has its usual target.
void suit(Setup& setup, RuleSet rules)
{
    for (Occupant& occupant : setup.seats) {
        if (occupant.player == Player::Random && rules != RuleSet::Classic)
            occupant.player = Player::Club;
    }
    const Variant variant = setup.variantFor(rules);
    const bool isMatch = variant.hasDrawing() || (variant.isMatch() && rules == RuleSet::Block);
    setup.target = isMatch ? variant.usualTarget() : 0;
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

} // namespace

bool Choices::wereMade(const Preferences& preferences)
{
    return !preferences.get(LastChoices).isEmpty();
}

Choices Choices::read(const Preferences& preferences)
{
    const QJsonObject stored = preferences.get(LastChoices);
    try {
        Setup setup = Setup::fromDetails(stored);
        setup.open = stored["open"].toBool(setup.isTeamOfTwo());
        return {setup, rulesWithId(stored["chosenFor"].toString()).value_or(RuleSet::Classic),
                peopleIn(stored, setup)};
    } catch (const BadRecord&) {
        return {}; // a later version may have stored seats that this one cannot fill
    }
}

void Choices::write(Preferences& preferences) const
{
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
