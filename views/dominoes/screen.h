// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/chooser.h"
#include "views/dominoes/layout.h"
#include "views/dominoes/reviewer.h"
#include "views/dominoes/sheet.h"
#include "views/table/game_screen.h"

namespace parlour::dominoes {

class DominoesScreen : public GameScreen
{
    Q_OBJECT

public:
    explicit DominoesScreen(const Sitting& sitting);

    void begin() override;
    void retire() override;

private:
    using Spot = LineView::Spot;
    enum class Page : std::uint8_t { None, Scores, Moves };

    // screen.cpp: who may see what, and following the game.
    /// The seat whose hand is at the bottom.
    Seat nearSeat() const;
    bool isCovered() const;
    bool canOpenHands() const;
    bool areHandsOpen() const { return m_opensHands && canOpenHands(); }
    bool isHumansTurn() const;
    /// A human is to move and can see their tiles.
    bool isChoosing() const { return isHumansTurn() && !isCovered(); }
    bool isStuck() const { return isChoosing() && !m_game.state().canPlay(nearSeat()); }
    /// The last move was a draw, by the seat that is still to move.
    bool hasJustDrawn() const;
    /// Expert's word on the next move of a replay.
    std::optional<Remark> remark() const;
    /// The move of that remark, or of a hint.
    std::optional<Move> suggestion() const;
    Narration narration() const { return Narration(m_game); }
    Narration shortNarration() const { return {m_game, theme().font(Face::Text)}; }
    QStringList facts() const override;
    QStringList description() const override;
    std::chrono::milliseconds thinkingTime() const override;
    void interrupt() override { closePage(); }
    void showLastMove();
    void uncover();
    void startTurn();
    void narrate(const Event& event);
    void soundResult();
    void flashEnds(int flashesLeft);

    // screen_commands.cpp: keys and menus.
    chrome::Commands commands() override;
    chrome::Commands choosingCommands();
    chrome::Commands resultCommands();
    chrome::Commands reviewCommands();
    chrome::Commands pageCommands(int pageCount);
    chrome::Command stuckCommand();
    chrome::Command scoresCommand();
    chrome::Command closeCommand();
    QList<MenuItem> menuItems() override;
    bool pressKey(const KeyStroke& stroke) override;
    bool pressPageKey(const KeyStroke& stroke);
    bool pressTurnKey(const KeyStroke& stroke);
    void typeDigit(int digit, int digitBefore);
    /// Takes a step of the chooser if it is time to, and acts on its reply.
    void choose(const std::function<Chooser::Reply()>& step);
    void dropChoice();
    void pass();
    void draw();
    void hint();
    void togglePage(Page page);
    void closePage() { m_page = Page::None; }
    void goToNextRemark();
    void playAgain(int seatsMoved);

    // screen_table.cpp: the seats, the line and the result.
    void composeTable(Stage& stage, const QRect& table) override;
    void composeOverTable(Stage& stage, const QRect& table) override;
    Layout layoutIn(const QRect& table) const;
    void composeOtherSeats(Stage& stage, const Layout& layout);
    void composeLine(Stage& stage, const Layout& layout);
    void composeSidePanels(Stage& stage, const Layout& layout);
    void composeEnds(Stage& stage);
    void composeSpots(Stage& stage, const Layout& layout);
    void composeResult(Stage& stage, const Layout& layout);
    void composeTips(Stage& stage, const Layout& layout);

    // screen_hand.cpp: the near seat.
    void composeNearSeat(Stage& stage, const Layout& layout);
    void composeBesideHand(Stage& stage, QRect area);
    void composeTileInHand(Stage& stage, const Layout& layout, int index);
    QString instruction() const;
    /// For a screen reader: the tile's key, and where it fits.
    QString detailOf(Tile tile, int index) const;
    std::optional<Tile> focusedTile() const;
    bool showsFitting() const;

    DominoesGame& m_game;
    LineView m_line;
    Chooser m_chooser{m_game, m_line};
    Thinker m_adviser;
    std::optional<Move> m_hint;
    Reviewer m_reviewer;
    Page m_page = Page::None;
    int m_pagesBack = 0;
    int m_typedNumber = 0; ///< the last key, if it was a digit that another may follow
    bool m_opensHands = true;
    bool m_isReady = false;
    /// A human has only just moved, so a second click or key is probably theirs too.
    bool m_isChangingHands = false;
    Alarm m_changeAlarm{clock()};
    bool m_endsAreLit = true;
    Alarm m_flashAlarm;
};

} // namespace parlour::dominoes
