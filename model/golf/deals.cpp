// SPDX-License-Identifier: MIT
#include "model/golf/deals.h"

#include "model/golf/players/players.h"
#include "model/golf/players/solver.h"

#include <algorithm>

namespace parlour::golf {
namespace {

constexpr std::array ChoiceNames = {"winnable", "easy", "medium", "hard", "any"};
const Setting<QJsonObject> LastChoices{"golf.setup", {}};
constexpr int Playouts = 100;

struct Thirds {
    double easyBelow;
    double hardFrom;
};
/// For each rule set, as golf_bench's `difficulty` measures them.
constexpr std::array<Thirds, RuleSets.size()> Limits = {{{3.5, 5.5}, {5.5, 7.7}, {6.9, 9.3}}};

bool suits(const State& start, DealChoice choice)
{
    if (choice == DealChoice::Any)
        return true;
    return solve(start).isWinnable() &&
           (choice == DealChoice::Winnable || choice == difficultyOf(start));
}

} // namespace

QString nameOf(DealChoice choice)
{
    return ChoiceNames[int(choice)];
}

DealChoice dealChoiceNamed(const QString& name)
{
    const auto found =
        std::ranges::find_if(ChoiceNames, [&](const char* each) { return name == each; });
    return found == ChoiceNames.end() ? DealChoice::Winnable
                                      : DealChoice(found - ChoiceNames.begin());
}

double hardnessOf(const State& start)
{
    Random random(0);
    int left = 0;
    for (int playout = 0; playout < Playouts; ++playout) {
        State state = start;
        while (!state.isHoleOver())
            state = state.after(randomMove(state.seen, random));
        left += state.seen.cardsLeft();
    }
    return double(left) / Playouts;
}

DealChoice difficultyOf(const State& start)
{
    const Thirds limits = Limits[int(start.seen.rules)];
    const double hardness = hardnessOf(start);
    if (hardness < limits.easyBelow)
        return DealChoice::Easy;
    return hardness < limits.hardFrom ? DealChoice::Medium : DealChoice::Hard;
}

DealNumber chooseDeal(DealNumber seed, RuleSet rules, DealChoice choice)
{
    Random random(seed, Random::Stream::Opening);
    DealNumber deal = seed;
    while (!suits(State::from(Board::deal(deal), rules), choice))
        deal = unbiasedDeal(random);
    return deal;
}

DealNumber dailyDeal(QDate day)
{
    Random random(std::uint64_t(day.toJulianDay()));
    // What wins under the strictest rules wins under the others.
    return chooseDeal(unbiasedDeal(random), RuleSet::Strict, DealChoice::Winnable);
}

Choices Choices::read(const Preferences& preferences)
{
    const QJsonObject stored = preferences.get(LastChoices);
    return {stored["holes"].toVariant().toInt() == Round::Holes,
            dealChoiceNamed(stored["deals"].toString())};
}

void Choices::write(Preferences& preferences) const
{
    preferences.set(LastChoices, {{"holes", isRound ? Round::Holes : 1}, {"deals", nameOf(deals)}});
}

Setup Choices::newSetup(RuleSet rules) const
{
    return {.rules = rules,
            .deal = chooseDeal(DealNumber::random(), rules, isRound ? DealChoice::Any : deals),
            .isRound = isRound};
}

} // namespace parlour::golf
