// SPDX-License-Identifier: MIT
#pragma once

#include "views/golf/board/layout.h"
#include "views/golf/hint.h"
#include "views/table/table_layer.h"

namespace parlour::golf {

/// The words beside the cards: the counts, the latest message, and the tally if it has a place.
struct StatusPanel {
    Q_DECLARE_TR_FUNCTIONS(GolfStatusPanel)

public:
    const State& state;
    const TableLayer::Message& message;
    const std::optional<GolfHint>& hint;
    std::optional<bool> isWinnable; ///< none while the light is off
    bool isSolution = false;

    void compose(Stage& stage, const Layout& layout) const;

private:
    /// It takes its room from the right of `line`.
    void composeLight(Stage& stage, QRect& line) const;
    void composeCounts(Stage& stage, QRect line, int scale) const;
    void composeHint(Stage& stage, const QRect& area, Qt::AlignmentFlag align) const;
    void composeMessage(Stage& stage, const QRect& area) const;
};

} // namespace parlour::golf
