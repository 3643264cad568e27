// SPDX-License-Identifier: MIT
#include "views/table/coach/chance_chart.h"

#include "views/shell/chrome.h"
#include "views/style/percent.h"
#include "views/style/shapes.h"

#include <QPainter>

namespace parlour {
namespace {

int heightOfChance(const QRect& plot, double chance)
{
    return plot.bottom() - qRound(chance * (plot.height() - 1));
}

} // namespace

QPixmap gradeMark(const Theme& theme, Grade grade)
{
    return theme.picture("grade-" + idOf(grade), {9, 9}, [&](QPainter& painter) {
        const bool isFault = grade >= Grade::Inaccuracy;
        const bool isBoxed = grade == Grade::Blunder || !isFault;
        const QColor colour = theme[isFault ? Ink::Warning : Ink::Good];
        fillBox(painter, {0, 0, 9, 9}, isBoxed ? colour : theme[Ink::Bar], 1);
        painter.setPen(isBoxed ? theme[Ink::Bar] : colour);
        if (!isFault) {
            painter.drawPolyline(QPolygon({{1, 4}, {3, 6}, {7, 2}}));
            return;
        }
        const int reach = grade == Grade::Inaccuracy ? 1 : grade == Grade::Mistake ? 3 : 2;
        painter.drawLine(4 - reach, 4 - reach, 4 + reach, 4 + reach);
        painter.drawLine(4 - reach, 4 + reach, 4 + reach, 4 - reach);
    });
}

int ChanceChart::xOf(const QRect& plot, int index) const
{
    return plot.left() + index * (plot.width() - 1) / int(review.decisions.size());
}

void ChanceChart::compose(const QRect& area) const
{
    stage.panel(area, Ink::Bar);
    QRect plot = area.adjusted(4, 2, -7, -1);
    QRect heading = takeTop(plot, chrome::LineHeight);
    if (cursor && *cursor < review.assessments.size()) {
        const Assessment& here = review.assessments[*cursor];
        const QString before = asPercent(100 * here.chance);
        const QString after = asPercent(100 * here.chanceAfter);
        const QString figures = here.isFault() && before != after ? before + " → " + after : before;
        stage.label(takeRight(heading, stage.widthOf(figures)), figures,
                    {here.isFault() ? Ink::Warning : Ink::Text});
    }
    stage.label(heading, terms.chance);

    const QRect axis = takeBottom(plot, chrome::LineHeight);
    plot.adjust(0, 5, 0, -4);
    const QString full = asPercent(100);
    const QRect scale =
        takeLeft(plot, std::max(stage.widthOf(full), stage.widthOf(terms.step)) + 8);
    stage.decoration(area, [&](Stage&, const QRect&) {
        for (const int end : {0, 1}) {
            const int y = heightOfChance(plot, end);
            stage.label({scale.left(), y - 5, scale.width() - 8, 11}, asPercent(100 * end),
                        {Ink::Dim, Qt::AlignRight});
        }
        for (const double level : {0.0, 0.5, 1.0})
            stage.fill({plot.left(), heightOfChance(plot, level), plot.width(), 1}, Ink::Raised);
        composeAxis(plot, axis);
        composeLine(plot);
    });
    if (!onChoose)
        return;
    const auto count = int(review.decisions.size());
    const auto slide = [plot, count, choose = onChoose](QPoint point) {
        choose(std::clamp(qRound(double(point.x() - plot.left()) * count / plot.width()), 0,
                          count - 1));
    };
    stage.targets().add({.id = "chart",
                         .name = terms.chance,
                         .area = area,
                         .activate = {},
                         .reach = Target::Reach::KeyOrPointer,
                         .slide = slide});
}

void ChanceChart::composeLine(const QRect& plot) const
{
    QPolygon line;
    for (int index = 0; index < review.assessments.size(); ++index) {
        const Assessment& assessment = review.assessments[index];
        line << QPoint(xOf(plot, index), heightOfChance(plot, assessment.chance))
             << QPoint(xOf(plot, index), heightOfChance(plot, assessment.chanceAfter));
    }
    if (review.isComplete() && review.hindsight->finalChance)
        line << QPoint(plot.right(), heightOfChance(plot, *review.hindsight->finalChance));

    const QRect canvas = grown(plot, 1);
    const Theme& theme = stage.theme();
    const QString key = "chance-" + QString::number(qHashRange(line.cbegin(), line.cend()));
    stage.picture(canvas.topLeft(), theme.picture(key, canvas.size(), [&](QPainter& painter) {
        painter.setPen(theme[Ink::Good]);
        for (const int lift : {0, 1})
            painter.drawPolyline(line.translated(-canvas.left(), -canvas.top() - lift));
    }));
    for (const int index : review.faults()) {
        const QPixmap mark = gradeMark(theme, review.assessments[index].grade());
        stage.picture(centredOn(line[2 * index + 1], mark.size()).topLeft(), mark);
    }
}

void ChanceChart::composeAxis(const QRect& plot, const QRect& axis) const
{
    stage.label(axis, terms.step, {Ink::Dim});
    QList<QRect> taken;
    const auto number = [&](int index, Ink ink) {
        const QString text = QString::number(review.decisions[index].number);
        const QRect place =
            centredOn({xOf(plot, index), middleOf(axis).y()}, {stage.widthOf(text), axis.height()});
        if (std::ranges::any_of(taken, [&](const QRect& other) { return other.intersects(place); }))
            return;
        taken << grown(place, 4);
        stage.label(place, text, {ink});
    };
    if (cursor) {
        stage.fill({xOf(plot, *cursor), plot.top() - 2, 1, plot.height() + 5}, Ink::Accent);
        number(*cursor, Ink::Accent);
    }
    for (const int index : review.faults() + QList{0, int(review.decisions.size()) - 1})
        number(index, Ink::Dim);
}

} // namespace parlour
