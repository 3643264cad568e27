// SPDX-License-Identifier: MIT
#include "views/jacks/table_layer.h"

#include "views/jacks/panels.h"
#include "views/jacks/prompt_layers.h"
#include "views/jacks/room.h"
#include "views/jacks/words.h"

namespace parlour::jacks {

JacksTableLayer::JacksTableLayer(GameScreen& screen)
    : TableLayer(screen), m_game(session().game().as<JacksGame>()), m_flight(session()),
      m_effects(session()), m_narrator(m_game, screen.preferences(), m_flight.isStepwise()),
      m_par(state().parRoute())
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
    connect(&m_effects, &EffectsPlayer::advanced, this, [this, &screen] {
        if (!m_flight.isMoving()) // one picture a frame is enough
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
        return QStringList{words.headline(), words.explanation()} + facts();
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
                     m_flight.isRunning() ? m_flight.shownHand() : state().hand,
                     m_effects.effects(), m_showsParRoute ? std::optional(m_par) : std::nullopt,
                     m_input.preview()};
    Room room(stage, layout, m_game, now);
    room.composeBackground();
    composeLadder(stage, layout, m_showsParRoute ? m_game.flight().front() : state());
    composeHolding(stage, layout, state());
    if (state().phase == Phase::Thrown)
        composePlan(stage, layout);
    if (m_showsParRoute)
        composeLegend(stage, layout, parSteps(), state().steps);
    room.composePieces();
    if (m_flight.isRunning() && m_flight.isStepwise())
        composeStepTargets(stage, layout);
}

void JacksTableLayer::composePlan(Stage& stage, const Layout& layout) const
{
    const int earned = state().award.total();
    const QString heading = earned > 0              ? QString("+%L1").arg(earned)
                            : state().seatCount > 1 ? m_game.setup().nameOf(state().turn)
                            : state().outcome       ? JacksWords(m_game).headline()
                                                    : QString();
    composeNotice(stage, layout, heading, JacksWords::task(state()), JacksWords::par(parSteps()));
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
    // Above the panels or, on a low wall, below their headings.
    const Layout layout(area);
    const bool isHigh = layout.notice.top() - layout.wall.top() >= 2 * chrome::LineHeight;
    return {{"steering", JacksWords::steeringTip(m_flight.isStepwise()),
             layout.wall.adjusted(4, 0, -4, 0), isHigh ? Qt::TopEdge : Qt::BottomEdge}};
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
                      .withHelp(tr("Choose the pace, the players or practice"));
}

Commands JacksTableLayer::flightCommands()
{
    const bool canPlay = session().isHumansTurn();
    const bool isPuzzle = canPlay && m_flight.isStepwise();
    return {{.id = "steer",
             .label = tr("Move"),
             .isEnabled = canPlay && isInFlight(),
             .help = {tr("Tap for one cell, hold to run; two at once for a diagonal"),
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
             .help = {tr("In Puzzle, give up the bounce")}},
            {.id = "where",
             .label = tr("Where?"),
             .keys = {Qt::Key_L},
             .action = [this] { screen().describe(); },
             .isEnabled = isPuzzle && state().phase != Phase::Ready,
             .help = {tr("In Puzzle, say where the jacks lie")}}};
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
                    .help = {tr("Throw, then bounce"), tr("Space, Enter")}};
    if (!state().isMissed() || m_showsParRoute)
        command.keys << Qt::Key_Return; // otherwise it presses whichever button has the focus
    if (session().isPaused())
        command.keys << Qt::Key_P;
    return command;
}

Command JacksTableLayer::parRouteCommand()
{
    return {.id = "review",
            .label = tr("Show me"),
            .keys = {Qt::Key_H},
            .action = [this] { showParRoute(); },
            .isEnabled = state().isMissed() && !session().isWatching(),
            .help = {tr("After a miss, show the par route")},
            .menuItem = {tr("S&how the Par Route")}};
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
                          .help = {tr("Before a throw, except after a miss, show the best scores")},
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

    const bool wasRunning = m_flight.isRunning();
    if (!wasRunning)
        fire();
    // In Puzzle every step counts, so the click that bounces the ball does no more.
    if (m_flight.isRunning() && m_layout->floor.contains(point) &&
        (wasRunning || !m_flight.isStepwise()))
        m_input.click(m_layout->cellAt(point));
    return true;
}

} // namespace parlour::jacks
