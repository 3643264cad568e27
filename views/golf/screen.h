// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/game.h"
#include "views/golf/hint.h"
#include "views/golf/review_panel.h"
#include "views/table/game_screen.h"

namespace parlour::golf {

inline const Setting<bool> MarkPlayable{"golf.markPlayable", true};
inline const Setting<bool> WinnableLight{"golf.winnableLight", false};

class GolfScreen : public GameScreen
{
    Q_OBJECT

public:
    explicit GolfScreen(const Sitting& sitting);

    void begin() override;
    void retire() override;

private:
    // What is shown, in screen.cpp.
    void composeTable(Stage& stage, const QRect& table) override;
    void composeOverTable(Stage& stage, const QRect& table) override;
    QStringList facts() const override;
    QStringList description() const override;
    std::chrono::milliseconds thinkingTime() const override;

    Layout layoutIn(const QRect& table) const;
    void composeStatus(Stage& stage, const QRect& area);
    /// Returns how wide it is.
    int composeLight(Stage& stage, const QRect& line);
    void composeResult(Stage& stage, const Layout& layout);
    void composeTips(Stage& stage, const QRect& area);
    bool isMarking() const;
    bool showsResult() const { return m_showsScorecard || m_game.state().isHoleOver(); }
    bool isShowingSolution() const { return mode() == Mode::Replay && m_game.isSolution(); }
    /// What is left of the caddie's run or of the solver's, to be numbered on the cards.
    Line plannedRun() const;
    QString lightText() const;
    void narrate(const Event& event);

    // What the player can do, in screen_commands.cpp.
    chrome::Commands commands() override;
    QList<MenuItem> menuItems() override;
    QString restartQuestion() const override;

    chrome::Commands resultCommands();
    void play(const Move& move);
    void askCaddie();
    void goBackToWinnable();
    void showSolution();
    bool isDailyDeal() const;
    void startDailyDeal();
    void toggleScorecard() { m_showsScorecard = !m_showsScorecard; }
    void closePanels();
    /// The position is another one.
    void followPosition();
    /// Looks at the stock if the light is on, which counts as help.
    void updateLight();

    // The review, in screen_review.cpp.
    bool pressKey(const KeyStroke& stroke) override;

    bool offersReview() const;
    bool reviewFollowsReplay() const;
    chrome::Commands reviewCommands();
    void openReview();
    void moveReviewTo(int position);
    void showReviewedPosition(const QStringList& phrases);
    void retry();

    GolfGame& m_game;
    Thinker m_adviser;
    std::optional<GolfHint> m_hint;
    std::optional<GolfReviewPanel> m_review;
    std::optional<bool> m_isWinnable; ///< known only while the light is on
    bool m_showsScorecard = false;
};

} // namespace parlour::golf
