// SPDX-License-Identifier: MIT
#include "views/dominoes/side_panels.h"

#include "views/dominoes/tile_art.h"
#include "views/shell/chrome.h"
#include "views/style/shapes.h"

#include <QCoreApplication>

namespace parlour::dominoes {
namespace {

struct SideText {
    Q_DECLARE_TR_FUNCTIONS(SideText)
};

/// "12+3", or nothing if only one end counts.
QString termsOf(const Line& line)
{
    QStringList terms;
    for (const End end : line.openEnds()) {
        if (const int count = line.countAt(end); count > 0)
            terms << QString::number(count);
    }
    return terms.size() > 1 ? terms.join(u'+') : QString();
}

} // namespace

void composeBoneyard(Stage& stage, const QRect& box, int tiles, bool isDue)
{
    constexpr QSize Back(7, 13);
    constexpr int Columns = 5;
    stage.panel(box, Ink::Panel);
    if (isDue)
        stage.frame(grown(box, 2), Ink::Accent, 2);
    QRect rest = box.adjusted(0, 1, 0, -1);
    stage.label(takeTop(rest, chrome::LineHeight), SideText::tr("%n left", nullptr, tiles),
                {isDue ? Ink::Accent : Ink::Text, Qt::AlignHCenter});
    const QPoint corner =
        centredIn(rest, {Columns * (Back.width() + 1) - 1, 3 * Back.height()}).topLeft();
    for (int index = 0; index < tiles; ++index) {
        stage.picture(
            corner + QPoint(index % Columns * (Back.width() + 1), index / Columns * Back.height()),
            tileBack(stage.theme(), Back));
    }
}

void composeTotal(Stage& stage, const QRect& box, const Line& line, bool hasScored)
{
    const Ink words = hasScored ? Ink::OnAccent : Ink::Text;
    stage.panel(box, hasScored ? Ink::Accent : Ink::Panel);
    QRect rest = box.adjusted(0, 1, 0, -1);
    stage.label(takeTop(rest, chrome::LineHeight), SideText::tr("Ends"), {words, Qt::AlignHCenter});
    const QString total = QString::number(line.total());
    stage.label(takeTop(rest, 14), hasScored ? u'+' + total : total,
                {hasScored ? Ink::OnAccent : Ink::Accent, Qt::AlignHCenter, Face::Title});
    QString terms = termsOf(line);
    const TextStyle style{hasScored ? Ink::OnAccent : Ink::Dim, Qt::AlignHCenter};
    if (stage.widthOf(terms) > rest.width() - 6) {
        stage.label(takeTop(rest, 11), terms.section(u'+', 0, 1), style);
        terms = u'+' + terms.section(u'+', 2);
    }
    stage.label(rest, terms, style);
}

void composeUnseen(Stage& stage, const QRect& area, TileSet unseen)
{
    QRect rest = centredIn(area, {std::min(area.width(), 126), 54});
    stage.label(takeTop(rest, chrome::LineHeight), SideText::tr("Not yet seen"),
                {Ink::Text, Qt::AlignHCenter});
    const int width = rest.width() / (HighestNumber + 1);
    for (int number = 0; number <= HighestNumber; ++number) {
        QRect column = takeLeft(rest, width);
        const int count = (unseen & TileSet::having(number)).size();
        stage.describe("unseen-" + QString::number(number), column,
                       SideText::tr("%n unseen tile(s) with a %1", nullptr, count).arg(number));
        stage.label(takeBottom(column, chrome::LineHeight), QString::number(number),
                    {Ink::Accent, Qt::AlignHCenter});
        for (int index = 0; index < count; ++index)
            stage.fill(centredIn(takeBottom(column, 4), {width - 6, 3}), Ink::Text);
    }
}

} // namespace parlour::dominoes
