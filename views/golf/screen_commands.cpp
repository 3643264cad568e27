// SPDX-License-Identifier: MIT
#include "model/golf/deals.h"
#include "model/golf/players/solver.h"
#include "views/golf/screen.h"

namespace parlour::golf {
namespace {

/// Kept for the day, since finding it takes the solver and the menus ask after every move.
DealNumber todaysDeal()
{
    static QDate day;
    static DealNumber deal;
    if (const QDate today = QDate::currentDate(); today != day) {
        day = today;
        deal = dailyDeal(today);
    }
    return deal;
}

} // namespace

chrome::Commands GolfScreen::commands()
{
    if (m_review)
        return reviewCommands();
    if (m_showsScorecard)
        return resultCommands();

    const State& state = m_game.state();
    chrome::Commands all;
    if (!state.isHoleOver()) {
        const QString stock = state.seen.stockLeft > 0 ? tr("Stock") : tr("Give up");
        const auto hint = [this] {
            if (m_hint)
                play(m_hint->rest().front());
            else
                askCaddie();
        };
        all << chrome::Command{{}, "1-7", tr("Play")}
            << chrome::command("stock", Qt::Key_0, stock, [this] { play(Move::turnStock()); })
            << chrome::command("hint", Qt::Key_H, m_hint ? tr("Follow") : tr("Hint"), hint);
    }
    if (m_isWinnable == false && m_game.position() > m_game.holeStart())
        all << chrome::command("rescue", Qt::Key_B, tr("Go back"), [this] { goBackToWinnable(); });
    all << undoCommands();
    if (state.isOver()) // the result offers the rest
        return all << requestCommand(Request::SetUp, tr("Options"));
    if (state.round && !state.isHoleOver())
        all << chrome::command("scorecard", Qt::Key_S, tr("Scores"), [this] { toggleScorecard(); });
    return all << requestCommand(Request::NewGame, tr("New"))
               << requestCommand(Request::SetUp, tr("Options"))
               << requestCommand(Request::Home, GameScreen::tr("Home"))
               << requestCommand(Request::Rules, GameScreen::tr("Rules"))
               << requestCommand(Request::Restart, tr("Restart"));
}

chrome::Commands GolfScreen::resultCommands()
{
    const State& state = m_game.state();
    if (m_showsScorecard)
        return {
            chrome::command("close", Qt::Key_Escape, tr("Close"), [this] { toggleScorecard(); })};
    const chrome::Command review =
        chrome::command("review", Qt::Key_A, tr("Review"), [this] { openReview(); });
    if (isWatching())
        return offersReview() ? chrome::Commands{review} : chrome::Commands();
    if (!state.isOver()) {
        return {chrome::command("next", Qt::Key_Return, tr("Next hole"),
                                [this] { play(Move::nextHole()); }),
                review};
    }
    if (state.round)
        return {requestCommand(Request::NewGame, tr("New game")), review};
    return {requestCommand(Request::NewGame, tr("New deal")),
            requestCommand(Request::Restart, tr("Same deal")), review};
}

QList<MenuItem> GolfScreen::menuItems()
{
    const State& state = m_game.state();
    const bool isOver = state.isHoleOver();
    const MenuItem review{tr("&Review"), [this] { openReview(); }, isOver && !m_review, Qt::Key_A};
    if (isWatching())
        return offersReview() ? QList{review} : QList<MenuItem>();

    QList<MenuItem> items = {{tr("&Hint"), [this] { askCaddie(); }, !isOver, Qt::Key_H}, review};
    if (state.round)
        items.append({tr("Score&card"), [this] { toggleScorecard(); }, !isOver, Qt::Key_S});
    return items << MenuItem{tr("&Daily Deal"), [this] { startDailyDeal(); }, !isDailyDeal()}
                 << MenuItem()
                 << MenuItem{tr("&Back to the Last Winnable Position (Peeks at the Stock)"),
                             [this] { goBackToWinnable(); }, !state.isWon()}
                 << MenuItem{tr("&Show Me the Solution (Peeks at the Stock)"),
                             [this] { showSolution(); }};
}

QString GolfScreen::restartQuestion() const
{
    return m_game.state().round ? tr("Start the whole round again?")
                                : GameScreen::restartQuestion();
}

void GolfScreen::play(const Move& move)
{
    const Observation& seen = m_game.state().seen;
    const std::optional<Card> card = move.column ? seen.exposed(*move.column) : std::nullopt;
    if (move == Move::turnStock() && seen.stockLeft == 0) {
        ask(tr("Give up?"), tr("The stock is empty, but a card can still be played."),
            [this] { m_game.play(Move::turnStock()); });
    } else if (const std::optional<Refusal> refusal = m_game.play(move)) {
        refuse(*refusal, card ? card->toText() : QString());
    }
}

void GolfScreen::askCaddie()
{
    if (m_adviser.isThinking())
        return;
    m_hint.reset();
    m_showsScorecard = false;
    const Observation seen = m_game.state().seen;
    m_adviser.think<Advice>([seen](const std::stop_token& stop) { return advise(seen, stop); },
                            [this, seen](const Advice& advice) {
                                m_game.markHelped();
                                m_hint.emplace(seen, advice);
                                show({});
                                speak(asSentences(m_hint->spoken()));
                                refresh();
                            });
}

void GolfScreen::goBackToWinnable()
{
    m_hint.reset();
    closePanels(); // they would hide the answer
    m_game.markHelped();
    const std::optional<int> winnable = m_game.lastWinnablePosition();
    if (!winnable)
        return tell(tr("This deal could never be won"));
    const int moves = m_game.position() - *winnable;
    if (moves == 0)
        return tell(tr("It can still be won from here"));
    m_game.seek(*winnable);
    tell(tr("Back %n move(s): from here it can be won", nullptr, moves));
    emit sounded({Cue::Kind::Undo});
}

void GolfScreen::showSolution()
{
    m_game.markHelped();
    emit startRequested(m_game.solution(), Mode::Replay);
}

bool GolfScreen::isDailyDeal() const
{
    return !m_game.state().round && m_game.header().deal == todaysDeal();
}

void GolfScreen::startDailyDeal()
{
    const Record& setup = m_game.header();
    emit startRequested({setup.game, setup.rules, todaysDeal()}, Mode::Play);
}

void GolfScreen::closePanels()
{
    m_adviser.cancel();
    m_review.reset();
    m_showsScorecard = false;
}

void GolfScreen::followPosition()
{
    if (reviewFollowsReplay())
        m_review->moveTo(m_game.position() - m_game.holeStart());
    else
        closePanels();
    updateLight();
}

void GolfScreen::updateLight()
{
    m_isWinnable.reset();
    if (isRetired() || isWatching() || m_game.state().isHoleOver() ||
        !preferences().get(WinnableLight))
        return;
    m_isWinnable = solve(m_game.state()).isWinnable();
    m_game.markHelped();
}

} // namespace parlour::golf
