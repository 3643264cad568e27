// SPDX-License-Identifier: MIT
#include "model/golf/deals.h"
#include "model/golf/solver.h"
#include "views/golf/screen.h"

namespace parlour::golf {

chrome::Commands GolfScreen::commands()
{
    if (m_review)
        return reviewCommands();
    if (m_showsScorecard)
        return {
            chrome::command("close", Qt::Key_Escape, tr("Close"), [this] { toggleScorecard(); })};

    const State& state = m_game.state();
    chrome::Commands all;
    if (!state.isHoleOver()) {
        const QString stock = state.seen.stockLeft > 0 ? tr("Stock") : tr("Give up");
        all << chrome::Command{{}, "1-7", tr("Play")}
            << chrome::command("stock", Qt::Key_0, stock, [this] { play(Move::turnStock()); })
            << chrome::command("hint", Qt::Key_H, m_hint ? tr("Follow") : tr("Hint"),
                               [this] { askCaddie(); });
    }
    if (m_isWinnable == false && m_game.position() > m_game.holeStart())
        all << chrome::command("rescue", Qt::Key_B, tr("Go back"), [this] { goBackToWinnable(); });
    all << undoCommands();
    if (state.isOver()) // the result offers the rest
        return all << requestCommand(Request::SetUp, tr("Options"));
    if (state.round && !state.isHoleOver())
        all << chrome::command("scorecard", Qt::Key_S, tr("Scores"), [this] { toggleScorecard(); });
    return all << requestCommand(Request::NewGame, tr("New"))
               << requestCommand(Request::Home, GameScreen::tr("Home"))
               << requestCommand(Request::Rules, GameScreen::tr("Rules"))
               << requestCommand(Request::SetUp, tr("Options"))
               << requestCommand(Request::Restart, tr("Restart"));
}

chrome::Commands GolfScreen::reviewCommands()
{
    const auto step = [this](int by) {
        return [this, by] { moveReviewTo(m_review->cursor() + by); };
    };
    return {{"back", "←", tr("Back"), {}, step(-1)},
            {"step", "→", tr("Step"), {}, step(1)},
            chrome::command("retry", Qt::Key_Return, tr("Retry from here"), [this] { retry(); }),
            chrome::command("close", Qt::Key_Escape, tr("Close"), [this] { closeReview(); }),
            requestCommand(Request::NewGame, tr("New"))};
}

chrome::Commands GolfScreen::resultCommands()
{
    const State& state = m_game.state();
    if (!state.isHoleOver())
        return {
            chrome::command("close", Qt::Key_Escape, tr("Close"), [this] { toggleScorecard(); })};
    const chrome::Command review =
        chrome::command("review", Qt::Key_A, tr("Review"), [this] { openReview(); });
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
    if (isWatching())
        return {};
    const State& state = m_game.state();
    const bool isOver = state.isHoleOver();
    const bool isDaily = !state.round && m_game.setup().deal == dailyDeal(QDate::currentDate());
    QList<MenuItem> items = {
        {tr("&Hint"),
         [this] {
             m_hint.reset();
             askCaddie();
         },
         !isOver, Qt::Key_H},
        {tr("&Review"), [this] { openReview(); }, isOver && !m_review, Qt::Key_A}};
    if (state.round)
        items.append({tr("Score&card"), [this] { toggleScorecard(); }, !isOver, Qt::Key_S});
    return items << MenuItem{tr("&Daily Deal"), [this] { startDailyDeal(); }, !isDaily}
                 << MenuItem()
                 << MenuItem{tr("&Back to the Last Winnable Position (Peeks at the Stock)"),
                             [this] { goBackToWinnable(); }, !state.isWon()}
                 << MenuItem{tr("&Show Me the Solution (Peeks at the Stock)"),
                             [this] { showSolution(); }};
}

bool GolfScreen::pressKey(const KeyStroke& stroke)
{
    if (!m_review || isAsking())
        return GameScreen::pressKey(stroke);
    if (const int sideways = stroke.arrow().value_or(QPoint()).x(); sideways != 0)
        moveReviewTo(m_review->cursor() +
                     sideways); // here, so that it repeats while the key is held
    else if (stroke.key == Qt::Key_Home || stroke.key == Qt::Key_End)
        moveReviewTo(stroke.key == Qt::Key_Home ? 0 : m_game.position());
    else
        return false;
    return true;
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
    if (m_hint)
        return play(m_hint->rest().front());
    if (m_adviser.isThinking())
        return;
    m_showsScorecard = false;
    const Observation seen = m_game.state().seen;
    m_adviser.think<Advice>([seen](const std::stop_token& stop) { return advise(seen, stop); },
                            [this, seen](const Advice& advice) {
                                if (isRetired())
                                    return;
                                m_game.markHelped();
                                m_hint.emplace(seen, advice);
                                show({});
                                speak(asSentences(m_hint->spoken()));
                                refresh();
                            });
}

void GolfScreen::openReview()
{
    if (m_adviser.isThinking())
        return;
    const std::vector states(m_game.holeStates().begin(), m_game.holeStates().end());
    const Line moves(m_game.holeMoves().begin(), m_game.holeMoves().end());
    m_adviser.think<Review>(
        [states, moves](const std::stop_token& stop) { return reviewOf(states, moves, stop); },
        [this](const Review& review) {
            stopCelebrating();
            m_review.emplace(m_game.holeStates(), m_game.holeMoves(), review);
            speak(asSentences(m_review->summary() + m_review->caption()));
            refresh();
        });
}

void GolfScreen::moveReviewTo(int position)
{
    const int before = m_review->cursor();
    m_review->moveTo(position);
    if (m_review->cursor() != before)
        speak(asSentences(m_review->caption()));
    refresh();
}

void GolfScreen::closeReview()
{
    m_review.reset();
}

void GolfScreen::retry()
{
    const int position = m_game.holeStart() + m_review->cursor();
    m_game.markHelped();
    m_game.seek(position);
    tell(tr("Try again from move %1").arg(position - m_game.holeStart() + 1));
    emit sounded({Cue::Kind::Undo});
}

void GolfScreen::goBackToWinnable()
{
    m_game.markHelped();
    const std::optional<int> winnable = lastWinnable(m_game.holeStates());
    const int moves = winnable ? m_game.position() - m_game.holeStart() - *winnable : 0;
    if (moves > 0) {
        m_game.seek(m_game.position() - moves);
        tell(tr("Back %n move(s): from here it can be won", nullptr, moves));
        emit sounded({Cue::Kind::Undo});
        return;
    }
    tell(winnable ? tr("It can still be won from here") : tr("This deal could never be won"));
}

void GolfScreen::showSolution()
{
    m_game.markHelped();
    emit startRequested(m_game.solution(), Mode::Replay);
}

void GolfScreen::startDailyDeal()
{
    const Record& setup = m_game.setup();
    emit startRequested({setup.game, setup.rules, dailyDeal(QDate::currentDate())}, Mode::Play);
}

void GolfScreen::toggleScorecard()
{
    m_showsScorecard = !m_showsScorecard;
}

void GolfScreen::closePanels()
{
    m_adviser.cancel();
    m_review.reset();
    m_showsScorecard = false;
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
