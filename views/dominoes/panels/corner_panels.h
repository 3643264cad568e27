// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/layout.h"
#include "views/dominoes/turn/turn_input.h"

namespace parlour::dominoes {

/// The two corners on the right, and the scoreboard's if that is free. Each takes the first of
/// these that applies and has no place yet: the boneyard, the unseen tiles, what the ends add up
/// to, any reminders of the rules, and a match's tally of hands.
struct CornerPanels {
    Q_DECLARE_TR_FUNCTIONS(CornerPanels)

public:
    Stage& stage;
    const Layout& layout;
    const Viewpoint& view;
    TurnInput& input;
    /// The line as the tile that is being tried would leave it.
    std::optional<Line> preview;
    std::optional<PerSeat<int>> tally;
    bool showsUnseen;
    bool isDealing;

    void compose() const;
    /// Where drawn tiles come from.
    static QPoint boneyardIn(const Layout& layout);

private:
    void composeBoneyard(const QRect& box, bool hasTotal) const;
    void composeBacks(const QRect& row) const;
    void composeTotal(const QRect& box) const;
    void composeUnseen(const QRect& box) const;
    Line shownLine() const { return preview.value_or(view.state().line); }
};

} // namespace parlour::dominoes
