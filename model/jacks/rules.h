// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/deal_number.h"
#include "model/jacks/move.h"
#include "model/jacks/route.h"
#include "model/jacks/score.h"
#include "model/jacks/setup.h"
#include "model/jacks/throws/deal.h"

#include <vector>

namespace parlour::jacks {

/// Ready waits for a throw, and Thrown for a bounce. Only a run of Fancies can be lost.
enum class Phase : std::uint8_t { Ready, Thrown, InFlight, Won, Lost };
enum class Outcome : std::uint8_t {
    Caught,
    TooFew,
    TooMany,
    Dropped,
    TrickUndone, ///< on the ring with the jacks, but a stop was left out
    NotPatted,   ///< the first bounce of a double one came down unmet
};
enum class Fault : std::uint8_t {
    OutOfOrder,
    ImpossibleThrow,
    TooSoon,
    TooLate,
    IntoWall,
    WrongTrick,
    ImpossibleTrick,
    WrongBounce,
};

/// How far one player has come.
struct Progress {
    int level = 1;   ///< in Fancies the stage, from 1 to 5
    int cleared = 0; ///< the highest level so far; in Fancies the stages of all laps
    int misses = 0;
    int score = 0;
    int streak = 0; ///< catches in a row
    int paid = 0;   ///< how many jacks of the level above `cleared` have scored already

    bool operator==(const Progress&) const = default;
};

/// The jacks that a player in a contest has yet to clear, while the other has the turn.
struct KeptFloor {
    Throw thrown = {};
    JackSet gone = {};

    bool operator==(const KeptFloor&) const = default;
};

/// The ball's way from one touch to the next. Only a double bounce has two.
struct Arc {
    Cell from;
    Cell to;
    Tick start = 0;
    Tick end = 0;
};

struct State {
    DealNumber deal;
    RuleSet rules = RuleSet::Ladder;
    Pace pace = Pace::Standard;
    bool isPractice = false; ///< a miss costs no level
    int seatCount = 1;
    int laps = LapCount; ///< that win a run of Fancies

    std::array<Progress, MostSeats> seats = {};
    int turn = 0;
    Phase phase = Phase::Ready;
    int throws = 0;
    int catches = 0; ///< in Fancies, how far the run has come
    std::array<std::optional<KeptFloor>, MostSeats> keptFloors = {};

    /// These keep their last values between flights.
    int floorSeat = 0; ///< whose jacks are on the floor, even once the turn has passed
    Throw thrown = {};
    int need = 1;
    Cell hand = thrown.landing;
    JackSet held = {};   ///< taken in this flight
    JackSet stowed = {}; ///< those of them that are in the basket or the pen
    JackSet gone = {};   ///< put aside after earlier bounces of this throw
    int stopsMade = 0;
    Tick lastStop = 0;
    bool isLow = false;
    int steps = 0;
    Tick now = 0;
    Tick lastStep = 0;
    Tick nextStep = 0; ///< the earliest tick at which the hand can move again
    std::optional<Outcome> outcome = {};
    Award award = {};

    static State start(DealNumber deal, const Setup& setup);

    bool isOver() const { return phase == Phase::Won || phase == Phase::Lost; }
    /// In Fancies, the bounce that is being played, or that comes next.
    RunPlace runPlace() const
    {
        return RunPlace::after(std::min(catches, laps * BouncesPerLap - 1));
    }
    int ballsLeft() const { return BallCount - player().misses; }
    /// Whoever has the turn, which at the end is the winner.
    const Progress& player() const { return seats[turn]; }
    int level() const { return player().level; }
    int holding() const { return int(held.count()); }
    /// The jacks that are in the hand itself.
    JackSet carried() const { return held & ~stowed; }
    /// In this throw, whether held or put aside.
    int taken() const { return int((gone | held).count()); }
    bool isOnFloor(int jack) const { return !held[jack] && !gone[jack]; }
    bool hasJackAt(Cell cell) const { return errand().hasJackAt(cell); }
    Goal goal() const { return errand().goal(); }
    /// Whether the ball would be caught if it landed now.
    bool isHome() const { return errand().isDone(); }
    bool isMissed() const { return outcome && outcome != Outcome::Caught; }
    /// Whether the hand got back only just in time.
    bool isLastMomentCatch() const;
    bool awaitsPat() const { return thrown.trick() == Trick::DoubleBounce && stopsMade == 0; }
    /// The tick at which the ball next comes down.
    Tick deadline() const;
    Arc arc() const;
    /// How long the throw may be studied before the ball bounces by itself, if there is a limit.
    std::optional<Tick> lookTicks() const;
    /// How many more steps there is time for before the deadline.
    int stepsLeft() const { return stepsBefore(deadline()); }
    int stepsBefore(Tick tick) const;
    /// Whether any route from here still catches the ball. It searches, so ask once for each step.
    bool canStillCatch() const;
    /// In Puzzle, the ball lands as soon as this holds.
    bool isErrandOver() const { return isHome() || stepsLeft() == 0; }
    Errand errand() const;
    /// The shortest route for the whole of this flight.
    Route parRoute() const;

    std::optional<Fault> check(const Move& move) const;
    /// What carries the game on without a step: the throw or the return to a kept floor, the
    /// bounce, or the wait for the ball. The game must not be over.
    Move plainMove() const;
    /// That move first, and then a low bounce, or steps at their earliest tick; later ticks are
    /// legal too.
    std::vector<Move> legalMoves() const;
    /// The move must be legal.
    State after(const Move& move) const;

    bool operator==(const State&) const = default;
};

} // namespace parlour::jacks
