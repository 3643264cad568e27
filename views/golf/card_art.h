// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/card.h"
#include "views/style/theme.h"

namespace parlour::golf {

/// Cards are drawn afresh for each size, so that their pixels stay the table's pixels.
QPixmap cardFace(const Theme& theme, Card card, QSize size);
QPixmap cardBack(const Theme& theme, QSize size);

} // namespace parlour::golf
