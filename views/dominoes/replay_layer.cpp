// SPDX-License-Identifier: MIT
#include "views/dominoes/replay_layer.h"

#include "views/style/shapes.h"

namespace parlour::dominoes {

void DominoesReplayLayer::compose(Stage& stage, const QRect& area)
{
    if (!m_view.canOpenHands())
        return;
    // The key still works when there is no room to show it.
    const QRect corner = m_table.layoutIn(area).bottomRight;
    chrome::keyBar(
        stage, corner.isEmpty() ? corner : centredIn(corner, {corner.width(), corner.height() / 2}),
        {openHandsCommand()});
}

Commands DominoesReplayLayer::commands()
{
    Commands all = {openHandsCommand()};
    for (const Command& command : playAgainCommands(screen(), m_view))
        all << command.menuOnly();
    return all;
}

Command DominoesReplayLayer::openHandsCommand()
{
    const bool areOpen = m_view.areHandsOpen();
    return {.id = "open-hands",
            .label = areOpen ? tr("Hide hands") : tr("Show hands"),
            .keys = {Qt::Key_O},
            .action = [this, areOpen] { m_view.setHandsOpen(!areOpen); },
            .isEnabled = m_view.canOpenHands(),
            .help = {tr("In a replay, show or hide every hand")},
            .menuItem = {.text = tr("Show All Hands in a Repla&y"), .isChecked = areOpen},
            .place = Command::Place::Button};
}

Commands DominoesReplayLayer::playAgainCommands(GameScreen& screen, const Viewpoint& view)
{
    const auto movedOnBy = [&](int seats) {
        return [&screen, &view, seats] {
            emit screen.startRequested(view.dealtAgain(seats), Mode::Play);
        };
    };
    // Only once it is over: the other side's tiles may be another human's.
    return asButtons({{.id = "again",
                       .label = tr("Play it"),
                       .keys = {Qt::Key_R},
                       .action = movedOnBy(0),
                       .isEnabled = view.isRecordComplete(),
                       .menuItem = {tr("Play This Deal &Again")}},
                      {.id = "other-side",
                       .label = tr("Other side"),
                       .keys = {Qt::Key_T},
                       .action = movedOnBy(1),
                       .isEnabled = view.isRecordComplete(),
                       .menuItem = {tr("Play from the O&ther Side")}}});
}

} // namespace parlour::dominoes
