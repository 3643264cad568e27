// SPDX-License-Identifier: MIT
#pragma once

#include <cstdint>

namespace parlour {

/// A notice takes the place of an earlier one on the same topic, unless that topic is Other.
enum class NoticeTopic : std::uint8_t { Other, Saving, History, Backup };

} // namespace parlour
