// SPDX-License-Identifier: MIT
#pragma once

#include "views/common/game_screen.h"
#include "views/dominoes/layout.h"
#include "views/dominoes/line_view.h"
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

    /// How far a player has got with a move. Tile and end may come in either order.
    struct Choice {
        std::optional<Tile> tile;
        std::optional<End> end;
    };

    void composeTable(Stage& stage, const QRect& table) override;
    QStringList facts() const override;
    chrome::Commands commands() override;
    bool pressKey(const KeyStroke& stroke) override;

    void composeNearSeat(Stage& stage, const Layout& layout);
    void composeHand(Stage& stage, const Layout& layout);
    void composeEnds(Stage& stage);
    void composeSpots(Stage& stage, const Layout& layout);
    void composeResult(Stage& stage, const Layout& layout);
    QString instruction() const;
    Narration narration() const { return {m_game, theme().font(Face::Text)}; }

    /// The seat whose hand is at the bottom.
    Seat nearSeat() const;
    bool isCovered() const;
    bool isHumansTurn() const;
    /// A human is to move and can see their tiles.
    bool isChoosing() const { return isHumansTurn() && !isCovered(); }
    std::optional<Tile> tileNamed(const QString& id) const;
    std::optional<Tile> focusedTile() const;
    std::vector<End> endsFor(Tile tile) const;
    std::vector<Spot> spotsFor(Tile tile) const;
    std::optional<Spot> spotNearest(Tile tile, QPoint point) const;

    bool accepts(Tile tile);
    QString whyNotNow() const;
    void clickTile(Tile tile);
    void pickTile(Tile tile);
    void pickEnd(End end);
    void hold(Tile tile);
    void steer(QPoint heading);
    void putBack();
    void pass();
    void uncover();

    void narrate(const Event& event);
    void flashEnds(int flashesLeft);

    DominoesGame& m_game;
    LineView m_line;
    Choice m_choice;
    bool m_isReady = false;
    bool m_endsAreLit = true;
    Alarm m_flashAlarm;
};

} // namespace parlour::dominoes
