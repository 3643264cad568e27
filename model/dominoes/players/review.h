// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/record.h"
#include "model/core/thought.h"
#include "model/dominoes/move.h"
#include "model/dominoes/variant.h"

#include <map>

namespace parlour::dominoes {

/// A move that Expert, seeing only what its player saw, would not have made.
struct Remark {
    Seat seat = 0;
    Move played;
    Move preferred;
};
/// By the position before the move.
using Remarks = std::map<int, Remark>;

/// On the hand of a good record that is dealt at position `start`.
Thought<Remarks> review(const Record& record, int start);

} // namespace parlour::dominoes
