// SPDX-License-Identifier: MIT
#include "views/table/news.h"

#include "views/style/shapes.h"

namespace parlour::news {
namespace {

constexpr QMargins AroundNewsPanel(0, 2, 0, 2);
constexpr QMargins AroundNewsWords(4, 1, 4, 1);

/// Up to two have a line each. More run on, so that the box stays low.
QStringList rowsOfNews(const Stage& stage, const QStringList& lines, int width)
{
    const PixelFont& font = stage.theme().font(Face::Text);
    const int room = width - AroundNewsWords.left() - AroundNewsWords.right();
    QStringList rows;
    for (const QString& line : lines) {
        if (lines.size() > 2 && !rows.isEmpty() && font.width(rows.last() + u' ' + line) <= room)
            rows.last() += u' ' + line;
        else
            rows += font.wrapped(line, room);
    }
    return rows;
}

} // namespace

int height(const Stage& stage, const QStringList& lines, int width)
{
    const QSize words(0, int(rowsOfNews(stage, lines, width).size()) * chrome::LineHeight);
    return lines.isEmpty() ? 0 : words.grownBy(AroundNewsWords + AroundNewsPanel).height();
}

void compose(Stage& stage, const QRect& area, const QStringList& lines)
{
    if (lines.isEmpty())
        return;
    stage.panel(area - AroundNewsPanel, Ink::Raised);
    QRect rest = area - AroundNewsPanel - AroundNewsWords;
    for (const QString& row : rowsOfNews(stage, lines, area.width()))
        stage.label(takeTop(rest, chrome::LineHeight), row, {Ink::Accent, Qt::AlignHCenter});
}

chrome::Prompt addedTo(chrome::Prompt prompt, const Stage& stage, const QRect& area,
                       const QStringList& lines)
{
    if (lines.isEmpty())
        return prompt;
    int width = prompt.insetSize.width();
    for (const QString& line : lines.size() > 2 ? QStringList(lines.join(u' ')) : lines)
        width = std::max(width, QSize(stage.widthOf(line), 0).grownBy(AroundNewsWords).width());
    width = std::min(
        {width, std::max(360, prompt.insetSize.width()), area.width() - 2 * chrome::PromptPadding});

    const int ownHeight = prompt.insetSize.height();
    prompt.insetSize = {width, ownHeight + height(stage, lines, width)};
    prompt.inset = [own = prompt.inset, ownHeight, lines](Stage& onStage, QRect room) {
        const QRect ownRoom = takeTop(room, ownHeight);
        if (own)
            own(onStage, ownRoom);
        compose(onStage, room, lines);
    };
    return prompt;
}

} // namespace parlour::news
