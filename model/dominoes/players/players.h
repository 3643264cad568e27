// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/random.h"
#include "model/dominoes/observation.h"

#include <stop_token>

namespace parlour::dominoes {

/// Random is the original's computer, whom players know as Chance.
enum class Player : std::uint8_t { Human, Random, Heaviest, Club, Expert };

/// Any tile that fits, each with the same chance. Here and below, `hand` is the one to move, and
/// it draws or passes only if nothing fits.
Move randomMove(const PublicState& seen, TileSet hand, Random& random);
/// The tile with the most pips.
Move heaviestMove(const PublicState& seen, TileSet hand);

/// What a computer player does at any point of an unfinished game.
Move moveBy(Player player, const Observation& seen, Random random,
            const std::stop_token& stop = {});

} // namespace parlour::dominoes
