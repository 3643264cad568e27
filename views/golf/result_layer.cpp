// SPDX-License-Identifier: MIT
#include "views/golf/result_layer.h"

#include "views/golf/card_art.h"
#include "views/golf/cascade.h"
#include "views/golf/course/course_layer.h"
#include "views/golf/course/course_panels.h"
#include "views/golf/course/course_words.h"
#include "views/golf/scorecard.h"
#include "views/golf/table_style.h"
#include "views/golf/words.h"
#include "views/shell/standard_commands.h"
#include "views/style/shapes.h"
#include "views/table/news.h"

namespace parlour::golf {

using chrome::Prompt;

namespace {

struct GolfResult {
    Q_DECLARE_TR_FUNCTIONS(GolfResult)
};

Prompt promptForDeal(const State& state, bool isOwn)
{
    const auto count = [score = state.score()](Stage& stage, const QRect& area) {
        const int sign = score > 0 ? 1 : -1;
        const auto words = [sign](int cards) { return GolfWords::result(sign * cards); };
        stage.counter("result", area, {sign * score, score > 0 ? 1 : 0, words},
                      {Ink::Text, Qt::AlignHCenter, Face::Title});
        stage.speakOnce(GolfWords::result(score));
    };
    Prompt prompt{.title = GolfResult::tr("This deal is lost"),
                  .text = GolfResult::tr("The stock is empty, and no card fits."),
                  .choices = {},
                  .inset = count,
                  .insetSize = {220, 18}};
    if (state.isWon()) {
        prompt.title = isOwn ? GolfResult::tr("You won!") : GolfResult::tr("Cleared!");
        prompt.text = GolfResult::tr("Every column is clear.");
        prompt.sprite = "trophy";
    } else if (state.gaveUp) {
        prompt.text =
            isOwn ? GolfResult::tr("You gave up.") : GolfResult::tr("The player gave up.");
    }
    return prompt;
}

Prompt promptForRound(const State& state)
{
    const QString standing = GolfWords::againstPar(state.overPar());
    Prompt prompt{
        .title = GolfResult::tr("Scorecard of round %1").arg(state.round->number.toText()),
        .text = state.scores().empty() ? GolfResult::tr("Finish at or under par to win.")
                                       : GolfResult::tr("So far: %1").arg(standing),
        .choices = {},
        .inset = [card = Scorecard::of(state)](Stage& stage,
                                               const QRect& area) { card.compose(stage, area); },
        .insetSize = Scorecard::Size + QSize(0, 2)};
    if (state.isOver()) {
        const bool isWon = state.isGameWon();
        prompt.title =
            isWon ? GolfResult::tr("A winning round!") : GolfResult::tr("This round is lost");
        prompt.text = standing;
        prompt.sprite = isWon ? "trophy" : "";
    } else if (state.isHoleOver()) {
        prompt.title = GolfWords::holeResult(state.round->hole, state.score());
    }
    return prompt;
}

/// It is short, since the map comes next.
Prompt promptForCourse(const State& state)
{
    if (!state.isOver()) {
        const int over = state.score() - state.course()->holes[state.round->hole].par;
        const QString thisHole = GolfResult::tr("This hole: %1").arg(GolfWords::againstPar(over));
        const QString soFar =
            GolfResult::tr("So far: %1").arg(GolfWords::againstPar(state.overPar()));
        return {GolfWords::holeResult(state.round->hole, state.score()),
                asSentences({thisHole, state.round->hole > 0 ? soFar : QString()}),
                {}};
    }
    Prompt prompt{
        CourseWords::verdict(state), asSentences(CoursePanels::describeVerdict(state).mid(1)), {}};
    if (const std::optional<Course::Medal> medal = medalOf(state)) {
        prompt.inset = [medal](Stage& stage, const QRect& area) {
            stage.pictureIn(area, stage.theme().sprite(idOf(*medal), Ink::Text, 3));
        };
        prompt.insetSize = {0, 54};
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

void composePrompt(Stage& stage, const QRect& area, const Session& session, const Prompt& prompt)
{
    const Layout layout = TableStyle(session.preferences()).layout(area);
    if (stateOf(session).isWon() || stateOf(session).isGameWon()) {
        const QPoint middle(area.center().x(), area.top() + area.height() * 2 / 5);
        return chrome::prompt(stage, centredOn(middle, layout.result.size()), prompt);
    }
    // The pile stays in view, to show why no card fits.
    constexpr int WordsAndButtons = 74;
    constexpr int Squeeze = 8; // which the buttons can give up, and still hold their words
    QRect place = layout.resultArea(
        2 * chrome::PromptPadding +
        std::max({prompt.insetSize.width(), stage.widthOf(prompt.title, Face::Title),
                  chrome::buttonsWidth(stage, prompt.choices) - Squeeze}));
    place.setTop(
        std::min(place.top(), place.bottom() - WordsAndButtons - prompt.insetSize.height()));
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
    const Layout layout = TableStyle(screen().preferences()).layout(area);
    QList<QPixmap> faces;
    for (const Card card : pileOf(session().game().as<GolfGame>().holeStates()))
        faces.prepend(cardFace(screen().theme(), card, layout.cardSize));
    return std::make_unique<Cascade>(area, layout.pile.topLeft(), faces);
}

Prompt GolfResultLayer::prompt() const
{
    const State& state = stateOf(session());
    Prompt result = state.course() ? promptForCourse(state)
                    : state.round  ? promptForRound(state)
                                   : promptForDeal(state, !session().isWatching());
    if (m_table.message().ink == Ink::Accent && !state.isWon())
        result.text = m_table.message().text; // the table has no place to show it
    return result;
}

void GolfResultLayer::composeResult(Stage& stage, const QRect& area)
{
    Prompt result = prompt();
    result.choices = commands();
    composePrompt(stage, area, session(), news::addedTo(result, stage, area, screen().news()));
}

Commands GolfResultLayer::commands()
{
    const State& state = stateOf(session());
    Commands all;
    if (!session().isWatching() && state.course()) {
        all.append({"map", tr("Scorecard"), {Qt::Key_Return, Qt::Key_S}, [this] {
                        screen().layers().open(new CourseLayer(screen()));
                    }});
        if (state.isOver())
            all << screen().newGameCommand().withLabel(tr("New round"));
    } else if (!session().isWatching() && !state.isOver()) {
        all.append({"next", tr("Next hole"), {Qt::Key_Return}, [this] {
                        session().play(Move::nextHole());
                    }});
    } else if (!session().isWatching()) {
        all << screen().newGameCommand().withLabel(state.round ? tr("New round") : tr("New game"));
        if (!state.round)
            all << screen().restartCommand().withLabel(tr("Same cards"));
    }
    if (const Command coach = screen().coachCommand(); coach.isEnabled)
        all << coach;
    return asButtons(all);
}

QStringList GolfResultLayer::description() const
{
    const State& state = stateOf(session());
    return prompt().description() << GolfWords::result(state.score()) << m_table.description();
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
    composePrompt(stage, area, session(), scorecard);
}

Commands GolfScorecardLayer::commands()
{
    return {StandardCommands::close().withAction([this] { close(); })};
}

QStringList GolfScorecardLayer::description() const
{
    const State& state = stateOf(session());
    return promptForRound(state).description() + Scorecard::of(state).description();
}

} // namespace parlour::golf
