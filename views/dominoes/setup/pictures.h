// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/setup.h"
#include "views/stage/stage.h"

/// The small pictures on the chooser's cards.
namespace parlour::dominoes::pictures {

Drawing portrait(const Setup& setup, Seat seat);
/// The first seat's side, against all the others.
Drawing sides(const Setup& setup);
Drawing ruleSet(RuleSet rules);

} // namespace parlour::dominoes::pictures
