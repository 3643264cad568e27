// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/floor.h"
#include "views/table/table_layer.h"

namespace parlour::jacks {

/// Teaches a stage of Fancies, before its first throw ever. It counts as a tip.
class JacksLessonLayer : public GameLayer
{
    Q_OBJECT

public:
    /// `goOn` is called when the player has read it.
    JacksLessonLayer(GameScreen& screen, Trick trick, std::function<void()> goOn);

    static bool isDue(const GameScreen& screen, Trick trick);

    void compose(Stage& stage, const QRect& area) override;
    Commands commands() override;
    QStringList description() const override;

private:
    chrome::Prompt prompt() const;

    Trick m_trick;
    std::function<void()> m_goOn;
};

} // namespace parlour::jacks
