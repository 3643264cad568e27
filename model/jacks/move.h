// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/floor.h"

#include <QString>

namespace parlour::jacks {

struct Move {
    enum class Kind : std::uint8_t { Throw, Bounce, Step, Wait, Resume };

    Kind kind = Kind::Bounce;
    Tick tick = 0; ///< since the bounce
    QPoint step = {};
    Throw thrown = {};
    /// For a bounce after a throw's first, since the jacks that are left need another time.
    std::optional<Tick> flightTicks = {};
    bool isLow = false; ///< a bounce with less time, for double points

    static constexpr Move throwing(const Throw& thrown) { return {Kind::Throw, 0, {}, thrown}; }
    static constexpr Move bounce(std::optional<Tick> flight = {})
    {
        return {.flightTicks = flight};
    }
    static constexpr Move lowBounce() { return {.isLow = true}; }
    /// In a contest, a player goes back to the jacks that are left on their own floor.
    static constexpr Move resume() { return {Kind::Resume}; }
    static constexpr Move stepping(Tick tick, QPoint step) { return {Kind::Step, tick, step}; }
    /// Time passes with the hand still. The ball lands if `tick` is the flight's last.
    static constexpr Move waitUntil(Tick tick) { return {Kind::Wait, tick}; }

    /// "throw 3,4 … ball 14,7 step 10 flight 202", "bounce", "bounce low", "bounce flight 180",
    /// "25 NE", "202 wait" or "resume". A throw of Fancies goes on, as in "take 3 low 150 look 540
    /// basket 5,2".
    QString toText() const;
    static std::optional<Move> fromText(const QString& text);

    bool operator==(const Move&) const = default;
};

} // namespace parlour::jacks
