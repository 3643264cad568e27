// SPDX-License-Identifier: MIT
#include "views/dominoes/last_table.h"

namespace parlour::dominoes {
namespace {

constexpr auto ChosenFor = "chosenFor";

/// Outside Classic, Club takes Chance's seats and a match has its usual target.
void suit(Setup& seating, RuleSet rules)
{
    for (Occupant& occupant : seating.seats) {
        if (occupant.player == Player::Random && rules != RuleSet::Classic)
            occupant.player = Player::Club;
    }
    const Variant variant = seating.variantFor(rules);
    const bool isMatch = variant.hasDrawing() || (variant.isMatch() && rules == RuleSet::Block);
    seating.target = isMatch ? variant.usualTarget() : 0;
}

} // namespace

QJsonObject chosenDetails(RuleSet rules, const Setup& seating)
{
    return merged(seating.toDetails(), {{ChosenFor, idOf(rules)}});
}

Record readyToPlay(Record setup)
{
    const RuleSet rules = rulesWithId(setup.rules).value_or(RuleSet::Classic);
    Setup seating = Setup::fromDetails(setup.details).withHuman();
    if (setup.details[ChosenFor].toString(idOf(RuleSet::Classic)) != idOf(rules))
        suit(seating, rules);
    setup.details.remove("target");
    setup.details = merged(setup.details, seating.toDetails());
    return setup;
}

} // namespace parlour::dominoes
