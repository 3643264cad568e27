// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/setup.h"
#include "views/style/theme.h"

namespace parlour::dominoes {

/// With its frame.
constexpr QSize PortraitSize(28, 28);

/// Partners share a colour, and an emblem for those who cannot tell colours apart.
Ink inkOf(const Setup& setup, Seat seat);
/// In the side's colour, unless another is given.
QPixmap emblemOf(const Theme& theme, const Setup& setup, Seat seat, std::optional<Ink> ink = {});

/// The person or character in a seat, dressed in its colour.
QPixmap portraitOf(const Theme& theme, const Setup& setup, Seat seat);
/// `portrait` is below PortraitCount.
QPixmap personPortrait(const Theme& theme, int portrait, Ink ink);

/// From one to three.
int starsOf(Strength strength);
QString titleOf(Strength strength);
/// A row of three stars, of which those not earned are only dots.
QPixmap starsPicture(const Theme& theme, Strength strength, Ink ink = Ink::Accent);

} // namespace parlour::dominoes
