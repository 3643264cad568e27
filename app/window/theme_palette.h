// SPDX-License-Identifier: MIT
#pragma once

#include <QPalette>

namespace parlour {

class Theme;

/// The theme's colours for the real widgets round the table: the menus and the notice bar.
QPalette paletteOf(const Theme& theme);

} // namespace parlour
