// SPDX-License-Identifier: MIT
#include "views/table/playback.h"

#include "model/core/analyst.h"
#include "views/shell/chrome.h"
#include "views/shell/standard_commands.h"
#include "views/style/shapes.h"
#include "views/table/game_ui.h"

namespace parlour {

using Request = GameScreen::Request;

std::function<void()> Playback::requesting(Request request) const
{
    return [&screen = m_screen, request] { screen.request(request); };
}

Commands Playback::commands() const
{
    if (!m_session.isWatching() || m_session.isReview())
        return {};
    const QString pause = m_session.isAtEndOfReplay() ? tr("Again")
                          : m_session.isPaused()      ? tr("Resume")
                                                      : tr("Pause");
    Commands all = {
        {"pause",
         pause,
         {Qt::Key_P, Qt::Key_Space},
         [&session = m_session] { session.togglePause(); }},
        {"speed", tr("Speed ×%L1").arg(m_session.speed()), {Qt::Key_S}, [&session = m_session] {
             session.chooseNextSpeed();
         }}};
    if (m_session.mode() == Mode::Replay)
        return all + replayCommands();
    return all << StandardCommands::newGame()
                      .withLabel(tr("Next game"))
                      .withAction(requesting(Request::NewGame))
               << Command{"play", tr("Play"), {Qt::Key_Return}, requesting(Request::Play)};
}

Commands Playback::replayCommands() const
{
    const Game& game = m_session.game();
    const auto step = [this](int moves) {
        return [&session = m_session, moves] { session.seek(session.game().position() + moves); };
    };
    return {StandardCommands::stepBack().withAction(step(-1)),
            StandardCommands::stepForward().withAction(step(1)),
            StandardCommands::toFirstMove().withAction(step(-game.length())),
            StandardCommands::toLastMove().withAction(step(game.length())),
            {"take-over",
             game.hasNextMove() ? tr("Play from here") : tr("Continue"),
             {Qt::Key_Return},
             requesting(Request::TakeOver),
             !game.isOver()},
            {"leave", tr("Close"), {Qt::Key_Escape}, requesting(Request::Back)}};
}

void Playback::composeScrubber(Stage& stage, QRect room) const
{
    const int position = m_session.game().position();
    const int length = m_session.game().length();
    const auto count = [length](int move) { return tr("Move %1 of %2").arg(move).arg(length); };
    takeRight(room, 10); // apart from the deal and the date
    // As wide as it will ever be, so that the slider keeps still.
    const QRect words = takeRight(room, stage.widthOf(count(length))).adjusted(0, 1, 0, 0);
    stage.label(words, count(position), {Ink::Text, Qt::AlignRight});
    QList<int> starts;
    if (const Analyst* analyst = m_screen.ui().kind().analyst()) {
        for (const Passage& passage : analyst->passages(m_session.game()).sliced(1))
            starts << passage.start;
    }
    chrome::slider(stage, room, {count(position), position, length, starts},
                   [&session = m_session](int chosen) { session.seek(chosen); });
}

} // namespace parlour
