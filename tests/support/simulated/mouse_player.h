// SPDX-License-Identifier: MIT
#pragma once

#include "tests/support/simulated/player.h"

#include <QLineF>

namespace parlour::jacks::simulated {

/// Moves the pointer from goal to goal, slow at both ends of each stroke, in the time that Fitts's
/// law gives: 100 ms, and 150 ms for each bit. It misses each by a normal error of a quarter of a
/// cell in both directions. If the hand stops short or takes another jack, there is a new plan
/// 200 ms later.
class MousePlayer : public Player
{
public:
    /// A sweep bends round jacks, and starts after the bounce. A click takes 100 ms more, and
    /// clicking starts during the look at the throw.
    enum class Style : std::uint8_t { Sweep, Clicks };

    MousePlayer(Flight& flight, const JacksGame& game, Random& random, Style style)
        : Player(flight, game, random), m_style(style), m_pointer(state().hand)
    {
        m_flight.pointAt(m_pointer);
    }

    bool act(Tick now) override
    {
        const bool isLooking = state().phase == Phase::Thrown;
        if (isLooking && m_style == Style::Sweep)
            return now >= studyTime(state());
        if (!m_planAt && isOffPlan())
            m_planAt = now + (now == 0 ? Tick(ticksIn(1000)) : Reaction);
        if (m_planAt && now >= *m_planAt)
            plan(now);
        if (m_strokes.empty())
            return false;

        const Stroke& stroke = m_strokes.front();
        m_pointer = stroke.placeAt(std::min(1.0, (now - m_started) / stroke.ticks()));
        m_flight.pointAt(m_pointer);
        const bool clicks = m_style == Style::Clicks;
        if (now - m_started < stroke.ticks() + (clicks ? ticksIn(100) : 0))
            return false;
        m_started = now;
        m_strokes.pop_front();
        return clicks && !m_flight.click(m_pointer) && isLooking;
    }

private:
    struct Stroke {
        std::vector<QPointF> points;

        double length() const
        {
            double sum = 0;
            for (std::size_t index = 1; index < points.size(); ++index)
                sum += QLineF(points[index - 1], points[index]).length();
            return sum;
        }
        double ticks() const { return ticksIn(100 + 150 * std::log2(1 + length())); }
        QPointF placeAt(double time) const
        {
            double left = length() * time * time * time * (10 - 15 * time + 6 * time * time);
            for (std::size_t index = 1; index < points.size(); ++index) {
                const QLineF part(points[index - 1], points[index]);
                if (left < part.length())
                    return part.pointAt(left / part.length());
                left -= part.length();
            }
            return points.back();
        }
    };

    bool isOffPlan() const
    {
        if (state().isHome())
            return false;
        if ((state().held & ~m_planned).any())
            return true;
        const bool isStill =
            state().phase == Phase::Thrown ||
            (m_flight.shownHand() == state().hand && m_flight.shownTime() >= state().nextStep);
        return m_strokes.empty() && isStill;
    }

    QPointF aimedAt(Cell cell)
    {
        const double across = normal(m_random);
        return QPointF(cell) + QPointF(across, normal(m_random)) / 4;
    }

    void plan(Tick now)
    {
        m_planAt.reset();
        m_strokes.clear();
        m_started = now;
        QPointF from = m_pointer;
        // Stops that are drawn on the floor need no second click.
        Errand errand = afterCells(state().errand(), m_flight.queued().cells);
        while (!errand.isDone() && errand.jacksWanted() >= 0) {
            const Cell goal = errand.goal().cell;
            const Cells way = wayTo(errand, goal);
            Stroke& stroke = m_strokes.emplace_back(Stroke{{from}});
            for (const Cell cell : way) {
                const auto isBeside = [&](Cell jack) {
                    return jack != goal && errand.hasJackAt(jack) && stepsBetween(jack, cell) == 1;
                };
                if (cell == goal ||
                    (m_style == Style::Sweep && std::ranges::any_of(errand.thrown.jacks, isBeside)))
                    stroke.points.push_back(aimedAt(cell));
            }
            from = stroke.points.back();
            errand = afterCells(errand, way);
        }
        m_planned = errand.held;
    }

    Style m_style;
    QPointF m_pointer;
    std::deque<Stroke> m_strokes;
    Tick m_started = 0; ///< the first of the strokes
    JackSet m_planned;
    std::optional<Tick> m_planAt;
};

} // namespace parlour::jacks::simulated
