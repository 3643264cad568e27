// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

namespace parlour {

/// A line of a table of high scores.
struct BestScore {
    QString name; ///< as the history keeps it
    int points = 0;
    QString game; ///< the record's id
};

} // namespace parlour
