// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/move.h"
#include "views/style/theme.h"

namespace parlour::dominoes {

/// An end's letter in a square of that side. Where there is room it points `towards` its tile.
QPixmap letterBadge(const Theme& theme, End end, int side, QPoint towards, bool isLit);
/// A seat's shape, and its name unless that is empty.
QPixmap seatTag(const Theme& theme, Ink tint, const QPixmap& shape, const QString& name);
QPixmap markRing(const Theme& theme, Ink tint, QSize size, int thickness);

} // namespace parlour::dominoes
