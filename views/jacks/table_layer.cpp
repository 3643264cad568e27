// SPDX-License-Identifier: MIT
#include "views/jacks/table_layer.h"

#include "views/jacks/panels.h"
#include "views/jacks/prompt_layers.h"
#include "views/jacks/room.h"
#include "views/jacks/words.h"

namespace parlour::jacks {

JacksTableLayer::JacksTableLayer(GameScreen& screen)
    : TableLayer(screen), m_game(session().game().as<JacksGame>()), m_flight(session()),
      m_effects(session(), m_flight, screen.animator()),
      m_narrator(m_game, screen.preferences(), m_flight.isStepwise()), m_par(state().parRoute())
{
    screen.layers().open(new JacksPromptLayer(*this));
    screen.layers().open(new JacksResultLayer(screen));
    connect(&m_narrator, &JacksNarrator::sounded, &screen, &Screen::playCue);
    connect(&m_narrator, &JacksNarrator::spoken, &screen, &Screen::speak);
    connect(&m_game, &JacksGame::happened, this, &JacksTableLayer::follow);
    connect(&m_game, &Game::jumped, this, [this] { m_par = state().parRoute(); });
    connect(&m_flight, &Flight::advanced, this, [this, &screen] {
        m_narrator.followBall(m_flight.shownTime());
        screen.refresh();
    });
}

void JacksTableLayer::follow(Event event)
{
    m_showsParRoute = false;
    if (event == Event::Caught || event == Event::Missed)
        screen().targets().forgetFocus();
    if (state().phase == Phase::Thrown) {
        m_par = state().parRoute();
        screen().speak(asSentences(description()));
    }
}

bool JacksTableLayer::isBallLanding() const
{
    constexpr double WorthSeeing = 0.7;
    return m_effects.progress(Effect::Landing).value_or(1) < WorthSeeing;
}

QStringList JacksTableLayer::facts() const
{
    const bool showsBest =
        !screen().bestScores().isEmpty() && !session().isWatching() && !m_game.header().practice;
    return JacksWords(m_game, screen().theme().font(Face::Text))
        .standing(showsBest ? std::optional(screen().bestScores().first().points) : std::nullopt);
}

QStringList JacksTableLayer::description() const
{
    const JacksWords words(m_game);
    if (state().phase == Phase::Ready || m_game.isOver())
        return QStringList{words.headline(), words.explanation(), words.ownScore()} + facts();
    QStringList phrases;
    if (state().outcome)
        phrases << words.headline();
    if (!isInFlight())
        phrases << JacksWords::task(state()) << JacksWords::par(parSteps());
    else if (m_flight.isStepwise())
        phrases << JacksWords::holding(state()) << JacksWords::stepsLeft(state());
    else
        phrases << JacksWords::holding(state());
    return phrases + JacksWords::floor(state());
}

void JacksTableLayer::composeTable(Stage& stage, const QRect& area)
{
    const Layout& layout = m_layout.emplace(area);
    const Moment now{m_flight.shownTime(),
                     m_flight.isRunning() ? m_flight.shownHand() : state().hand, m_effects,
                     m_showsParRoute ? std::optional(m_par) : std::nullopt, m_input.preview()};
    Room room(stage, layout, m_game, now);
    room.composeBackground();
    composeLadder(stage, layout, m_showsParRoute ? m_game.flight().front() : state());
    composeHolding(stage, layout, state());
    composeNotices(stage, layout);
    room.composePieces();
    if (m_flight.isRunning() && m_flight.isStepwise())
        composeStepTargets(stage, layout);
}

void JacksTableLayer::composeNotices(Stage& stage, const Layout& layout) const
{
    if (m_showsParRoute) {
        composeLegend(stage, layout, parSteps(), state().steps);
        return;
    }
    if (m_game.setup().hasPoints()) {
        const JacksWords words(m_game, stage.theme().font(Face::Text));
        stage.counter("score-" + QString::number(state().turn), layout.score,
                      {.value = state().player().score,
                       .text = [&](int points) { return words.score(state().turn, points); }},
                      {Ink::Accent, Qt::AlignHCenter, Face::Title});
    }
    if (state().phase == Phase::Thrown)
        composePlan(stage, layout, JacksWords::task(state()), JacksWords::par(parSteps()));
}

void JacksTableLayer::composeStepTargets(Stage& stage, const Layout& layout)
{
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
                             .detail = state().hasJackAt(cell)          ? JacksWords::jackName()
                                       : cell == state().thrown.landing ? JacksWords::ringName()
                                                                        : QString()});
    }
}

QList<TableLayer::Tip> JacksTableLayer::tips(const QRect& area) const
{
    if (state().phase != Phase::Thrown)
        return {};
    const QRect place = Layout(area).tip;
    return {{"steering", JacksWords::steeringTip(m_flight.isStepwise()), place, Qt::TopEdge},
            {"diagonal", JacksWords::diagonalTip(), place, Qt::TopEdge}};
}

Commands JacksTableLayer::commands()
{
    const int level = state().isMissed() ? m_game.flight().front().level() : state().level();
    Commands all = flightCommands();
    all << parRouteCommand();
    all.append({.id = "practise",
                .action = [this, level] { practise(level); },
                .menuItem = {tr("P&ractise This Level")}});
    all << scoresCommand();
    if (session().isWatching())
        return all;
    return all << screen().newGameCommand().withLabel(tr("New game"))
               << screen()
                      .setUpCommand()
                      .keyedIf(!isInFlight())
                      .withHelp(
                          tr("Choose the game, the pace and the players, or practise a level"));
}

Commands JacksTableLayer::flightCommands()
{
    const bool canPlay = session().isHumansTurn();
    const bool isPuzzle = canPlay && m_flight.isStepwise();
    return {
        {.id = "steer",
         .label = tr("Move"),
         .isEnabled = canPlay && isInFlight(),
         .help = {tr("Tap for one step, or hold to keep going. Two keys at once move diagonally"),
                  tr("Arrows, WASD")},
         .cap = arrowsName()},
        {.id = "keypad", .help = {tr("Move in eight directions"), tr("Keypad")}},
        fireCommand(),
        {.id = "pause",
         .label = tr("Pause"),
         .keys = {Qt::Key_P},
         .action = [this] { interrupt(); },
         .isEnabled = canPlay && m_flight.isRunning() && !isPuzzle,
         .help = {tr("Pause")}},
        // Not on the fire key, so that one press too many after the bounce ends no puzzle.
        {.id = "give-up",
         .label = tr("Give up"),
         .keys = {Qt::Key_G},
         .action = [this] { fire(); },
         .isEnabled = isPuzzle && m_flight.isRunning(),
         .help = {tr("At the Puzzle pace, give up this try")}},
        {.id = "where",
         .label = tr("Describe"),
         .keys = {Qt::Key_L},
         .action = [this] { screen().describe(); },
         .isEnabled = isPuzzle && state().phase != Phase::Ready,
         .help = {tr("At the Puzzle pace, say where the jacks lie")}}};
}

Command JacksTableLayer::fireCommand()
{
    Command command{.id = "fire",
                    .label = session().isPaused()            ? tr("Go on")
                             : state().phase == Phase::Ready ? tr("Throw")
                                                             : tr("Bounce"),
                    .keys = {Qt::Key_Space, Qt::Key_0},
                    .action = [this] { fire(); },
                    .isEnabled = session().isHumansTurn() && !m_flight.isRunning(),
                    .help = {tr("Throw the jacks, then bounce the ball"), tr("Space, Enter")}};
    if (!state().isMissed() || m_showsParRoute)
        command.keys << Qt::Key_Return; // otherwise it presses whichever button has the focus
    if (session().isPaused())
        command.keys << Qt::Key_P;
    return command;
}

Command JacksTableLayer::parRouteCommand()
{
    return {.id = "review",
            .label = tr("Show route"),
            .keys = {Qt::Key_H},
            .action = [this] { showParRoute(); },
            .isEnabled = state().isMissed() && !session().isWatching(),
            .help = {tr("After a miss, show the shortest route")},
            .menuItem = {tr("S&how the Shortest Route")}};
}

Command JacksTableLayer::scoresCommand()
{
    const auto show = [this] {
        interrupt();
        screen().layers().closePanels();
        screen().layers().open(new JacksScoresLayer(screen()));
    };
    const Command command{.id = "scores",
                          .label = tr("Scores"),
                          .keys = {Qt::Key_S},
                          .action = show,
                          .isEnabled = session().isHumansTurn() && m_game.setup().hasPoints(),
                          .help = {tr("Show the best scores, before a throw (not after a miss)")},
                          .menuItem = {tr("&Best Scores")}};
    // At other times S steers.
    return command.keyedIf(state().phase == Phase::Ready && !state().isMissed());
}

void JacksTableLayer::fire()
{
    if (session().isPaused())
        session().setPaused(false);
    else
        session().play(state().plainMove());
}

void JacksTableLayer::showParRoute()
{
    screen().layers().closePanels();
    m_showsParRoute = true;
    m_effects.startGhost(parSteps());
    screen().speak(asSentences({JacksWords::par(parSteps()), JacksWords::directions(m_par)}));
}

void JacksTableLayer::practise(int level)
{
    const Record record{.game = m_game.header().game, .deal = DealNumber::random()};
    emit screen().startRequested(m_game.setup().forPractice(level).appliedTo(record), Mode::Play);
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
        !(m_layout->wall | m_layout->skirting).contains(point))
        return false;

    if (!m_input.click(point, *m_layout) && !m_flight.isRunning())
        fire();
    screen().refresh();
    return true;
}

} // namespace parlour::jacks
