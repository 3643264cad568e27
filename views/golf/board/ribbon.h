// SPDX-License-Identifier: MIT
#pragma once

#include "views/stage/stage.h"

namespace parlour::golf {

constexpr int RibbonHeight = 13;
/// For the moves of a hint, and the coach's better ones.
constexpr Ink AdviceInk = Ink::Hue3;

/// A word on a band with notched ends, which looks like no key. It shows on a card and on the felt.
void composeRibbon(Stage& stage, const QRect& area, const QString& text, Ink ink);
void composeRing(Stage& stage, const QRect& card, Ink ink);

} // namespace parlour::golf
