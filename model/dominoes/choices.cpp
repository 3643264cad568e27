// SPDX-License-Identifier: MIT
#include "model/dominoes/choices.h"

#include "model/core/field.h"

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

} // namespace

Choices Choices::read(const Preferences& preferences)
{
    const QJsonObject stored = preferences.get(LastChoices);
    try {
        return {Setup::fromDetails(stored),
                rulesWithId(stored["chosenFor"].toString()).value_or(RuleSet::Classic),
                stored["secondName"].toString()};
    } catch (const BadRecord&) {
        return {}; // a later version may have stored seats that this one cannot fill
    }
}

void Choices::write(Preferences& preferences) const
{
    preferences.set(LastChoices, merged(setup.toDetails(), {{"chosenFor", idOf(chosenFor)},
                                                            {"secondName", secondName}}));
}

Setup Choices::setupFor(RuleSet rules) const
{
    Setup ready = setup.withHuman();
    if (rules != chosenFor)
        suit(ready, rules);
    return ready;
}

} // namespace parlour::dominoes
