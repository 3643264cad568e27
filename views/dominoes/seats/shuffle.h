// SPDX-License-Identifier: MIT
#pragma once

#include "views/stage/journey.h"
#include "views/style/theme.h"

namespace parlour::dominoes {

/// A tile is stirred face down on the felt, and is then dealt as number `order`, from 0. Its path
/// depends on that number alone, so no tile can be followed. `size` is the tile's at rest.
Journey shuffledAndDealt(const Theme& theme, const QRect& felt, int order, QSize size);

} // namespace parlour::dominoes
