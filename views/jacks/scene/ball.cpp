// SPDX-License-Identifier: MIT
#include "views/jacks/scene/ball.h"

#include <cmath>
#include <numbers>

namespace parlour::jacks {
namespace {

constexpr Tick SquashTicks = 6;
/// A pat counts as soon as the hand is there, so the ball is brought down to it in this time.
constexpr Tick DiveTicks = 9;

BallPose poseOn(const State& state, const Arc& arc, double now)
{
    const double length = std::max(1, arc.end - arc.start);
    const double progress = std::clamp((now - arc.start) / length, 0.0, 1.0);
    // A longer flight goes higher.
    const double top = std::min(1.0, 0.55 + 0.09 * length / TicksPerSecond);
    return {arc.from + QPointF(arc.to - arc.from) * progress,
            heightAt(progress) * top * (state.isLow ? 0.6 : 1), now - arc.start < SquashTicks};
}

} // namespace

double easedOut(double progress)
{
    return 1 - std::pow(1 - progress, 3);
}

double hopAt(double progress)
{
    return std::abs(std::sin(3 * std::numbers::pi * progress)) * std::pow(1 - progress, 1.5);
}

BallPose BallPose::inFlight(const State& state, double now)
{
    Arc arc = state.arc();
    if (state.thrown.trick() != Trick::DoubleBounce || state.awaitsPat())
        return poseOn(state, arc, now);
    const double dived = std::max(0.0, (now - arc.start) / DiveTicks);
    if (dived >= 1) {
        arc.start += DiveTicks;
        return poseOn(state, arc, now);
    }
    const Arc first{arc.to, arc.from, 0, arc.end - state.thrown.fancy->reboundTicks};
    const BallPose met = poseOn(state, first, arc.start);
    return {met.ground + (arc.from - met.ground) * dived, met.height * (1 - dived)};
}

BallPose BallPose::afterFlight(const State& state, double since)
{
    if (!state.outcome)
        return {state.thrown.landing};
    const Cell down = state.arc().to;
    if (state.hand == down && state.outcome != Outcome::TooMany)
        return {down, 0, since < 0.15};

    // One jack too many ends the flight with the ball still up.
    const BallPose last = inFlight(state, state.now);
    const QPointF away(down.x() < Floor.right() - 3 ? 3 : -3,
                       down.y() < Floor.bottom() - 1 ? 1 : -1);
    const double falling = last.height * (1 - std::pow(std::min(1.0, 3 * since), 2));
    const double height = std::max(falling, 0.25 * hopAt(since));
    return {last.ground + (down + away - last.ground) * easedOut(since), height,
            since < 0.7 && height < 0.02};
}

} // namespace parlour::jacks
