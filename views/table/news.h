// SPDX-License-Identifier: MIT
#pragma once

#include "views/shell/chrome.h"

/// A GameScreen's news, inside the box of a result.
namespace parlour::news {

/// What the lines need in a box of this width, which is nothing if there are none.
int height(const Stage& stage, const QStringList& lines, int width);
void compose(Stage& stage, const QRect& area, const QStringList& lines);
/// The same prompt with the lines under its inset. `area` is where the prompt will be.
chrome::Prompt addedTo(chrome::Prompt prompt, const Stage& stage, const QRect& area,
                       const QStringList& lines);

} // namespace parlour::news
