// SPDX-License-Identifier: MIT
#pragma once

#include <vector>

namespace parlour {

/// Returns heights that rise from first to last and lie between `floor` and `ceiling`. As many as
/// possible are those in `before`, because Qt repaints every item whose height is changed.
std::vector<double> restacked(const std::vector<double>& before, double floor, double ceiling);

} // namespace parlour
