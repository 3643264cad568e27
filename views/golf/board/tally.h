// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/rules.h"
#include "views/stage/stage.h"

#include <QCoreApplication>

namespace parlour::golf {

/// How many cards of each rank have not been seen, which anyone could count. It has no order.
struct Tally {
    Q_DECLARE_TR_FUNCTIONS(GolfTally)

public:
    RankCounts unseen;

    /// For a screen reader.
    QString description() const;
    void compose(Stage& stage, const QRect& area) const;

private:
    static QString heading();
    QString counts() const;
};

} // namespace parlour::golf
