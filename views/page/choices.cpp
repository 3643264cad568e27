// SPDX-License-Identifier: MIT
#include "views/page/choices.h"

#include "views/style/shapes.h"

namespace parlour::choices {

Ink chip(Stage& stage, const QRect& area, bool isChosen)
{
    if (isChosen)
        stage.panel(grown(area, 1), Ink::Accent);
    stage.panel(area, isChosen ? Ink::Paper : Ink::Panel, 1);
    return isChosen ? Ink::Pip : Ink::Text;
}

QRect turner(Stage& stage, const QRect& area, const QString& words, bool isChosen)
{
    constexpr int ArrowWidth = 11;
    const Ink ink = chip(stage, area, isChosen);
    QRect rest = area;
    const QRect back = takeLeft(rest, ArrowWidth);
    const QRect forward = takeRight(rest, ArrowWidth);
    stage.label(rest, words, {ink, Qt::AlignHCenter});
    stage.decoration(area, [&](Stage&, const QRect&) {
        const TextStyle style{isChosen ? ink : Ink::Accent, Qt::AlignHCenter};
        stage.label(back, "←", style);
        stage.label(forward, "→", style);
    });
    return back.adjusted(0, 0, ArrowWidth, 0);
}

QList<QRect> tabPlaces(QRect row, int count)
{
    const int width = std::min(110, row.width() / count);
    QList<QRect> places;
    while (places.size() < count)
        places << takeLeft(row, width).adjusted(0, 0, -2, 0);
    return places;
}

void tab(Stage& stage, QRect area, const QString& title, bool isChosen, Ink ground)
{
    takeTop(area, isChosen ? 0 : 2);
    stage.panel(area, isChosen ? ground : Ink::Raised, 3);
    if (isChosen) {
        stage.fill(area.adjusted(0, area.height() - 3, 0, 0), ground);
        stage.fill({area.left() + 3, area.top(), area.width() - 6, 1}, Ink::Accent);
    }
    area.adjust(2, 1, -2, 0);
    const Ink chosen = ground == Ink::Table ? Ink::TableText : Ink::Text;
    const bool isLarge = isChosen && stage.widthOf(title, Face::Title) <= area.width();
    stage.label(
        area, title,
        {isChosen ? chosen : Ink::Dim, Qt::AlignHCenter, isLarge ? Face::Title : Face::Text});
}

} // namespace parlour::choices
