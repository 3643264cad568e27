// SPDX-License-Identifier: MIT
#pragma once

#include "model/session/coach.h"
#include "views/table/table_layer.h"

namespace parlour {

/// The coach's panel and keys. It lies over the table of a session in Mode::Review, and lets the
/// table have its own keys while the player is trying a move.
class CoachLayer : public GameLayer
{
    Q_OBJECT

public:
    CoachLayer(GameScreen& screen, Coach& coach);

    void compose(Stage& stage, const QRect& area) override;
    Commands commands() override;
    QStringList description() const override;
    void retranslate() override { m_coach.restart(); }

private:
    /// The first is the one that the large button runs.
    Commands mainCommands();
    Commands browsingCommands();
    /// Says what a strip has no room for.
    Command summaryCommand();
    Command goingToFault(const Command& command, int direction);
    void followCoach();

    Coach& m_coach;
    Coach::Activity m_activity = Coach::Activity::Looking;
    bool m_isStrip = false;
};

} // namespace parlour
