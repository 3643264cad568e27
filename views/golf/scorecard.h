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
    /// The least that it needs. It fills any larger area.
    static constexpr QSize Size{304, 56};

    std::array<int, Round::Holes> pars = {};
    std::vector<int> scores = {}; ///< of the holes that are over
    int hole = 0;                 ///< the one to mark, counted from 0
    /// For the foot. Where there is no room for both, it takes the explanation's place.
    QString standing = {};
    /// If set, it is offered each hole's cells as a target that has yet to be given an action.
    std::function<void(int hole, const Target& cell)> onCell = {};

    static Scorecard of(const State& state);
    static QString cellId(int hole) { return QString("hole-%1").arg(hole); }

    /// For a screen reader, a hole at a time.
    QStringList description() const;
    void compose(Stage& stage, const QRect& area) const;

private:
    void composeHole(Stage& stage, const QRect& column, int index) const;
    void composeFoot(Stage& stage, QRect area) const;
};

} // namespace parlour::golf
