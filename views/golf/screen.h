// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/game.h"
#include "views/common/game_screen.h"
#include "views/golf/hint.h"
#include "views/golf/review_panel.h"

namespace parlour::golf {

inline const Setting<bool> MarkPlayable{"golf.markPlayable", true};
inline const Setting<bool> WinnableLight{"golf.winnableLight", false};

class GolfScreen : public GameScreen
{
    Q_OBJECT

public:
    explicit GolfScreen(const Sitting& sitting);

    void begin() override;

private:
    // What is shown, in screen.cpp.
    void composeTable(Stage& stage, const QRect& table) override;
    QStringList facts() const override;
    QStringList description() const override;
    std::chrono::milliseconds thinkingTime() const override;

    void composeReview(Stage& stage, const QRect& table);
    void composeStatus(Stage& stage, const QRect& area);
    /// Returns how wide it is.
    int composeLight(Stage& stage, const QRect& line);
    void composeResult(Stage& stage, const Layout& layout);
    void composeTips(Stage& stage, const QRect& area);
    bool isMarking() const;
    bool isShowingSolution() const { return mode() == Mode::Replay && m_game.isSolution(); }
    /// What is left of the caddie's run or of the solver's, to be numbered on the cards.
    Line plannedRun() const;
    QString lightText() const;
    void narrate(const Event& event);

    // What the player can do, in screen_commands.cpp.
    chrome::Commands commands() override;
    QList<MenuItem> menuItems() override;
    bool pressKey(const KeyStroke& stroke) override;
    QString restartQuestion() const override;

    chrome::Commands reviewCommands();
    chrome::Commands resultCommands();
    void play(const Move& move);
    void askCaddie();
    void openReview();
    void moveReviewTo(int position);
    void closeReview();
    void retry();
    void goBackToWinnable();
    void showSolution();
    void startDailyDeal();
    void toggleScorecard();
    /// The position is another one.
    void closePanels();
    /// Looks at the stock if the light is on, which counts as help.
    void updateLight();

    GolfGame& m_game;
    Thinker m_adviser;
    DealNumber m_dailyDeal;
    std::optional<GolfHint> m_hint;
    std::optional<GolfReviewPanel> m_review;
    std::optional<bool> m_isWinnable; ///< known only while the light is on
    bool m_showsScorecard = false;
};

} // namespace parlour::golf
