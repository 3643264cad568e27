// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/floor.h"
#include "views/stage/stage.h"

namespace parlour::jacks {

/// What one bounce asks for, as a line of pictures with arrows between them.
struct TrickPicture {
    Trick trick = Trick::Plain;
    /// With none, the jacks are not counted.
    std::optional<int> need = {};
    int needBeforePat = 0;
    /// The part to underline, counted from 0.
    std::optional<int> partDue = {};

    /// In the middle of `area`, with the sprites that suit `cell`.
    void compose(Stage& stage, const QRect& area, int cell) const;
};

} // namespace parlour::jacks
