// SPDX-License-Identifier: MIT
#include "views/stage/journey.h"

#include <QEasingCurve>

#include <algorithm>

using namespace std::chrono_literals;

namespace parlour {
namespace {

constexpr Journey::Seconds FlipOnArrival = 180ms;
constexpr int FlipHop = 3;

/// QPoint keeps to whole art pixels.
QPoint between(QPoint start, QPoint end, double progress, QEasingCurve::Type easing)
{
    return start + (end - start) * QEasingCurve(easing).valueForProgress(progress);
}

QPoint lob(int height, double progress)
{
    return {0, -qRound(height * 4 * progress * (1 - progress))};
}

} // namespace

Journey::Seconds Journey::length() const
{
    Seconds whole = delay + wait + duration;
    for (const Leg& leg : via)
        whole += leg.duration;
    return !back.isNull() && flip == Flip::OnArrival ? whole + FlipOnArrival : whole;
}

Journey::Pose Journey::poseAt(Seconds time, QPoint destination) const
{
    const double unturned = back.isNull() ? 1 : 0;
    QPoint start = *from;
    if (time < delay + wait)
        return {start, time >= delay, unturned};
    time -= delay + wait;

    for (const Leg& leg : via) {
        if (time < leg.duration)
            return {between(start, leg.to, time / leg.duration, QEasingCurve::InOutSine), true,
                    unturned};
        time -= leg.duration;
        start = leg.to;
    }

    const double progress = std::min(1.0, time / duration);
    Pose pose{between(start, destination, progress, QEasingCurve::OutCubic) + lob(arc, progress)};
    if (!back.isNull()) {
        pose.turn = flip == Flip::OnTheWay
                        ? progress
                        : std::clamp((time - duration) / FlipOnArrival, 0.0, 1.0);
        pose.position += lob(FlipHop, pose.turn);
    }
    return pose;
}

} // namespace parlour
