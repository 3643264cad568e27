// SPDX-License-Identifier: MIT
#pragma once

#include <QPixmap>
#include <QPoint>

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

namespace parlour {

/// How a piece gets to its place.
struct Journey {
    using Seconds = std::chrono::duration<double>;

    struct Leg {
        QPoint to;
        std::chrono::milliseconds duration;
    };
    enum class Flip : std::uint8_t { OnTheWay, OnArrival };
    /// How a piece stands at one moment of its journey.
    struct Pose {
        QPoint position;
        bool isVisible = true;
        /// How far it has turned over, from 0 to 1.
        double turn = 1;
    };

    /// Where a new piece comes from; with none it just appears.
    std::optional<QPoint> from = {};
    /// A new piece stays out of sight for this long.
    std::chrono::milliseconds delay{0};
    /// Of the last leg. With none, the piece is in its place at once.
    std::chrono::milliseconds duration{150};
    /// Any piece stays in sight for this long before it sets off.
    std::chrono::milliseconds wait{0};
    /// The legs before the last.
    std::vector<Leg> via = {};
    /// How many pixels high the last leg is lobbed.
    int arc = 0;
    /// A new piece shows this until it turns over.
    QPixmap back = {};
    /// Whether a piece that is on the stage already turns over when its look changes.
    bool turnsOver = false;
    Flip flip = Flip::OnTheWay;

    static Journey instant() { return {.duration = std::chrono::milliseconds(0)}; }

    /// These two need `from`, and count a flip if there is a `back`.
    Seconds length() const;
    Pose poseAt(Seconds time, QPoint destination) const;
};

} // namespace parlour
