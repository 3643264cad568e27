// SPDX-License-Identifier: MIT
#include "views/dominoes/panels/reminders.h"

#include "views/dominoes/furniture.h"
#include "views/style/shapes.h"

namespace parlour::dominoes::reminders {
namespace {

struct ReminderText {
    Q_DECLARE_TR_FUNCTIONS(ReminderText)
};

/// Of two ends, which are 6-6 and 4-4; no higher total scores.
constexpr int HighestScoringTotal = 20;

} // namespace

void pointsChart(Stage& stage, const QRect& box, const Variant& variant, int total)
{
    constexpr int Rows = 3;
    furniture::plate(stage, box);
    const QRect inside = box.adjusted(2, 2, -2, -2);
    const QSize size(inside.width() / Rows, inside.height() / Rows);
    QStringList spoken;
    for (int each = 1; each <= HighestScoringTotal; ++each) {
        const int points = variant.pointsFor(each);
        if (points == 0)
            continue;
        const int index = int(spoken.size());
        const QRect cell(inside.topLeft() +
                             QPoint(index / Rows * size.width(), index % Rows * size.height()),
                         size);
        const bool isNow = each == total;
        if (isNow)
            stage.panel(cell, Ink::Accent, 1);
        stage.decoration(cell.adjusted(0, 0, -2, 0), [&](Stage& same, const QRect& area) {
            same.label(area, QString("%1: +%2").arg(each).arg(points),
                       {isNow ? Ink::OnAccent : Ink::Dim, Qt::AlignRight});
        });
        spoken << ReminderText::tr("Ends of %1 score %2").arg(each).arg(points);
    }
    stage.describe("points-chart", box, ReminderText::tr("What the ends score"),
                   asSentences(spoken));
}

void counterClockwise(Stage& stage, const QRect& box)
{
    furniture::plate(stage, box);
    const QPixmap arrow = stage.theme().sprite("counter-clockwise", Ink::Dim);
    const QString words = ReminderText::tr("Play goes to the right");
    QRect rest = box.adjusted(4, 1, -3, -1);
    stage.pictureIn(takeLeft(rest, arrow.width()), arrow);
    takeLeft(rest, 3);
    stage.paragraph(rest, words, {Ink::Dim, Qt::AlignHCenter});
}

} // namespace parlour::dominoes::reminders
