// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/hand/aim.h"

namespace parlour::jacks {

/// The cells that the pointer has crossed and the hand has yet to.
class PointerPath
{
public:
    /// The cell that a pointer passing over `place` means. None while it only clips a corner.
    std::optional<Cell> cellMeant(const Errand& errand, QPointF place) const;
    void extend(const Errand& errand, Cell to);
    void clear() { m_cells.clear(); }
    bool isEmpty() const { return m_cells.empty(); }

    /// The furthest cell of the path that is a step away and leaves out nothing that counts. So a
    /// wobble or a loop costs no time.
    Cell next(const Errand& errand) const { return m_cells[nextIndex(errand)]; }
    void advance(const Errand& errand);

private:
    int nextIndex(const Errand& errand) const;

    Cells m_cells;
};

} // namespace parlour::jacks
