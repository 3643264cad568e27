// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/preferences.h"
#include "model/golf/setup.h"

#include <QDate>

/// Choosing a deal. All of this looks at the stock, but tells the player nothing of its order.
namespace parlour::golf {

enum class DealChoice : std::uint8_t { Winnable, Easy, Medium, Hard, Any };

QString nameOf(DealChoice choice);
/// Winnable, if the name is none of theirs.
DealChoice dealChoiceNamed(const QString& name);

/// How many cards random play leaves in the columns, on average.
double hardnessOf(const State& start);
/// Easy, Medium or Hard: each is about a third of the deals that can be won under those rules.
DealChoice difficultyOf(const State& start);

/// The first that suits, in a sequence that starts with `seed` and depends on nothing else.
DealNumber chooseDeal(DealNumber seed, RuleSet rules, DealChoice choice);
/// The same for everyone, and winnable under every rule set.
DealNumber dailyDeal(QDate day);
constexpr RuleSet DailyRules = RuleSet::Wrap;

/// What the player last asked of new games.
struct Choices {
    bool isRound = false;
    DealChoice deals = DealChoice::Winnable;

    static Choices read(const Preferences& preferences);
    void write(Preferences& preferences) const;
    /// With a fresh deal of the chosen kind. A round's deals fall as they may.
    Setup newSetup(RuleSet rules) const;
};

} // namespace parlour::golf
