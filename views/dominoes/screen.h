// SPDX-License-Identifier: MIT
#pragma once

#include "views/common/game_screen.h"
#include "views/dominoes/chooser.h"
#include "views/dominoes/layout.h"
#include "views/dominoes/narration.h"

namespace parlour::dominoes {

class DominoesScreen : public GameScreen
{
    Q_OBJECT

public:
    explicit DominoesScreen(const Sitting& sitting);

    void begin() override;

private:
    using Spot = LineView::Spot;

    void composeTable(Stage& stage, const QRect& table) override;
    QStringList facts() const override;
    QStringList description() const override;
    chrome::Commands commands() override;
    bool pressKey(const KeyStroke& stroke) override;

    void composeNearSeat(Stage& stage, const Layout& layout);
    void composeHand(Stage& stage, const Layout& layout);
    void composeEnds(Stage& stage);
    void composeSpots(Stage& stage, const Layout& layout);
    void composeResult(Stage& stage, const Layout& layout);
    void composeTips(Stage& stage, const Layout& layout);
    QString instruction() const;
    /// For a screen reader: the tile's key, and where it fits.
    QString detailOf(Tile tile, int index) const;
    Narration narration() const { return {m_game, theme().font(Face::Text)}; }

    /// The seat whose hand is at the bottom.
    Seat nearSeat() const;
    bool isCovered() const;
    bool isHumansTurn() const;
    /// A human is to move and can see their tiles.
    bool isChoosing() const { return isHumansTurn() && !isCovered(); }
    std::optional<Tile> focusedTile() const;

    /// Takes a step of the chooser if it is time to, and acts on its reply.
    void choose(const std::function<Chooser::Reply()>& step);
    void showLastMove();
    void pass();
    void uncover();

    void startTurn();
    void narrate(const Event& event);
    void flashEnds(int flashesLeft);

    DominoesGame& m_game;
    LineView m_line;
    Chooser m_chooser{m_game, m_line};
    bool m_isReady = false;
    bool m_endsAreLit = true;
    Alarm m_flashAlarm;
};

} // namespace parlour::dominoes
