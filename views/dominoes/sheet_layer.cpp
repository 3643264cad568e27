// SPDX-License-Identifier: MIT
#include "views/dominoes/sheet_layer.h"

#include "views/shell/standard_commands.h"

namespace parlour::dominoes {

Sheet SheetLayer::sheet() const
{
    const DominoesWords words(m_view);
    return m_subject == Subject::Scores
               ? Sheet::ofScores(m_view, words, screen().table().dealName(), m_tally())
               : Sheet::ofMoves(m_view, words);
}

void SheetLayer::compose(Stage& stage, const QRect& area)
{
    const Sheet shown = sheet();
    m_area = area;
    m_pagesBack = std::min(m_pagesBack, shown.pageCount(area) - 1);
    Commands buttons = commands();
    buttons.removeIf([](const Command& command) { return command.label.isEmpty(); });
    shown.compose(stage, area, m_pagesBack, buttons);
}

Commands SheetLayer::commands()
{
    Command leave = StandardCommands::close().withAction([this] { close(); });
    leave.keys << keyFor(m_subject);
    if (session().isWatching())
        leave.keys << Qt::Key_Return; // which would otherwise take the game over

    Commands turns;
    if (m_pagesBack + 1 < sheet().pageCount(m_area))
        turns.append({"earlier", tr("Earlier"), {Qt::Key_PageUp}, [this] { ++m_pagesBack; }});
    if (m_pagesBack > 0)
        turns.append({"later", tr("Later"), {Qt::Key_PageDown}, [this] { --m_pagesBack; }});
    const auto showMoves = [this] {
        m_subject = Subject::Moves;
        m_pagesBack = 0;
    };
    const Command moves{.id = "moves", .keys = {keyFor(Subject::Moves)}, .action = showMoves};
    return Commands{leave, moves} + asButtons(turns);
}

} // namespace parlour::dominoes
