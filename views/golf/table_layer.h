// SPDX-License-Identifier: MIT
#pragma once

#include "views/golf/help.h"
#include "views/golf/narrator.h"
#include "views/golf/table_style.h"
#include "views/table/table_layer.h"

namespace parlour::golf {

/// Golf's cards, the words beside them, and all that the player can do with them.
class GolfTableLayer : public TableLayer
{
    Q_OBJECT

public:
    explicit GolfTableLayer(GameScreen& screen);

    Commands commands() override;
    QStringList description() const override;
    bool keyPressed(const KeyStroke& stroke) override;
    bool pointerPressed(QPoint point, Qt::MouseButton button) override;
    QStringList facts() const override;
    QList<Tip> tips(const QRect& area) const override;
    QRect freeArea(const QRect& area) const override;
    QString restartQuestion() const override;

private:
    void composeTable(Stage& stage, const QRect& area) override;
    const State& state() const { return m_game.state(); }
    const std::optional<GolfHint>& hint() const { return m_help.hint(); }
    int cardsGone() const { return m_game.setup().board.cardsGone(); }
    bool canPlay() const { return !session().isWatching() && !state().isHoleOver(); }
    bool isMarking() const;
    /// Whether a result or the scorecard lies where the counts and the message would be.
    bool isCovered() const;
    bool isShowingSolution() const;
    /// What is left of the caddie's run, the coach's or the solver's, to be shown on the cards.
    Line plannedRun() const;
    /// The message, and what to do next if there is none or no card fits.
    Message messageShown() const;

    Commands playCommands();
    void play(const Move& move);
    void toggleScorecard();

    const GolfGame& m_game;
    GolfNarrator m_narrator;
    GolfHelp m_help;
    QPoint m_stockOffset; ///< how far the stock's card was dragged in the last picture
};

} // namespace parlour::golf
