// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/layout.h"
#include "views/dominoes/line/ends_painter.h"
#include "views/dominoes/narrator.h"
#include "views/dominoes/sheet_layer.h"

namespace parlour::dominoes {

/// The seats and the line. It knows the game only through a Viewpoint.
class DominoesTableLayer : public TableLayer
{
    Q_OBJECT

public:
    explicit DominoesTableLayer(GameScreen& screen);

    Commands commands() override;
    QStringList description() const override { return DominoesWords(m_view).position(); }
    QStringList facts() const override;
    QList<Tip> tips(const QRect& area) const override;
    bool keyPressed(const KeyStroke& stroke) override { return m_input.press(stroke); }

    Viewpoint& view() { return m_view; }
    Layout layoutIn(const QRect& area) const;
    Command scoresCommand();

private:
    void composeTable(Stage& stage, const QRect& area) override;
    void composeOtherSeats(Stage& stage, const Layout& layout) const;
    void composeSidePanels(Stage& stage, const Layout& layout);
    void composeLine(Stage& stage, const Layout& layout);
    void composeTurn(Stage& stage, const Layout& layout);

    Command readyCommand();
    bool shows(SheetLayer::Subject subject) const;
    void toggle(SheetLayer::Subject subject);

    Viewpoint m_view;
    LineView m_line;
    TurnInput m_input{*this, m_view, m_line};
    EndsPainter m_ends{screen(), m_view, m_line, m_input};
    DominoesNarrator m_narrator{*this, m_view};
};

} // namespace parlour::dominoes
