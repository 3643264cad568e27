// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/deal_number.h"
#include "model/jacks/move.h"
#include "model/jacks/route.h"
#include "model/jacks/score.h"
#include "model/jacks/setup.h"

#include <vector>

namespace parlour::jacks {

/// Ready waits for a throw, and Thrown for a bounce.
enum class Phase : std::uint8_t { Ready, Thrown, InFlight, Won };
enum class Outcome : std::uint8_t { Caught, TooFew, TooMany, Dropped };
enum class Fault : std::uint8_t { OutOfOrder, ImpossibleThrow, TooSoon, TooLate, IntoWall };

/// Throw number `index` of a deal. Only its flight depends on the level and the pace.
Throw dealThrow(DealNumber deal, int index, int level, Pace pace);

/// How far one player has come.
struct Progress {
    int level = 1;
    int cleared = 0; ///< the highest level so far
    int misses = 0;
    int score = 0;
    int streak = 0; ///< catches in a row
    int paid = 0;   ///< how many jacks of the level above `cleared` have scored already

    bool operator==(const Progress&) const = default;
};

struct State {
    DealNumber deal;
    RuleSet rules = RuleSet::Ladder;
    Pace pace = Pace::Standard;
    bool isPractice = false; ///< a miss costs no level
    int seatCount = 1;

    std::array<Progress, MostSeats> seats = {};
    int turn = 0;
    Phase phase = Phase::Ready;
    int throws = 0;

    /// These keep their last values between flights.
    Throw thrown = {};
    int need = 1;
    Cell hand = thrown.landing;
    JackSet held = {};
    JackSet gone = {}; ///< put aside after earlier bounces of this throw
    int steps = 0;
    Tick now = 0;
    Tick lastStep = 0;
    Tick nextStep = 0; ///< the earliest tick at which the hand can move again
    std::optional<Outcome> outcome = {};
    Award award = {};

    static State start(DealNumber deal, const Setup& setup);

    bool isOver() const { return phase == Phase::Won; }
    /// Whoever has the turn, which at the end is the winner.
    const Progress& player() const { return seats[turn]; }
    int level() const { return player().level; }
    int holding() const { return int(held.count()); }
    /// In this throw, whether held or put aside.
    int taken() const { return int((gone | held).count()); }
    bool isOnFloor(int jack) const { return !held[jack] && !gone[jack]; }
    bool hasJackAt(Cell cell) const;
    /// Whether the ball would be caught if it landed now.
    bool isHome() const { return hand == thrown.landing && holding() == need; }
    bool isMissed() const { return outcome && outcome != Outcome::Caught; }
    /// Whether the hand got back only just in time.
    bool isLastMomentCatch() const;
    /// How many more steps there is time for.
    int stepsLeft() const;
    /// In Puzzle, the ball lands as soon as this holds.
    bool isErrandOver() const { return isHome() || stepsLeft() == 0; }
    Errand errand() const { return {thrown, need, hand, held, gone}; }
    /// The shortest route for the whole of this flight.
    Route parRoute() const { return shortestRoute({.thrown = thrown, .need = need, .gone = gone}); }

    std::optional<Fault> check(const Move& move) const;
    /// What carries the game on without a step: the throw, the bounce, or the wait for the ball.
    /// The game must not be over.
    Move plainMove() const;
    /// That move first, and then steps at their earliest tick; later ticks are legal too.
    std::vector<Move> legalMoves() const;
    /// The move must be legal.
    State after(const Move& move) const;

    bool operator==(const State&) const = default;
};

} // namespace parlour::jacks
