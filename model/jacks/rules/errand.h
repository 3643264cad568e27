// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/floor.h"

namespace parlour::jacks {

/// What the hand needs next.
struct Goal {
    enum class Kind : std::uint8_t { Jack, Basket, Pen, Mark, PatRing, Ring };

    Kind kind = Kind::Ring;
    Cell cell = {}; ///< for a jack the nearest, though any will do

    bool operator==(const Goal&) const = default;
};

/// What is left to do in one flight. Every trick is a list of stops before the ring, each of which
/// counts only when the hand reaches it having taken exactly its quota of jacks.
struct Errand {
    Throw thrown;
    int need = 1;
    Cell hand = thrown.landing;
    JackSet held = {};   ///< taken in this flight, even if they are in the basket or the pen now
    JackSet gone = {};   ///< taken in earlier flights
    QRect floor = Floor; ///< or a part of it
    int stopsMade = 0;
    /// In a double bounce, how many steps there is time for before the pat.
    std::optional<int> stepsToPat = {};

    int stopCount() const;
    /// These three take any stop up to stopCount(), which is the ring.
    Goal::Kind kindOf(int stop) const;
    Cell placeOf(int stop) const;
    int quotaAt(int stop) const;

    int holding() const { return int(held.count()); }
    bool hasJackAt(Cell cell) const;
    /// How many more to take before the next stop. Below zero, the hand has too many.
    int jacksWanted() const { return quotaAt(stopsMade) - holding(); }
    Goal goal() const;
    /// Whether stepping on this cell would take one jack too many.
    bool mustAvoid(Cell cell) const { return jacksWanted() <= 0 && hasJackAt(cell); }
    /// Whether stepping on this cell would get the hand further: a jack that it needs, or its stop.
    bool wants(Cell cell) const;
    bool isDone() const;
    /// The hand has stepped on to this cell.
    Errand after(Cell cell) const;
};

} // namespace parlour::jacks
