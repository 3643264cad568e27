// SPDX-License-Identifier: MIT
#include "views/golf/result_layer.h"

#include "views/golf/board/layout.h"
#include "views/golf/card_art.h"
#include "views/golf/cascade.h"
#include "views/golf/words.h"
#include "views/shell/standard_commands.h"
#include "views/style/shapes.h"

namespace parlour::golf {

using chrome::Prompt;

namespace {

struct GolfResult {
    Q_DECLARE_TR_FUNCTIONS(GolfResult)
};

constexpr QSize Box(23, 15);
constexpr int TotalWidth = 46;
constexpr QSize ScorecardSize{Round::Holes * Box.width() + TotalWidth + 1, 2 * Box.height() + 4};

void composeScorecard(Stage& stage, const QRect& area, const State& state)
{
    QRect rest = centredIn(area, ScorecardSize);
    stage.fill(rest, Ink::Outline);
    const auto column = [&](int width, const QString& heading, const QString& value, Ink paper) {
        const QRect whole = takeLeft(rest, width);
        QRect cells = whole.adjusted(1, 1, 0, -1);
        const QRect top = takeTop(cells, Box.height() - 1);
        takeTop(cells, 1);
        stage.fill(top, Ink::Raised);
        stage.label(top, heading, {Ink::Text, Qt::AlignHCenter});
        stage.fill(cells, paper);
        stage.label(cells, value, {Ink::Pip, Qt::AlignHCenter});
        return std::pair(whole, cells);
    };

    const std::vector<int> scores = state.scores();
    for (int hole = 0; hole < Round::Holes; ++hole) {
        const bool isPlayed = hole < std::ssize(scores);
        const QString score = isPlayed ? GolfWords::score(scores[hole]) : QString();
        const auto [whole, cell] = column(Box.width(), QString::number(hole + 1), score,
                                          hole == state.round->hole ? Ink::Accent : Ink::Paper);
        if (isPlayed && scores[hole] <= 0)
            stage.frame(grown(cell, -1), Ink::Hearts, 1, 3); // as golfers ring a birdie
        stage.describe(QString("hole-%1").arg(hole), whole, GolfResult::tr("Hole %1").arg(hole + 1),
                       isPlayed ? score : GolfResult::tr("not played yet"));
    }
    column(TotalWidth, GolfResult::tr("Total"), GolfWords::score(state.total()), Ink::Paper);
}

QString standingOf(const State& state)
{
    const int over = state.overPar();
    const QString total = GolfWords::score(state.total());
    if (over == 0)
        return GolfResult::tr("Total %1: level with par.").arg(total);
    const QString form = over > 0 ? GolfResult::tr("Total %1, which is %2 over a par of %3.")
                                  : GolfResult::tr("Total %1, which is %2 under a par of %3.");
    return form.arg(total).arg(std::abs(over)).arg(GolfWords::score(state.total() - over));
}

Prompt promptForDeal(const State& state, bool isOwn)
{
    if (!state.isWon()) {
        return {.title = GolfResult::tr("Lost by %n card(s)", nullptr, state.seen.cardsLeft()),
                .text = isOwn ? GolfResult::tr("Another game?") : QString(),
                .choices = {}};
    }
    return {.title = isOwn ? GolfResult::tr("You won!") : GolfResult::tr("Cleared!"),
            .text = GolfResult::tr("With %n card(s) to spare in the stock.", nullptr,
                                   state.seen.stockLeft),
            .choices = {},
            .sprite = "trophy"};
}

Prompt promptForRound(const State& state)
{
    Prompt prompt{
        .title = GolfResult::tr("Scorecard of round %1").arg(state.round->number.toText()),
        .text = standingOf(state),
        .choices = {},
        .inset = [state](Stage& stage, const QRect& area) { composeScorecard(stage, area, state); },
        .insetSize = ScorecardSize + QSize(0, 8)};
    const int hole = state.round->hole + 1;
    if (state.isOver()) {
        const bool isWon = state.isGameWon();
        prompt.title =
            isWon ? GolfResult::tr("A winning round!") : GolfResult::tr("The round is over");
        prompt.sprite = isWon ? "trophy" : "";
    } else if (state.isWon()) {
        prompt.title = GolfResult::tr("Hole %1 cleared!").arg(hole);
    } else if (state.isHoleOver()) {
        prompt.title =
            GolfResult::tr("Hole %1: %n card(s) left", nullptr, state.seen.cardsLeft()).arg(hole);
    }
    return prompt;
}

const State& stateOf(const Session& session)
{
    return session.game().as<GolfGame>().state();
}

/// Cards left on one hole are no defeat: a round is lost only at its end.
bool isVictory(const State& state)
{
    return state.isOver() ? state.isGameWon() : state.isWon();
}

void composePrompt(Stage& stage, const QRect& area, const State& state, const Prompt& prompt)
{
    // The cards that were left hang from the top, so a loss is told below them.
    const Layout layout(area, stage.theme().isFlat());
    QRect place = layout.columns | layout.footer;
    if (!state.isWon() && prompt.sprite.isEmpty())
        place = takeBottom(place, 76 + prompt.insetSize.height());
    chrome::prompt(stage, place, prompt);
}

} // namespace

bool GolfResultLayer::hasResult() const
{
    return stateOf(session()).isHoleOver();
}

void GolfResultLayer::announce()
{
    const State& state = stateOf(session());
    if (isVictory(state) || state.isOver())
        screen().playCue({isVictory(state) ? Cue::Kind::Win : Cue::Kind::Loss});
}

std::unique_ptr<Celebration> GolfResultLayer::celebration(const QRect& area) const
{
    if (!isVictory(stateOf(session())))
        return {};
    const Layout layout(area, screen().theme().isFlat());
    QList<QPixmap> faces;
    for (const Card card : pileOf(session().game().as<GolfGame>().holeStates()))
        faces.prepend(cardFace(screen().theme(), card, layout.cardSize));
    return std::make_unique<Cascade>(area, layout.pile.topLeft(), faces);
}

Prompt GolfResultLayer::prompt() const
{
    const State& state = stateOf(session());
    Prompt result =
        state.round ? promptForRound(state) : promptForDeal(state, !session().isWatching());
    if (m_table.message().ink == Ink::Accent && !state.isWon())
        result.text = m_table.message().text; // the status line is not there to show it
    if (m_table.assistant().isThinking())
        result.text = tr("The caddie is going over your moves…");
    return result;
}

void GolfResultLayer::composeResult(Stage& stage, const QRect& area)
{
    Prompt result = prompt();
    result.choices = commands();
    composePrompt(stage, area, stateOf(session()), result);
}

Commands GolfResultLayer::commands()
{
    const State& state = stateOf(session());
    Commands all;
    if (!session().isWatching() && !state.isOver()) {
        all.append({"next", tr("Next hole"), {Qt::Key_Return}, [this] {
                        session().play(Move::nextHole());
                    }});
    } else if (!session().isWatching()) {
        all << screen().newGameCommand().withLabel(state.round ? tr("New game") : tr("New deal"));
        if (!state.round)
            all << screen().restartCommand().withLabel(tr("Same deal"));
    }
    if (const Command review = m_table.reviewCommand(); review.isEnabled)
        all << review;
    return asButtons(all);
}

QStringList GolfResultLayer::description() const
{
    return prompt().description() + m_table.description();
}

GolfScorecardLayer::GolfScorecardLayer(GameScreen& screen) : GameLayer(screen, Kind::Panel)
{
    connect(&session(), &Session::moved, this, &Layer::close);
    connect(&session(), &Session::jumped, this, &Layer::close);
}

void GolfScorecardLayer::compose(Stage& stage, const QRect& area)
{
    Prompt scorecard = promptForRound(stateOf(session()));
    scorecard.choices = commands();
    composePrompt(stage, area, stateOf(session()), scorecard);
}

Commands GolfScorecardLayer::commands()
{
    return {StandardCommands::close().withAction([this] { close(); })};
}

QStringList GolfScorecardLayer::description() const
{
    const State& state = stateOf(session());
    QStringList phrases = promptForRound(state).description();
    int hole = 0;
    for (const int score : state.scores())
        phrases << GolfResult::tr("Hole %1").arg(++hole) + ": " + GolfWords::score(score);
    return phrases;
}

} // namespace parlour::golf
