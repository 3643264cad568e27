// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/random.h"
#include "model/dominoes/players/traits.h"

#include <QVarLengthArray>

namespace parlour::dominoes {

/// How a thoughtful player tends to choose at a glance. Each choice has a chance, the higher the
/// better its traits, so no move is ever ruled out.
class Instinct
{
public:
    struct Option {
        Move move;
        float chance = 1;
    };
    using Options = QVarLengthArray<Option, 16>;

    /// With the weights that were learnt for that kind of game. A `sureness` below 1 keeps the
    /// order of the choices, and evens out their chances.
    explicit Instinct(const Variant& variant, float sureness = 1);
    explicit Instinct(const Traits& weights) : m_weights(weights) {}

    /// Here and below, some tile of `hand` must fit.
    Options optionsFor(const PublicState& seen, const Memory& memory, TileSet hand) const;
    Move likeliestMove(const PublicState& seen, const Memory& memory, TileSet hand) const;
    Move anyMove(const PublicState& seen, const Memory& memory, TileSet hand, Random& random) const;

    /// About how many forced moves could have been played in the time that it has spent.
    int work() const { return m_work; }

private:
    Traits m_weights = {};
    mutable int m_work = 0;
};

} // namespace parlour::dominoes
