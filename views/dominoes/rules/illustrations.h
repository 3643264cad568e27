// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/setup.h"
#include "views/stage/stage.h"

/// Pictures made of the real tiles. Each paints its own felt.
namespace parlour::dominoes::illustrations {

/// For the home screen.
void poster(Stage& stage, const QRect& area);

/// A short line, and a tile that would fit each end.
Drawing matching();
/// The players, with partners side by side.
Drawing seating(const Setup& setup, const Variant& variant);
Drawing nothingFits(const Variant& variant);
/// Two plays that would score.
Drawing scoringEnds(const Variant& variant);
/// A cribbage board with a peg near the finish, and a play that is worth too much.
Drawing exactFinish(const Setup& setup, const Variant& variant);
/// How the score goes over four hands, where it can go back to nothing.
Drawing reset(const Setup& setup);
Drawing spinner();
/// The tiles that the losers are left with, and what they are worth.
Drawing goingOut(const Variant& variant);
Drawing blocked();

} // namespace parlour::dominoes::illustrations
