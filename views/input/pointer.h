// SPDX-License-Identifier: MIT
#pragma once

#include "views/input/targets.h"

#include <optional>

namespace parlour {

/// Follows the left button from press to release, and clicks, drags or slides the target under it.
class Pointer
{
public:
    struct Drag {
        QString id;
        QPoint pointer;
        QPoint offset; ///< from where the button went down
    };

    explicit Pointer(const Targets& targets) : m_targets(targets) {}

    bool isPressed() const { return m_press.has_value(); }
    const std::optional<Drag>& drag() const { return m_drag; }

    void press(QPoint point);
    /// Returns whether it drags or slides something.
    bool move(QPoint point);
    void release(QPoint point);
    void cancel();

private:
    struct Press {
        QString id;
        QPoint point;
        bool hasLeft = false; ///< its target, so letting go there again is no click
    };

    const Targets& m_targets;
    std::optional<Press> m_press;
    std::optional<Drag> m_drag;
};

} // namespace parlour
