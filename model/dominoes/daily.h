// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/record.h"

#include <QDate>

namespace parlour::dominoes {

/// One hand of All Fives against `heaviest`, whose play is fixed for good. The player's choices
/// decide it: random play wins some of a fixed set of tries, and loses some.
Record dailyHand(QDate day);

} // namespace parlour::dominoes
