// SPDX-License-Identifier: MIT
#include "views/jacks/table_commands.h"

#include "views/jacks/prompt_layers.h"

namespace parlour::jacks {

JacksCommands::JacksCommands(JacksTableLayer& table)
    : m_table(table), m_screen(table.screen()), m_session(table.session()),
      m_state(table.game().state())
{
}

Commands JacksCommands::all() const
{
    if (m_session.isReview())
        return m_session.isWatching() ? Commands() : moving();
    Commands all = moving();
    if (m_table.showsParRoute())
        all.prepend(fire().withPlace(Command::Place::Button));
    all.append({.id = "pause",
                .label = tr("Pause"),
                .keys = {Qt::Key_P},
                .action = [&table = m_table] { table.interrupt(); },
                .isEnabled = m_table.flight().isAgainstClock(),
                .help = {tr("Pause")}});
    all << puzzle() << parRoute() << practise() << scores();
    if (m_session.isWatching())
        return all;
    return all << m_screen.newGameCommand()
               << m_screen.setUpCommand()
                      .keyedIf(m_state.phase != Phase::InFlight)
                      .withHelp(
                          tr("Choose the game, the pace and the players, or practise a level"));
}

Commands JacksCommands::moving() const
{
    const bool isFlying = m_session.isHumansTurn() && m_state.phase == Phase::InFlight;
    const bool isLooking = m_session.isHumansTurn() && m_state.phase == Phase::Thrown;
    Commands all = {
        {.id = "steer",
         .label = tr("Move"),
         .isEnabled = isFlying,
         .help = {tr("Tap for one step, or hold to keep going. Two keys at once move diagonally"),
                  tr("Arrows, WASD")},
         .cap = arrowsName()},
        {.id = "keypad", .help = {tr("Move in eight directions"), tr("Keypad")}},
        fire(),
        {.id = "add-stop",
         .label = tr("Add a stop"),
         .isEnabled = (isFlying || isLooking) && !m_session.isPaused(),
         .cap = tr("Click")}};
    // The blackboard has a button for it, and the second is for the pad's menu.
    if (m_state.rules == RuleSet::Fancies)
        all << asButtons({lowBounce()}) << lowBounce();
    return all;
}

Commands JacksCommands::puzzle() const
{
    const bool isPuzzle = m_session.isHumansTurn() && m_table.flight().isStepwise();
    Commands all = {
        // Not on the fire key, so that one press too many after the bounce ends no puzzle.
        {.id = "give-up",
         .label = tr("Give up"),
         .keys = {Qt::Key_G},
         .action = [&table = m_table] { table.fire(); },
         .isEnabled = isPuzzle && m_table.flight().isRunning(),
         .help = {tr("At the Puzzle pace, give up this try")}},
        {.id = "where",
         .label = tr("Describe"),
         .keys = {Qt::Key_L},
         .action = [&screen = m_screen] { screen.describe(); },
         .isEnabled = isPuzzle && m_state.phase != Phase::Ready,
         .help = {tr("At the Puzzle pace, say where the jacks lie")},
         .place = Command::Place::BarEnd}};
    if (m_state.pace == Pace::Puzzle && !m_session.isWatching()) {
        all << m_screen.undoCommand()
                   .withPlace(Command::Place::Pinned)
                   .withHelp(tr("At the Puzzle pace, take back a step"))
            << m_screen.redoCommand().withPlace(Command::Place::Pinned);
    }
    return all;
}

Command JacksCommands::fire() const
{
    const bool isReady = m_state.phase == Phase::Ready;
    Command command{.id = "fire",
                    .label = m_session.isPaused() || (isReady && m_state.keptFloors[m_state.turn])
                                 ? tr("Go on")
                             : isReady ? tr("Throw")
                                       : tr("Bounce"),
                    .keys = {Qt::Key_Space, Qt::Key_0},
                    .action = [&table = m_table] { table.fire(); },
                    .isEnabled = m_table.isPaused() ||
                                 (m_session.isHumansTurn() && !m_table.flight().isRunning()),
                    .help = {tr("Throw the jacks, then bounce the ball"), tr("Space, Enter")}};
    if (!m_state.isMissed() || m_table.showsParRoute())
        command.keys << Qt::Key_Return; // otherwise it presses whichever button has the focus
    if (m_session.isPaused())
        command.keys << Qt::Key_P;
    return command;
}

Command JacksCommands::lowBounce() const
{
    // A pad's shoulder buttons send Tab, which has no focus to move while the ball waits.
    return {.id = "low-bounce",
            .label = tr("Low bounce ×2"),
            .keys = {Qt::Key_B, Qt::Key_Tab, Qt::Key_Backtab},
            .action =
                [&session = m_session] {
                    session.setPaused(false);
                    session.play(Move::lowBounce());
                },
            .isEnabled = m_session.isHumansTurn() && !m_state.check(Move::lowBounce()),
            .help = {tr("Bounce the ball low: less time, for double points"), tr("B, Tab")}};
}

Command JacksCommands::parRoute() const
{
    return {.id = "review",
            .label = tr("Show route"),
            .keys = {Qt::Key_H},
            .action = [&table = m_table] { table.showParRoute(); },
            .isEnabled = m_state.isMissed() && m_session.isHumansTurn() &&
                         m_table.game().isHumanSeat(m_state.floorSeat),
            .help = {tr("After a miss, show the shortest route")},
            .menuItem = {tr("S&how the Shortest Route")}};
}

Command JacksCommands::practise() const
{
    const JacksGame& game = m_table.game();
    const int level = m_state.isMissed() ? game.flight().front().level() : m_state.level();
    const auto start = [&screen = m_screen, &game, level] {
        const Record record{.game = game.header().game, .deal = DealNumber::random()};
        emit screen.startRequested(game.setup().forPractice(level).appliedTo(record), Mode::Play);
    };
    return {.id = "practise", .action = start, .menuItem = {tr("P&ractise This Level")}};
}

Command JacksCommands::scores() const
{
    const auto show = [&table = m_table, &screen = m_screen] {
        table.interrupt();
        screen.layers().closePanels();
        screen.layers().open(new JacksScoresLayer(screen));
    };
    const Command command{.id = "scores",
                          .label = tr("Scores"),
                          .keys = {Qt::Key_S},
                          .action = show,
                          .isEnabled =
                              m_session.isHumansTurn() && m_table.game().setup().hasPoints(),
                          .help = {tr("Show the best scores, before a throw (not after a miss)")},
                          .menuItem = {tr("&Best Scores")}};
    // At other times S steers.
    return command.keyedIf(m_state.phase == Phase::Ready && !m_state.isMissed());
}

} // namespace parlour::jacks
