// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/rules.h"

#include <QCoreApplication>

namespace parlour::golf {

/// Phrases that several parts of the table share.
struct GolfWords {
    Q_DECLARE_TR_FUNCTIONS(GolfWords)

public:
    static QString title(RuleSet rules);
    static QString explanation(RuleSet rules);
    /// An estimate, so never a flat zero, and 100 only when it is sure.
    static QString percent(double chance);
    /// With a true minus sign.
    static QString score(int points);
    static QString total(int points);
    /// What the still-winnable light says.
    static QString light(bool isWinnable);
    /// What a screen reader says of a position, a phrase at a time.
    static QStringList position(const Observation& seen, bool namesPlayable);
};

} // namespace parlour::golf
