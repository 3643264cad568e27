// SPDX-License-Identifier: MIT
#include "views/dominoes/replay_layer.h"

#include "views/style/shapes.h"

namespace parlour::dominoes {

void DominoesReplayLayer::compose(Stage& stage, const QRect& area)
{
    if (!m_view.canOpenHands())
        return;
    // The keys still work when there is no room to show them.
    const QRect corner = m_table.layoutIn(area).bottomRight;
    QRect rest = corner;
    for (const Command& command : reviewCommands())
        chrome::keyBar(stage, corner.isEmpty() ? corner : takeTop(rest, corner.height() / 2),
                       {command});
}

Commands DominoesReplayLayer::commands()
{
    Commands all = reviewCommands();
    for (const Command& command : playAgainCommands(screen(), m_view))
        all << command.menuOnly();
    return all;
}

Commands DominoesReplayLayer::reviewCommands()
{
    const bool areOpen = m_view.areHandsOpen();
    return asButtons(
        {{.id = "open-hands",
          .label = areOpen ? tr("Hide hands") : tr("Show hands"),
          .keys = {Qt::Key_O},
          .action = [this, areOpen] { m_view.setHandsOpen(!areOpen); },
          .isEnabled = m_view.canOpenHands(),
          .help = {tr("In a replay, show or hide every hand")},
          .menuItem = {.text = tr("Show All Hands in a Repla&y"), .isChecked = areOpen}},
         {.id = "next-remark",
          .label = tr("Next remark"),
          .keys = {Qt::Key_X},
          .action = [this] { goToNextRemark(); },
          .isEnabled = m_view.canOpenHands(),
          .help = {tr("In a replay, go to Expert's next remark")},
          .menuItem = {tr("E&xpert's Next Remark")}}});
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

void DominoesReplayLayer::goToNextRemark()
{
    if (!m_view.goToNextRemark()) {
        m_table.showMessage(m_view.isReviewing() ? tr("Expert is still looking")
                                                 : tr("Expert has no more remarks"),
                            Ink::Accent);
    }
}

} // namespace parlour::dominoes
