// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/rules.h"

namespace parlour::dominoes {

/// Plays by rules of thumb, looking no further than the next seat's reply.
Move clubMove(const PublicState& seen, TileSet hand);

} // namespace parlour::dominoes
