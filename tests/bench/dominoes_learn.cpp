// SPDX-License-Identifier: MIT
// Learns a column of Instinct's weights by self-play, and prints it. At one choice in each hand it
// plays every option out, and moves the weights towards those that did better (a policy gradient).
#include "model/dominoes/players/instinct.h"
#include "model/dominoes/players/prospects.h"
#include "tests/support/dominoes_variants.h"

#include <cmath>
#include <cstdio>

using namespace parlour;
using namespace parlour::dominoes;
using namespace parlour::dominoes::test;

namespace {

constexpr int FirstDeal = 1'000'000;
constexpr int Rounds = 600;
constexpr int HandsPerRound = 1500;
/// A choice that wins this much less often ends up about e times less likely.
constexpr double Softness = 0.02;

struct Table {
    State state;
    Memory memory;

    TileSet hand() const { return state.hands[state.turn]; }
    void play(const Move& move)
    {
        memory.note(state.turn, state.line, move);
        state.apply(move);
    }
    void playBy(const Instinct& instinct, Random& random)
    {
        play(state.isOpeningDue()        ? Move::lead(*state.opening)
             : state.canPlay(state.turn) ? instinct.anyMove(state, memory, hand(), random)
                                         : state.moveWhenNothingFits());
    }
};

/// One of a hand's choices, each as likely as the others.
std::optional<Table> someChoice(Table table, const Instinct& instinct, Random& random)
{
    std::optional<Table> found;
    for (int choices = 0; !table.state.isHandOver(); table.playBy(instinct, random)) {
        int options = 0;
        table.state.line.forEachChoice(table.hand(), [&](const Move&) { ++options; });
        if (options > 1 && !table.state.isOpeningDue() && random.below(++choices) == 0)
            found = table;
    }
    return found;
}

void addSlope(Traits& slope, const Table& table, const Instinct& instinct, const Random& luck)
{
    const Instinct::Options options = instinct.optionsFor(table.state, table.memory, table.hand());
    std::vector<double> worths;
    double mean = 0;
    for (const auto& [move, chance] : options) {
        Table trial = table;
        Random random = luck;
        for (trial.play(move); !trial.state.isHandOver();)
            trial.playBy(instinct, random);
        worths.push_back(worthOf(trial.state, table.state.turn) -
                         Softness * std::log(chance + 1e-9));
        mean += chance * worths.back();
    }
    const Outlook outlook(table.state, table.memory, table.hand());
    for (int option = 0; option < options.size(); ++option) {
        const Traits traits = outlook.traitsOf(options[option].move);
        for (std::size_t trait = 0; trait < traits.size(); ++trait)
            slope[trait] += options[option].chance * (worths[option] - mean) * traits[trait];
    }
}

} // namespace

int main(int count, char** words)
{
    const QStringList arguments(words + 1, words + count);
    const std::optional<RuleSet> rules = rulesWithId(arguments.value(0));
    const QString seating = arguments.value(1);
    if (!rules || !QStringList{"two", "partners", "both"}.contains(seating)) {
        std::fputs("usage: dominoes_learn RULES two|partners|both\n", stderr);
        return 2;
    }

    Random random(FirstDeal);
    Traits weights = {};
    Traits meanSquares = {};
    for (int round = 0, deal = FirstDeal; round < Rounds; ++round) {
        const Instinct instinct(weights);
        Traits slope = {};
        for (int hand = 0; hand < HandsPerRound; ++hand) {
            const bool partners = seating == u"partners" || (seating == u"both" && hand % 2 == 0);
            const Variant variant{partners ? MostSeats : 2, partners, *rules};
            const Table dealt{dealtState(variant, ++deal), Memory::atDeal(variant)};
            if (const std::optional<Table> table = someChoice(dealt, instinct, random))
                addSlope(slope, *table, instinct, Random(random.next()));
        }
        // Each weight takes steps of about the same size, which shrink as the rounds go by.
        const float step = 0.08F * (Rounds - round) / Rounds;
        for (std::size_t trait = 0; trait < weights.size(); ++trait) {
            meanSquares[trait] +=
                (slope[trait] * slope[trait] - meanSquares[trait]) / std::min(round + 1, 20);
            weights[trait] += step * slope[trait] / std::sqrt(meanSquares[trait] + 1e-4F);
        }
    }
    for (const float weight : weights)
        std::printf("%.2f\n", weight);
    return 0;
}
