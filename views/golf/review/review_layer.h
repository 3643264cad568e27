// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/game.h"
#include "views/golf/review/review_panel.h"
#include "views/table/table_layer.h"

namespace parlour::golf {

/// The review of the hole that has just ended, with the cards as they lay at its cursor.
///
/// A review of the player's own game looks back while the game stays at its end. In a replay the
/// game itself goes back, so that the replay's keys and slider move the review too.
class GolfReviewLayer : public GameLayer
{
    Q_OBJECT

public:
    GolfReviewLayer(GameScreen& screen, const Review& review);

    /// Goes to the turning point. Call it once the layer is open.
    void begin();

    bool isOpaque() const override { return true; }
    void compose(Stage& stage, const QRect& area) override;
    Commands commands() override;
    QStringList description() const override;

private:
    void followPosition();
    void moveTo(int position);
    /// A replay goes there, and so has it spoken. Otherwise `phrases` are.
    void showCursor(const QStringList& phrases);
    void retry();

    const GolfGame& m_game;
    GolfReviewPanel m_panel;
};

} // namespace parlour::golf
