// SPDX-License-Identifier: MIT
#include "views/dominoes/setup/presets.h"

namespace parlour::dominoes {
namespace {

struct PresetText {
    Q_DECLARE_TR_FUNCTIONS(PresetText)
};

} // namespace

bool Preset::describes(RuleSet otherRules, const Setup& other) const
{
    const auto isHuman = [](const Occupant& occupant) { return occupant.player == Player::Human; };
    return seating.variantFor(rules) == other.variantFor(otherRules) &&
           std::ranges::equal(seating.seats, other.seats, {}, isHuman, isHuman);
}

QList<Preset> presets()
{
    const Occupant human{Player::Human};
    const Occupant chance{Player::Random};
    const Occupant club{Player::Club};
    const auto match = [](const QString& title, RuleSet rules, Setup seating) {
        seating.target = seating.variantFor(rules).usualTarget();
        return Preset{title.arg(seating.target), rules, seating};
    };
    return {{PresetText::tr("Classic: one player against the computer"),
             RuleSet::Classic,
             {{human, chance}}},
            {PresetText::tr("Classic: two partners against the computer"),
             RuleSet::Classic,
             {{human, chance, human, chance}, true}},
            {PresetText::tr("Classic: two players and two computers, each alone"),
             RuleSet::Classic,
             {{human, chance, human, chance}}},
            match(PresetText::tr("Block, to %1"), RuleSet::Block, {{human, club}}),
            match(PresetText::tr("Block with a computer partner, to %1"), RuleSet::Block,
                  {{human, club, club, club}, true}),
            match(PresetText::tr("Draw, to %1"), RuleSet::Draw, {{human, club}}),
            match(PresetText::tr("Draw for two people, to %1"), RuleSet::Draw, {{human, human}}),
            match(PresetText::tr("All Fives, to %1"), RuleSet::Fives, {{human, club}})};
}

} // namespace parlour::dominoes
