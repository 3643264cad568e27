// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/rules/errand.h"
#include "views/jacks/layout.h"
#include "views/stage/stage.h"

#include <span>

namespace parlour::jacks {

/// Marks ways over the floor. Each kind has its own shape, so that none is told by colour alone.
class Routes
{
public:
    using Cells = std::span<const Cell>;

    Routes(Stage& stage, const Layout& layout) : m_stage(stage), m_layout(layout) {}

    /// Where the hand has been: square footprints. `first` is the number of the first step.
    void composeTrail(Cells cells, int first = 0) const;
    /// Where it is going: beads.
    void composeQueue(Cell from, Cells cells) const;
    /// A numbered pin beside each stop, where it hides nothing if there is such a place.
    void composeStops(Cells stops, Errand errand) const;
    /// Where a click would lead it: rings, and the count of steps at their end.
    void composePreview(Cells cells, const QString& count, Ink ink) const;
    /// The better way: a solid line, a little aside so that footprints show on the same cells.
    void composeLine(Cells cells) const;

    /// Short pieces of the trail and the line, for a legend.
    static void composeTrailSample(Stage& stage, const QRect& area);
    static void composeLineSample(Stage& stage, const QRect& area);

private:
    Ink beadInk() const;

    Stage& m_stage;
    const Layout& m_layout;
};

} // namespace parlour::jacks
