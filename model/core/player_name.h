// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

namespace parlour {

/// Far more than can be shown, and little enough that a saved record is never too large to open.
constexpr qsizetype LongestName = 1000;

/// Without the control characters and direction overrides that would disturb the sentence around a
/// name. Empty if nothing visible is left.
QString printableName(QString name);

} // namespace parlour
