// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/courses/course.h"
#include "model/golf/game.h"
#include "views/table/table_layer.h"

namespace parlour::golf {

/// A round on a course, seen whole: the map, the scorecard, the hole to play and the medals. It
/// covers the table until the position changes.
class CourseLayer : public GameLayer
{
    Q_OBJECT

public:
    /// The game must be on a course.
    explicit CourseLayer(GameScreen& screen);

    bool isOpaque() const override { return true; }
    void compose(Stage& stage, const QRect& area) override;
    Commands commands() override;
    QStringList description() const override;
    bool keyPressed(const KeyStroke& stroke) override;

private:
    const State& state() const { return m_game.state(); }
    const Course& course() const { return *state().course(); }
    int holesPlayed() const { return int(state().scores().size()); }
    /// The hole under the pointer or the focus.
    std::optional<int> pointedHole() const;
    /// What is spoken as it opens.
    QStringList headlines() const;

    void composeSide(Stage& stage, QRect area);
    void addHoleTarget(Stage& stage, Target target, int hole);
    /// What the yellow button does.
    Command onwardCommand();
    void review(int hole);

    const GolfGame& m_game;
};

} // namespace parlour::golf
