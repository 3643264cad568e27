// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/tally.h"
#include "views/dominoes/narrator.h"
#include "views/dominoes/sheet_layer.h"
#include "views/dominoes/turn/auto_mover.h"
#include "views/dominoes/turn/line_guide.h"
#include "views/dominoes/turn/turn_commands.h"

namespace parlour::dominoes {

class DominoesResultLayer;

/// The seats and the line. It knows the game only through a Viewpoint.
class DominoesTableLayer : public TableLayer
{
    Q_OBJECT

public:
    explicit DominoesTableLayer(GameScreen& screen);

    Commands commands() override;
    QStringList description() const override;
    QStringList facts() const override;
    QList<Tip> tips(const QRect& area) const override;
    QRect freeArea(const QRect& area) const override;
    bool keyPressed(const KeyStroke& stroke) override { return m_input.press(stroke); }
    void retranslate() override { m_narrator.showLastMove(); }

    Viewpoint& view() { return m_view; }
    const LineView& line() const { return m_line; }
    Layout layoutIn(const QRect& area) const;
    Command scoresCommand();

private:
    void composeTable(Stage& stage, const QRect& area) override;
    void composeSeats(Stage& stage, const Layout& layout);
    void composePanels(Stage& stage, const Layout& layout);
    void composeScore(Stage& stage, const Layout& layout) const;
    void speakTurn(Stage& stage) const;

    void updateTally();
    /// None while the player is only watching, or where nobody wins a hand.
    std::optional<PerSeat<int>> handsWon() const;
    bool shows(SheetLayer::Subject subject) const;
    void toggle(SheetLayer::Subject subject);

    Viewpoint m_view;
    LineView m_line;
    RackOrder m_order{m_view, session().preferences(), session().game().header()};
    Tally m_tally{session().preferences(), m_view.setup()};
    TurnInput m_input{*this, m_view, m_line, m_order};
    TurnCommands m_turn{*this, m_view, m_input, m_order};
    LineGuide m_guide{screen(), m_view, m_line, m_input};
    AutoMover m_autoMover{session(), m_view};
    DominoesNarrator m_narrator{*this, m_view};
    DominoesResultLayer* m_result = nullptr;
    /// The next picture is the first of a new hand.
    bool m_isDealing = m_view.state().line.isEmpty() && !session().isReview();
};

} // namespace parlour::dominoes
