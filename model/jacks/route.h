// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/rules/errand.h"

#include <vector>

namespace parlour::jacks {

using Route = std::vector<QPoint>;

/// The fewest steps that finish the errand, going round any jacks that it must not take. It is
/// empty if the errand is done already, and none if it cannot be done.
std::optional<Route> findRoute(const Errand& errand);

/// The same, for a caller who has no step to take in either case.
inline Route shortestRoute(const Errand& errand)
{
    return findRoute(errand).value_or(Route());
}

} // namespace parlour::jacks
