// SPDX-License-Identifier: MIT
#pragma once

#include <array>
#include <cstdint>

namespace parlour::dominoes {

enum class RuleSet : std::uint8_t { Classic, Block, Draw, Fives, FivesAndThrees, Latin, Jamaican };
inline constexpr std::array RuleSets = {RuleSet::Classic, RuleSet::Block,          RuleSet::Draw,
                                        RuleSet::Fives,   RuleSet::FivesAndThrees, RuleSet::Latin,
                                        RuleSet::Jamaican};

/// How the first hand opens.
enum class FirstLead : std::uint8_t {
    AnyDouble, ///< one of the doubles dealt, picked at random
    Highest,   ///< the highest double, or else the heaviest tile
    ByLot      ///< the deal's number picks a seat, which leads any tile
};
/// Who leads the later hands, with any tile unless it is as in the first.
enum class LaterLead : std::uint8_t { Rotates, Winner, AsFirst };
/// What a seat does when no tile fits.
enum class DrawRule : std::uint8_t { UntilOneFits, One, None };
/// Which totals of the ends score as a tile is laid.
enum class Counting : std::uint8_t { None, Fives, FivesAndThrees };
/// Who wins a blocked hand.
enum class BlockRule : std::uint8_t { LighterSide, LightestHand, BlockerOrNext };
/// Whose side takes a tied block.
enum class TieRule : std::uint8_t { Nobody, Leader, Blocker };
/// What the winners of a hand score. With None the pips left never count, and nobody wins a block.
enum class Award : std::uint8_t { OpponentsPips, AllPips, OnePoint, None };
/// The way that the turn is shown going round the table. No rule looks at it.
enum class Rotation : std::uint8_t { Clockwise, CounterClockwise };
/// How the table shows a match's score. No rule looks at it either.
enum class ScoreKeeping : std::uint8_t { Figures, CribbageBoard, Pad, Marks };

/// All that sets one rule set apart from another. Ask a Variant, which knows the house rules too.
struct RuleBook {
    struct BySeats {
        int two;
        int more;

        constexpr int at(int seats) const { return seats == 2 ? two : more; }
    };

    const char* id; ///< the name in records and on the command line
    int recordVersion = 1;
    BySeats hand = {7, 7};
    BySeats target = {100, 100}; ///< unless a hand is worth one point
    FirstLead firstLead = FirstLead::Highest;
    LaterLead laterLead = LaterLead::Rotates;
    DrawRule drawing = DrawRule::None;
    Counting counting = Counting::None;
    BlockRule block = BlockRule::LighterSide;
    Award award = Award::OpponentsPips;
    Rotation rotation = Rotation::Clockwise;
    ScoreKeeping scoreKeeping = ScoreKeeping::Figures;
    bool isOriginal = false;     ///< the game of 1984, whose computer plays at random
    bool isUsuallyMatch = true;  ///< and not a single hand
    bool needsPartners = false;  ///< and so four seats
    bool hasFreePass = false;    ///< a seat may pass while a tile fits
    bool hasSpinner = false;     ///< the first double has four arms
    bool leadsAfterBlock = true; ///< winning a block wins the lead, where winners lead
    bool hasChip = false;        ///< going out is worth a point
    bool hasExactFinish = false; ///< a play that would pass the target scores nothing
    bool hasReset = false;       ///< a win against a side with points wipes them out
};

/// In the order of RuleSet.
inline constexpr std::array<RuleBook, RuleSets.size()> RuleBooks = {{
    {.id = "classic",
     .firstLead = FirstLead::AnyDouble,
     .laterLead = LaterLead::AsFirst,
     .isOriginal = true,
     .isUsuallyMatch = false,
     .hasFreePass = true},
    {.id = "block", .isUsuallyMatch = false},
    {.id = "draw", .hand = {7, 5}, .drawing = DrawRule::UntilOneFits},
    {.id = "fives",
     .hand = {7, 5},
     .target = {250, 200},
     .laterLead = LaterLead::Winner,
     .drawing = DrawRule::UntilOneFits,
     .counting = Counting::Fives,
     .hasSpinner = true,
     .leadsAfterBlock = false},
    {.id = "fives-and-threes",
     .recordVersion = 2,
     .hand = {7, 5},
     .target = {61, 61},
     .firstLead = FirstLead::ByLot,
     .counting = Counting::FivesAndThrees,
     .award = Award::None,
     .scoreKeeping = ScoreKeeping::CribbageBoard,
     .hasChip = true,
     .hasExactFinish = true},
    {.id = "latin",
     .recordVersion = 2,
     .target = {200, 200},
     .laterLead = LaterLead::Winner,
     .award = Award::AllPips,
     .rotation = Rotation::CounterClockwise,
     .scoreKeeping = ScoreKeeping::Pad,
     .needsPartners = true},
    {.id = "jamaican",
     .recordVersion = 2,
     .laterLead = LaterLead::Winner,
     .block = BlockRule::LightestHand,
     .award = Award::OnePoint,
     .rotation = Rotation::CounterClockwise,
     .needsPartners = true,
     .hasReset = true},
}};

constexpr const RuleBook& bookOf(RuleSet rules)
{
    return RuleBooks[int(rules)];
}

} // namespace parlour::dominoes
