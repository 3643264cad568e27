// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/rules.h"

namespace parlour::jacks {

/// Where a long game stood between two throws. A later part of its record begins with this, in
/// place of the moves that led there.
struct EarlierPlay {
    Q_DECLARE_TR_FUNCTIONS(EarlierPlay)

public:
    int moves = 0;
    int throws = 0;
    int turn = 0;
    QList<Progress> players = {};

    static EarlierPlay at(const State& state, int moves);
    /// None if the record begins at the deal, as one without moves always does. Throws BadRecord.
    static std::optional<EarlierPlay> of(const Record& record, const Setup& setup);

    Record appliedTo(Record record) const;
    State appliedTo(State start) const;
};

} // namespace parlour::jacks
