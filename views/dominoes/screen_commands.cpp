// SPDX-License-Identifier: MIT
// The part of DominoesScreen that offers commands and takes keys.
#include "views/dominoes/screen.h"

namespace parlour::dominoes {

chrome::Command DominoesScreen::stuckCommand()
{
    if (m_game.state().tilesToDraw > 0)
        return chrome::command("draw", Qt::Key_D, tr("Draw"), [this] { draw(); });
    return chrome::command("pass", Qt::Key_P, tr("Pass"), [this] { pass(); });
}

chrome::Command DominoesScreen::scoresCommand()
{
    return chrome::command("scores", Qt::Key_S, tr("Scores"), [this] { togglePage(Page::Scores); });
}

chrome::Command DominoesScreen::closeCommand()
{
    return chrome::command("close", Qt::Key_Escape, tr("Close"), [this] { closePage(); });
}

chrome::Commands DominoesScreen::choosingCommands()
{
    const State& state = m_game.state();
    if (isStuck())
        return {stuckCommand()};
    const chrome::Command ends{{}, state.line.isOpen(End::C) ? "A-D" : "A/B", tr("End")};
    chrome::Commands all;
    if (m_chooser.tile()) {
        all << (m_chooser.end() ? chrome::Command{{}, arrowsName(), tr("Direction")} : ends)
            << chrome::command("lay", Qt::Key_Return, tr("Lay"), [this] { activateFocus(); });
    } else {
        // "1-5" would look like a tile.
        const int last = std::max(HighestNumber + 1, state.hands[state.turn].size());
        all << chrome::Command{{}, QString("1-%1").arg(last), tr("Tile")};
        if (!state.line.isEmpty())
            all << ends;
    }
    if (state.variant.hasFreePass())
        all << stuckCommand();
    return all << chrome::command("hint", Qt::Key_H, m_hint ? tr("Follow") : tr("Hint"),
                                  [this] { hint(); });
}

chrome::Commands DominoesScreen::commands()
{
    if (m_page != Page::None)
        return {closeCommand()};
    chrome::Commands all = isChoosing() ? choosingCommands() : chrome::Commands();
    if (m_chooser.tile() || m_chooser.end())
        return all << chrome::command("back", Qt::Key_Escape, tr("Back"),
                                      [this] { choose([this] { return m_chooser.putBack(); }); });
    all << undoCommands();
    if (m_game.state().variant.keepsScore())
        all << scoresCommand();
    return all << requestCommand(Request::NewGame, tr("New"))
               << requestCommand(Request::SetUp, tr("Options"));
}

chrome::Commands DominoesScreen::resultCommands()
{
    const bool isMatch = m_game.state().variant.isMatch();
    if (mode() == Mode::Replay && m_game.isOver()) {
        return {
            chrome::command("again", Qt::Key_R, tr("Play it"), [this] { playAgain(0); }),
            chrome::command("other-side", Qt::Key_T, tr("Other side"), [this] { playAgain(1); })};
    }
    if (isWatching())
        return {};
    if (!m_game.isOver()) {
        return {chrome::command("next-hand", Qt::Key_Return, tr("Next hand"),
                                [this] { m_game.play(Move::nextHand()); }),
                scoresCommand()};
    }
    if (isMatch)
        return {requestCommand(Request::NewGame, tr("New match")), scoresCommand()};
    return {requestCommand(Request::NewGame, tr("Another hand"))};
}

chrome::Commands DominoesScreen::reviewCommands()
{
    if (!canOpenHands())
        return {};
    return {
        chrome::command("open-hands", Qt::Key_O, m_opensHands ? tr("Hide hands") : tr("Open hands"),
                        [this] { m_opensHands = !m_opensHands; }),
        chrome::command("next-remark", Qt::Key_X, tr("Next remark"), [this] { goToNextRemark(); })};
}

chrome::Commands DominoesScreen::pageCommands(int pageCount)
{
    chrome::Commands all = {closeCommand()};
    if (m_pagesBack + 1 < pageCount)
        all << chrome::command("earlier", Qt::Key_PageUp, tr("Earlier"), [this] { ++m_pagesBack; });
    if (m_pagesBack > 0)
        all << chrome::command("later", Qt::Key_PageDown, tr("Later"), [this] { --m_pagesBack; });
    return all;
}

QList<MenuItem> DominoesScreen::menuItems()
{
    QList<MenuItem> items;
    const auto hintAfresh = [this] {
        m_hint.reset(); // only the key and its button, which then says so, go on to follow a hint
        hint();
    };
    if (!isWatching())
        items.append({tr("&Hint"), hintAfresh, isChoosing(), Qt::Key_H});
    items.append({tr("&Score Sheet"), scoresCommand().action, m_game.state().variant.keepsScore(),
                  isWatching() ? std::nullopt : std::optional(Qt::Key_S), m_page == Page::Scores});
    items.append({tr("&List of Moves"), [this] { togglePage(Page::Moves); }, true, Qt::Key_L,
                  m_page == Page::Moves});
    if (mode() != Mode::Replay)
        return items;
    // Only once it is over: the other side's tiles may be another human's.
    const bool isFinished = m_game.stateAt(m_game.length()).isOver();
    return items << MenuItem{tr("&Open Hands"), [this] { m_opensHands = !m_opensHands; },
                             canOpenHands(), Qt::Key_O, areHandsOpen()}
                 << MenuItem{tr("E&xpert's Next Remark"), [this] { goToNextRemark(); },
                             canOpenHands(), Qt::Key_X}
                 << MenuItem{tr("Play This Deal &Again"), [this] { playAgain(0); }, isFinished}
                 << MenuItem{tr("Play from the O&ther Side"), [this] { playAgain(1); }, isFinished};
}

bool DominoesScreen::pressKey(const KeyStroke& stroke)
{
    if (!stroke.isRepeat && pressPageKey(stroke))
        return true;
    if (isHeld() || isWatching() || m_game.state().isHandOver() || m_page != Page::None)
        return GameScreen::pressKey(stroke);
    return pressTurnKey(stroke);
}

/// These come first, since a watcher's bar has its own uses for Esc, Enter and S.
bool DominoesScreen::pressPageKey(const KeyStroke& stroke)
{
    const bool closes = stroke.key == Qt::Key_Escape ||
                        (stroke.key == Qt::Key_Return && isWatching()) ||
                        (stroke.key == Qt::Key_S && m_page == Page::Scores);
    if (stroke.key == Qt::Key_L && !isAsking())
        togglePage(Page::Moves);
    else if (closes && m_page != Page::None)
        closePage();
    else
        return false;
    return true;
}

bool DominoesScreen::pressTurnKey(const KeyStroke& stroke)
{
    const bool isSteering = stroke.arrow() && m_chooser.tile();
    if (stroke.isRepeat)
        return isSteering;

    const int digit = stroke.key - Qt::Key_0;
    const int letter = stroke.key - Qt::Key_A;
    const Variant& variant = m_game.state().variant;
    const bool isConfirming = stroke.key == Qt::Key_Return || stroke.key == Qt::Key_Space;
    const QString focus = targets().shownFocus();
    const int typedBefore = std::exchange(m_typedNumber, 0);
    if (digit >= 0 && digit <= 9)
        typeDigit(digit, typedBefore);
    else if (stroke.key == Qt::Key_D && variant.hasDrawing() &&
             (isStuck() || !m_game.state().line.isOpen(End::D)))
        draw();
    else if (stroke.key == Qt::Key_P && isChoosing())
        pass();
    else if (letter >= 0 && letter < (variant.hasSpinner() ? 4 : 2))
        choose([&] { return m_chooser.pickEnd(End(letter), focus); });
    else if (stroke.key == Qt::Key_H)
        hint();
    else if (isSteering)
        choose([&] { return m_chooser.steer(*stroke.arrow(), focus); });
    else if (isConfirming && isChoosing() && focus.isEmpty() && !isStuck())
        targets().cycleFocus(1); // only shows it: never lay a tile that was not seen to be chosen
    else
        return false;
    return true;
}

/// A tile beyond the ninth is chosen by its two digits.
void DominoesScreen::typeDigit(int digit, int digitBefore)
{
    const TileSet hand = m_game.state().hands[nearSeat()];
    const bool isSecond = digitBefore > 0 && 10 * digitBefore + digit <= hand.size();
    const int number = isSecond ? 10 * digitBefore + digit : digit;
    if (number < 1 || number > hand.size()) {
        dropChoice();
        return;
    }
    const Tile tile = hand[number - 1];
    m_typedNumber = 10 * number <= hand.size() ? number : 0;
    if (m_typedNumber > 0 && isChoosing() && !m_chooser.fits(tile))
        targets().setFocus(tile.toText()); // no refusal yet, since another digit may follow
    else
        choose([&] { return m_chooser.pickTile(tile); });
}

void DominoesScreen::choose(const std::function<Chooser::Reply()>& step)
{
    if (!isChoosing()) {
        refuse({isHumansTurn() ? tr("Say that you are ready first") : tr("Wait for your turn")});
        return;
    }
    const bool wasHolding = m_chooser.tile().has_value();
    Chooser::Reply reply = step();
    if (m_hint && !wasHolding && m_chooser.tile() == m_hint->tile && !m_chooser.end())
        reply.subject = Spot::idOf(*m_hint); // so that Enter goes on to follow the hint
    if (!m_hint)
        showLastMove();
    const std::optional<Refusal> refusal = reply.move ? m_game.play(*reply.move) : reply.refusal;
    if (refusal) {
        // Enter on a tile that does not fit would only be refused again.
        const std::optional<Tile> tile = Tile::fromText(reply.subject);
        if (tile && (tile != focusedTile() || m_chooser.fits(*tile)))
            dropChoice();
        refuse(*refusal, reply.subject);
    } else if (!reply.subject.isEmpty()) {
        targets().setFocus(reply.subject);
    }
}

/// After a slip of the hand, so that the Enter which follows lays nothing that was not asked for.
void DominoesScreen::dropChoice()
{
    if (m_chooser.tile())
        m_chooser.putBack();
    targets().forgetFocus();
}

void DominoesScreen::pass()
{
    const auto pass = [this] { m_game.play(Move::pass()); };
    if (const std::optional<Refusal> refusal = m_game.refusalOf(Move::pass()))
        refuse(*refusal);
    else if (!isStuck())
        ask(tr("Pass anyway?"), tr("You have a tile that fits."), pass);
    else
        pass();
}

void DominoesScreen::draw()
{
    choose([] { return Chooser::Reply{Move::draw()}; });
}

void DominoesScreen::hint()
{
    choose([this] {
        if (m_hint)
            return Chooser::Reply{m_hint};
        m_adviser.think(m_game.advice(), [this](const Advice& advice) {
            m_chooser.putBack();
            m_hint = advice.move;
            if (advice.move.laysTile()) {
                say(tr("Try %1. %2").arg(Narration::deed(advice.move), advice.reason), Ink::Accent);
                targets().setFocus(advice.move.tile.toText());
            } else {
                say(advice.reason, Ink::Accent);
            }
            m_game.markHelped();
            refresh();
        });
        return Chooser::Reply();
    });
}

void DominoesScreen::togglePage(Page page)
{
    m_page = m_page == page ? Page::None : page;
    m_pagesBack = 0;
    m_chooser.putBack();
    targets().forgetFocus();
}

void DominoesScreen::goToNextRemark()
{
    m_opensHands = true;
    const auto next = m_reviewer.remarks().upper_bound(m_game.position());
    if (next == m_reviewer.remarks().end()) {
        tell(m_reviewer.isAtWork() ? tr("Expert is still looking")
                                   : tr("Expert has no more remarks"));
        return;
    }
    setPaused(true);
    m_game.seek(next->first);
}

void DominoesScreen::playAgain(int seatsMoved)
{
    emit startRequested(m_game.dealtAgain(seatsMoved), Mode::Play);
}

} // namespace parlour::dominoes
