// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/game.h"
#include "views/common/game_screen.h"
#include "views/golf/layout.h"

namespace parlour::golf {

inline const Setting<bool> MarkPlayable{"golf.markPlayable", true};

class GolfScreen : public GameScreen
{
    Q_OBJECT

public:
    explicit GolfScreen(const Sitting& sitting);

    void begin() override;

private:
    void composeTable(Stage& stage, const QRect& table) override;
    QStringList facts() const override;
    QStringList description() const override;
    chrome::Commands commands() override;
    std::chrono::milliseconds thinkingTime() const override;

    void composeColumn(Stage& stage, const Layout& layout, int column);
    void composePile(Stage& stage, const Layout& layout);
    void composeStock(Stage& stage, const Layout& layout);
    void composeStatus(Stage& stage, const Layout& layout);
    void composeResult(Stage& stage, const Layout& layout);
    void composeTips(Stage& stage, const Layout& layout);
    bool isMarking() const;
    /// For a screen reader: which column it is, and what is in it but for the exposed card.
    QString detailOf(int column) const;

    void playColumn(int column);
    void turnStock();
    void narrate(const Event& event);

    GolfGame& m_game;
};

} // namespace parlour::golf
