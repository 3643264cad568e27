// SPDX-License-Identifier: MIT
#pragma once

#include "views/golf/hint.h"
#include "views/table/table_layer.h"

namespace parlour::golf {

/// The two lines under the columns: the counts, and the latest message.
struct StatusPanel {
    Q_DECLARE_TR_FUNCTIONS(GolfStatusPanel)

public:
    const State& state;
    const TableLayer::Message& message;
    const std::optional<GolfHint>& hint;
    std::optional<bool> isWinnable; ///< none while the light is off
    bool isSolution = false;

    void compose(Stage& stage, const QRect& area) const;

private:
    /// Returns how wide it is.
    int composeLight(Stage& stage, const QRect& line) const;
};

} // namespace parlour::golf
