// SPDX-License-Identifier: MIT
#include "views/dominoes/presets.h"

namespace parlour::dominoes {
namespace {

struct PresetText {
    Q_DECLARE_TR_FUNCTIONS(PresetText)
};

constexpr auto ChosenFor = "chosenFor";

/// Beyond the original's game, Club takes Chance's seats and a match has its usual target.
void suit(Setup& seating, RuleSet rules)
{
    for (Occupant& occupant : seating.seats) {
        if (occupant.player == Player::Random && rules != RuleSet::Classic)
            occupant.player = Player::Club;
    }
    const Table table = seating.tableFor(rules);
    const bool isMatch = table.hasDrawing() || (table.isMatch() && rules == RuleSet::Block);
    seating.target = isMatch ? table.usualTarget() : 0;
}

} // namespace

bool Preset::describes(RuleSet otherRules, const Setup& other) const
{
    const auto isHuman = [](const Occupant& occupant) { return occupant.player == Player::Human; };
    return seating.tableFor(rules) == other.tableFor(otherRules) &&
           std::ranges::equal(seating.seats, other.seats, {}, isHuman, isHuman);
}

QList<Preset> presets()
{
    const Occupant human{Player::Human};
    const Occupant chance{Player::Random};
    const Occupant club{Player::Club};
    const auto match = [](const QString& title, RuleSet rules, Setup seating) {
        seating.target = seating.tableFor(rules).usualTarget();
        return Preset{title.arg(seating.target), rules, seating};
    };
    return {{PresetText::tr("The original: one player against the computer"),
             RuleSet::Classic,
             {{human, chance}}},
            {PresetText::tr("The original: two partners against the computer"),
             RuleSet::Classic,
             {{human, chance, human, chance}, true}},
            {PresetText::tr("The original: two players and two computers, each alone"),
             RuleSet::Classic,
             {{human, chance, human, chance}}},
            match(PresetText::tr("Block, to %1"), RuleSet::Block, {{human, club}}),
            match(PresetText::tr("Block with a computer partner, to %1"), RuleSet::Block,
                  {{human, club, club, club}, true}),
            match(PresetText::tr("Draw, to %1"), RuleSet::Draw, {{human, club}}),
            match(PresetText::tr("All Fives, to %1"), RuleSet::Fives, {{human, club}})};
}

QJsonObject chosenDetails(RuleSet rules, const Setup& seating)
{
    return merged(seating.toDetails(), {{ChosenFor, idOf(rules)}});
}

Record readyToPlay(Record setup)
{
    const RuleSet rules = rulesWithId(setup.rules).value_or(RuleSet::Classic);
    Setup seating = Setup::fromDetails(setup.details);
    if (seating.humanCount() == 0)
        seating.seats[0].player = Player::Human;
    if (setup.details[ChosenFor].toString(idOf(RuleSet::Classic)) != idOf(rules))
        suit(seating, rules);
    setup.details.remove("target");
    setup.details = merged(setup.details, seating.toDetails());
    return setup;
}

} // namespace parlour::dominoes
