// SPDX-License-Identifier: MIT
#pragma once

#include "tests/support/parlour.h"
#include "views/jacks/table_layer.h"

#include <QTest>

namespace parlour::jacks {

/// The window, with a new game of Jacks on the table.
class Ladder : public test::Parlour
{
public:
    explicit Ladder(const QJsonObject& details = {}) { start("jacks", 1, details); }

    const State& state() const { return game<JacksGame>().state(); }
    Route route() const { return shortestRoute(state().errand()); }
    QPoint travelled() const { return state().hand - state().thrown.landing; }

    Layout layout() const
    {
        const QRect whole = window.view().presented()->sceneRect().toRect();
        return Layout(whole.adjusted(0, chrome::BarHeight, 0, -chrome::BarHeight));
    }
    QPoint placeOfCell(Cell cell) const { return layout().middleOf(cell); }

    void hold(Qt::Key key) const { QTest::keyPress(&window.view(), key); }
    void letGo(Qt::Key key) const { QTest::keyRelease(&window.view(), key); }
    void tap(QPoint step, const std::array<Qt::Key, 4>& leftRightUpDown) const
    {
        QList<Qt::Key> keys;
        if (step.x() != 0)
            keys << leftRightUpDown[step.x() < 0 ? 0 : 1];
        if (step.y() != 0)
            keys << leftRightUpDown[step.y() < 0 ? 2 : 3];
        for (const Qt::Key key : keys)
            hold(key);
        for (const Qt::Key key : keys)
            letGo(key);
    }

    /// Throws and bounces, gives each step of the route to `steer`, and waits for the ball.
    void playLevel(const std::function<void()>& fire, const std::function<void(QPoint)>& steer)
    {
        fire();
        fire();
        for (const QPoint step : route()) {
            steer(step);
            clock.run(std::chrono::milliseconds(112));
        }
        clock.run(std::chrono::seconds(10));
    }
};

/// Two jacks just east of the ring, and the rest far off.
constexpr auto InARow = "throw 15,7 16,7 0,0 1,0 2,0 3,0 4,0 ball 14,7 step 10 flight 300";

} // namespace parlour::jacks
