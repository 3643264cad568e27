// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/record.h"
#include "model/golf/rules.h"

namespace parlour::golf {

/// Solver marks a record of perfect play, and makes no moves of its own.
enum class Player : std::uint8_t { Greedy, Random, Caddie, Solver };

/// The name in records and on the command line.
QString idOf(Player player);
std::optional<Player> playerWithId(const QString& id);

/// All that is settled before the first move.
struct Setup {
    Q_DECLARE_TR_FUNCTIONS(GolfSetup)

public:
    RuleSet rules = RuleSet::Wrap;
    /// None for a board that came without a number. A round always has one.
    std::optional<DealNumber> deal = DealNumber();
    Board board = Board::deal(*deal); ///< of the first hole
    bool isRound = false;
    std::optional<Player> player = {}; ///< who makes the computer's moves, if not the caddie
    /// With one, `isRound` is set, and `rules` has no say, since each hole has its own.
    const Course* course = nullptr;

    static Setup onCourse(const Course& course, DealNumber number, RuleSet rules = RuleSet::Wrap);
    /// Throws BadRecord.
    static Setup of(const Record& record);
    /// `record` with this set-up in place of its own.
    Record appliedTo(Record record) const;
};

} // namespace parlour::golf
