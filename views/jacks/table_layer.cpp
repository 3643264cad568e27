// SPDX-License-Identifier: MIT
#include "views/jacks/table_layer.h"

#include "views/jacks/lesson_layer.h"
#include "views/jacks/prompt_layers.h"
#include "views/jacks/scene/board.h"
#include "views/jacks/scene/floor_marks.h"
#include "views/jacks/scene/room.h"
#include "views/jacks/scene/routes.h"
#include "views/jacks/scene/scenery.h"
#include "views/jacks/scene/standings.h"
#include "views/jacks/table_commands.h"
#include "views/jacks/words.h"
#include "views/jacks/words/report.h"

namespace parlour::jacks {

JacksTableLayer::JacksTableLayer(GameScreen& screen)
    : TableLayer(screen), m_game(session().game().as<JacksGame>()), m_flight(session()),
      m_effects(session(), m_flight, screen.animator()),
      m_narrator(m_game, screen.preferences(),
                 state().pace == Pace::Puzzle && (!session().isWatching() || session().isReview()))
{
    followJump();
    screen.layers().open(new JacksPromptLayer(*this));
    screen.layers().open(new JacksResultLayer(screen));
    connect(&m_narrator, &JacksNarrator::sounded, &screen, &Screen::playCue);
    connect(&m_narrator, &JacksNarrator::spoken, &screen, &Screen::speak);
    connect(&m_game, &JacksGame::happened, this, &JacksTableLayer::follow);
    connect(&m_game, &Game::jumped, this, &JacksTableLayer::followJump);
    connect(&m_flight, &Flight::advanced, this, [this, &screen] {
        m_narrator.followBall(m_flight.shownTime());
        screen.refresh();
    });
}

void JacksTableLayer::follow(Event event)
{
    m_showsParRoute = false;
    judgeRoute();
    if (event == Event::Caught || event == Event::Missed) {
        constexpr std::chrono::milliseconds Reflex{300};
        m_landingUntil = session().clock().now() + Reflex;
        screen().targets().forgetFocus();
    }
    if (state().phase == Phase::Thrown) {
        m_par = state().parRoute();
        screen().speak(asSentences(description()));
    }
}

void JacksTableLayer::followJump()
{
    m_showsParRoute = false;
    m_par = state().parRoute();
    judgeRoute();
}

void JacksTableLayer::judgeRoute()
{
    m_canStillCatch =
        state().pace != Pace::Puzzle || state().phase != Phase::InFlight || state().canStillCatch();
}

bool JacksTableLayer::isPaused() const
{
    return session().isPaused() && !session().isWatching();
}

bool JacksTableLayer::hidesJacks() const
{
    const bool isTimed =
        m_flight.lookLeft() || (state().phase == Phase::InFlight && !m_flight.isStepwise());
    return state().rules == RuleSet::Fancies && isTimed && !session().isRunning() &&
           !session().isWatching() && !session().isReview();
}

bool JacksTableLayer::isBetweenThrows() const
{
    return state().phase == Phase::Ready && !m_showsParRoute && !session().isReview();
}

bool JacksTableLayer::isBallLanding() const
{
    return session().clock().now() < m_landingUntil;
}

std::optional<int> JacksTableLayer::scoreToBeat() const
{
    if (screen().bestScores().isEmpty() || session().mode() != Mode::Play ||
        m_game.header().practice)
        return std::nullopt;
    return screen().bestScores().first().points;
}

QStringList JacksTableLayer::facts() const
{
    return JacksReport(m_game).facts();
}

QStringList JacksTableLayer::description() const
{
    const JacksReport report(m_game);
    if (state().phase == Phase::Ready || m_game.isOver()) {
        const std::optional<int> best = scoreToBeat();
        return QStringList{report.headline(), report.explanation()} + report.scores() + facts()
               << (best ? tr("Best score %L1").arg(*best) : QString());
    }
    if (state().phase == Phase::Thrown)
        return report.briefing();
    QStringList phrases = {JacksWords::holding(state())};
    if (m_flight.isStepwise())
        phrases << JacksWords::stepsLeft(state());
    if (!m_canStillCatch)
        phrases << JacksWords::hopeless();
    return phrases + JacksWords::floor(state());
}

Moment JacksTableLayer::moment() const
{
    Moment moment{.effects = m_effects,
                  .now = m_flight.shownTime(),
                  .hand = m_flight.isRunning() ? m_flight.shownHand() : state().hand,
                  .lookLeft = m_flight.lookLeft(),
                  .parSteps = parSteps(),
                  .canStillCatch = m_canStillCatch,
                  .hidesJacks = hidesJacks(),
                  .stops = m_flight.queued().stops,
                  .queue = m_flight.queued().cells,
                  .preview = m_input.preview()};
    if (const std::optional<Coach::Marks> marks = screen().coachMarks())
        moment.comparison = Comparison::of(*marks, state().hand);
    else if (m_showsParRoute)
        moment.comparison = Comparison::withPar(m_game.flight(), m_par);
    return moment;
}

void JacksTableLayer::composeTable(Stage& stage, const QRect& area)
{
    const Layout& layout =
        m_layout.emplace(area, session().isReview() ? Layout::Use::Review : Layout::Use::Play);
    const Moment now = moment();
    composeScenery(stage, layout);
    if (!session().isReview())
        Standings(stage, layout, m_game, m_effects).compose(scoreToBeat());
    composeBoard(stage, layout, now);
    if (!now.comparison) // first, so that it covers no mark's number
        Routes(stage, layout).composeQueue(state().hand, now.queue);
    FloorMarks(stage, layout, state(), now).compose();
    Room(stage, layout, m_game, now).compose();
    if (m_flight.isRunning() && m_flight.isStepwise())
        composeStepTargets(stage, layout);
}

void JacksTableLayer::composeBoard(Stage& stage, const Layout& layout, const Moment& moment)
{
    if (isBetweenThrows())
        return; // JacksPromptLayer has the board
    composeBlackboard(stage, layout.board);
    const Board board(stage, layout, m_game, moment);
    const auto offer = [&](const Command& command) {
        if (command.isEnabled)
            chrome::buttons(stage, layout.holding, {command}, Target::Reach::KeyOrPointer);
        return command.isEnabled;
    };
    if (moment.comparison) {
        board.composeLegend(*moment.comparison);
        if (m_showsParRoute)
            offer(JacksCommands(*this).fire());
        return;
    }
    if (!offer(JacksCommands(*this).lowBounce()))
        board.composeHolding();
    if (!isPaused()) {
        board.composeTask();
        board.composeAdvice(session().isHumansTurn());
    }
}

void JacksTableLayer::composeStepTargets(Stage& stage, const Layout& layout)
{
    const Goal goal = state().goal();
    for (const QPoint step : Steps) {
        const Move move = Move::stepping(state().nextStep, step);
        if (state().check(move))
            continue;
        const Cell cell = state().hand + step;
        stage.targets().add({.id = QString("step%1,%2").arg(step.x()).arg(step.y()),
                             .name = JacksWords::directionName(step),
                             .area = layout.areaOf(cell),
                             .activate =
                                 [this, step] {
                                     m_flight.forgetPointer();
                                     m_flight.step(step);
                                 },
                             .reach = Target::Reach::KeyOrPointer,
                             .detail = state().hasJackAt(cell) ? JacksWords::jackName()
                                       : cell == goal.cell     ? JacksWords::goalName(goal.kind)
                                       : cell == state().thrown.landing ? JacksWords::ringName()
                                                                        : QString()});
    }
}

QList<TableLayer::Tip> JacksTableLayer::tips(const QRect& area) const
{
    if (state().phase != Phase::Thrown || !session().isHumansTurn())
        return {};
    const QRect place = Layout(area).tip;
    return {{"steering", JacksWords::steeringTip(m_flight.isStepwise()), place},
            {"stops", JacksWords::stopsTip(), place},
            {"diagonal", JacksWords::diagonalTip(), place}};
}

Commands JacksTableLayer::commands()
{
    return JacksCommands(*this).all();
}

void JacksTableLayer::fire()
{
    const Trick next = state().runPlace().trick();
    const auto goOn = [this] { session().play(state().plainMove()); };
    if (session().isPaused()) {
        session().setPaused(false);
    } else if (state().rules == RuleSet::Fancies && isBetweenThrows() &&
               JacksLessonLayer::isDue(screen(), next)) {
        screen().layers().open(new JacksLessonLayer(screen(), next, goOn));
    } else {
        goOn();
    }
}

void JacksTableLayer::showParRoute()
{
    screen().layers().closePanels();
    m_showsParRoute = true;
    m_effects.startGhost(parSteps());
    screen().speak(asSentences({JacksWords::par(parSteps()), JacksWords::directions(m_par)}));
}

bool JacksTableLayer::keyPressed(const KeyStroke& stroke)
{
    // Between flights a command's key comes first, and the arrows also choose among the buttons.
    const bool hasButtons = state().phase == Phase::Ready;
    if (!session().isHumansTurn() || (hasButtons && screen().commandList().forKey(stroke.key)) ||
        !m_input.press(stroke))
        return false;
    return !hasButtons || !stroke.arrow() || stroke.isRepeat;
}

void JacksTableLayer::pointerMoved(QPoint point)
{
    const bool counts = m_flight.isStepwise() || screen().sceneRect().toRect().contains(point);
    if (m_layout && counts && session().isHumansTurn() && m_input.pointAt(point, *m_layout))
        screen().refresh();
}

bool JacksTableLayer::pointerPressed(QPoint point, Qt::MouseButton button)
{
    if (!m_layout || !session().isHumansTurn())
        return false;
    if (button == Qt::RightButton)
        session().isPaused() ? fire() : interrupt();
    if (button != Qt::LeftButton || screen().targets().at(point) ||
        !(m_layout->wall | m_layout->ground).contains(point))
        return false;

    if (!m_input.click(point, *m_layout) && !m_flight.isRunning())
        fire();
    screen().refresh();
    return true;
}

} // namespace parlour::jacks
