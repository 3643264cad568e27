// SPDX-License-Identifier: MIT
#pragma once

#include "tests/support/simulated/player.h"

namespace parlour::jacks::simulated {

/// Holds the arrows. Each change of keys is aimed at the middle of the step before a turn, with a
/// normal error of 40 ms, and each finger is up to 22 ms later still. Once the hand is off the
/// planned way, the old plan runs on for 200 ms before there is a new one.
class KeyPlayer : public Player
{
public:
    using Player::Player;

    bool act(Tick now) override
    {
        if (state().phase == Phase::Thrown)
            return now >= studyTime(state());
        watchHand(now);
        if (!m_planAt && isOffPlan(now))
            m_planAt = now + Reaction;
        if (m_planAt && now >= *m_planAt)
            plan(now);
        while (!m_turns.empty() &&
               m_travelled + double(now - m_lastMoved) / StepTicks >= m_turns.front().at) {
            turn(m_turns.front().step, now);
            m_turns.pop_front();
        }
        for (Finger& finger : m_fingers)
            move(finger, now);
        return false;
    }

private:
    struct Turn {
        double at = 0; ///< in steps since the plan was made
        QPoint step;
    };
    struct Finger {
        QPoint step;
        bool isDown = false;
        std::deque<std::pair<Tick, bool>> due = {};
        bool willBeDown = false;
    };

    void watchHand(Tick now)
    {
        const QPointF shown = m_flight.shownHand();
        const QPointF moved = shown - std::exchange(m_shown, shown).value_or(shown);
        m_travelled += std::max(std::abs(moved.x()), std::abs(moved.y()));
        if (!moved.isNull())
            m_lastMoved = now;
    }

    bool isOffPlan(Tick now) const
    {
        const auto taken = std::size_t(state().steps - m_stepsBefore);
        if (taken >= m_way.size() || m_way[taken] != state().hand)
            return !state().isHome();
        return !state().isHome() && m_turns.empty() &&
               std::ranges::none_of(m_fingers, &Finger::isDown) && now > m_lastMoved;
    }

    /// Of the steps that lead nearer, the one that can be kept up for longest.
    static QPoint longestRun(const Distances& distances, Cell from)
    {
        return std::ranges::max(Steps, {}, [&](QPoint step) {
            int length = 0;
            while (distances.leadsNearer(from + step * length, step))
                ++length;
            return length;
        });
    }

    void plan(Tick now)
    {
        m_planAt.reset();
        m_turns.clear();
        m_way = {state().hand};
        m_stepsBefore = state().steps;
        // The hand may still be sliding on to its cell, or have set off from it.
        const QPointF apart = m_flight.shownHand() - state().hand;
        const bool isBehind = m_flight.shownTime() < state().nextStep;
        m_travelled = std::max(std::abs(apart.x()), std::abs(apart.y())) * (isBehind ? -1 : 1);
        m_lastMoved = now;

        std::optional<QPoint> heading;
        const auto head = [&](QPoint step) {
            const double error = ticksIn(40) * normal(m_random) / StepTicks;
            if (heading != step)
                m_turns.push_back({heading ? double(m_way.size()) - 1.5 + error : -1, step});
            heading = step;
        };
        for (Errand errand = state().errand(); !errand.isDone() && errand.jacksWanted() >= 0;) {
            const Cell goal = errand.goal().cell;
            const Distances distances(errand, goal);
            do {
                if (!distances.from(errand.hand))
                    head(lineBetween(errand.hand, goal).front() - errand.hand);
                else if (!heading || !distances.leadsNearer(errand.hand, *heading))
                    head(longestRun(distances, errand.hand));
                errand = errand.after(errand.hand + *heading);
                m_way.push_back(errand.hand);
            } while (errand.hand != goal);
        }
        head({});
    }

    void turn(QPoint step, Tick now)
    {
        for (Finger& finger : m_fingers) {
            const bool isWanted = QPoint::dotProduct(finger.step, step) > 0;
            if (std::exchange(finger.willBeDown, isWanted) != isWanted)
                finger.due.emplace_back(now + m_random.below(3), isWanted);
        }
    }

    void move(Finger& finger, Tick now)
    {
        for (; !finger.due.empty() && finger.due.front().first <= now; finger.due.pop_front()) {
            const SteeringKey key{quint32(&finger - m_fingers.data()), finger.step};
            finger.isDown = finger.due.front().second;
            finger.isDown ? m_flight.press(key) : m_flight.release(key);
        }
    }

    std::array<Finger, 4> m_fingers = {{{Steps[0]}, {Steps[1]}, {Steps[2]}, {Steps[3]}}};
    std::deque<Turn> m_turns;
    Cells m_way; ///< from where the hand was when the plan was made
    int m_stepsBefore = 0;
    std::optional<Tick> m_planAt;
    std::optional<QPointF> m_shown;
    double m_travelled = 0;
    Tick m_lastMoved = 0;
};

} // namespace parlour::jacks::simulated
