// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/rules.h"
#include "views/stage/stage.h"

#include <QCoreApplication>

namespace parlour::golf {

/// A round's points and par, hole by hole, with a line that says how points are counted.
struct Scorecard {
    Q_DECLARE_TR_FUNCTIONS(GolfScorecard)

public:
    static constexpr QSize Size{304, 60};

    RuleSet rules;
    std::vector<int> scores; ///< of the holes that are over
    int hole;                ///< the one to mark, counted from 0

    static Scorecard of(const State& state);

    /// For a screen reader, a hole at a time.
    QStringList description() const;
    void compose(Stage& stage, const QRect& area) const;
};

} // namespace parlour::golf
