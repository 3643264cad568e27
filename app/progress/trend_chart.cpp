// SPDX-License-Identifier: MIT
#include "app/progress/trend_chart.h"

#include "app/progress/controls.h"
#include "views/shell/chrome.h"
#include "views/style/shapes.h"

#include <QPainter>

namespace parlour::progress {

TrendChart::Range TrendChart::range() const
{
    const double any = trend.points.value(0).value;
    Range range = least.value_or(Range{any, any});
    for (const Trend::Point& point : trend.points)
        range = {std::min(range.low, point.value), std::max(range.high, point.value)};
    return range;
}

int TrendChart::axisWidth(const Stage& stage) const
{
    return std::max(stage.widthOf(text(range().low)), stage.widthOf(text(range().high))) + Gap;
}

QString TrendChart::verdict() const
{
    const std::optional<Trend::Comparison> comparison = trend.compared();
    if (!comparison)
        return {};
    return QStringList{tr("Getting better"), tr("About the same"),
                       tr("Not as good lately")}[int(comparison->direction)];
}

QString TrendChart::evidence() const
{
    if (const std::optional<Trend::Comparison> comparison = trend.compared()) {
        return tr("Last %n game(s): %1. Before that: %2.", nullptr, comparison->latestCount)
            .arg(text(comparison->latest), text(comparison->before));
    }
    if (!tellsOfShortfall)
        return {};
    return tr("A trend needs %n more game(s).", nullptr,
              Trend::FewestToCompare - int(trend.points.size()));
}

void TrendChart::compose(Stage& stage, const QRect& area, int axisWidth) const
{
    QRect rest = composePlate(stage, area);
    QRect heading = takeTop(rest, chrome::LineHeight);
    if (trend.points.isEmpty()) {
        stage.label(heading, title, {Ink::Accent});
        stage.paragraph(rest, whenEmpty, {Ink::Dim, Qt::AlignHCenter});
        return;
    }
    const std::optional<Trend::Comparison> comparison = trend.compared();
    const bool isBetter = comparison && comparison->direction == Trend::Direction::Better;
    const QRect right = takeRight(heading, stage.widthOf(verdict()));
    stage.label(heading, title, {Ink::Accent});
    stage.label(right, verdict(), {isBetter ? Ink::Good : Ink::Text});
    if (const QString words = evidence(); !words.isEmpty())
        stage.paragraph(takeTop(rest, stage.heightOf(words, rest.width())), words, {Ink::Dim});

    // Where the labels of the axis would leave the line little room, they lie above and below it.
    const bool isNarrow = rest.width() < 3 * axisWidth;
    const QRect scale = isNarrow ? rest : takeLeft(rest, axisWidth);
    const QRect foot = takeBottom(rest, chrome::LineHeight - 1);
    const int offset = isNarrow ? 7 : 0;
    const QRect plot = rest.adjusted(2, 6 + 2 * offset, -2, -3 - 2 * offset);
    const Range ends = range();
    const QString from = shortDate(trend.points.first().day);
    const QString to = shortDate(trend.points.last().day);
    const QString count = tr("%Ln game(s)", nullptr, int(trend.points.size()));
    stage.decoration(area, [&](Stage&, const QRect&) {
        const auto mark = [&](int y, double value) {
            stage.label({scale.left(), y - 5, scale.width() - Gap, 11}, text(value),
                        {Ink::Dim, isNarrow ? Qt::AlignLeft : Qt::AlignRight});
        };
        mark(plot.top() - offset, trend.isLowBest ? ends.low : ends.high);
        if (ends.low != ends.high)
            mark(plot.bottom() + offset, trend.isLowBest ? ends.high : ends.low);
        stage.label(foot, from, {Ink::Dim});
        if (to != from)
            stage.label(foot, to, {Ink::Dim, Qt::AlignRight});
        const int dates = 2 * std::max(stage.widthOf(from), stage.widthOf(to));
        if (dates + stage.widthOf(count) + 2 * Gap <= foot.width())
            stage.label(foot, count, {Ink::Dim, Qt::AlignHCenter});
        composePlot(stage, plot);
    });
    stage.describe("chart-" + id, plot, tr("Chart: %1").arg(title),
                   tr("%1, from %2 to %3").arg(count, from, to));
}

void TrendChart::composePlot(Stage& stage, const QRect& plot) const
{
    constexpr int Bleed = 2; // for the dots on the edges
    const Range ends = range();
    const qsizetype count = trend.points.size();
    const auto placeOf = [&](qsizetype index, double value) {
        const double above = trend.isLowBest ? ends.high - value : value - ends.low;
        const double share = ends.high > ends.low ? above / (ends.high - ends.low) : 1;
        const qsizetype x = count > 1 ? index * (plot.width() - 1) / (count - 1) : plot.width() / 2;
        return QPoint(Bleed + int(x), Bleed + qRound((1 - share) * (plot.height() - 1)));
    };
    const QList<double> smoothed = trend.smoothed();
    QPolygon dots;
    QPolygon line;
    for (qsizetype index = 0; index < count; ++index) {
        line << placeOf(index, smoothed[index]);
        if (hasDots)
            dots << placeOf(index, trend.points[index].value);
    }

    for (const int y : {plot.top(), middleOf(plot).y(), plot.bottom()})
        stage.fill({plot.left(), y, plot.width(), 1}, Ink::Raised);
    const Theme& theme = stage.theme();
    const QPolygon all = dots + line;
    const QString key = "trend-" + QString::number(qHashRange(all.cbegin(), all.cend()));
    const QRect canvas = grown(plot, Bleed);
    stage.picture(canvas.topLeft(), theme.picture(key, canvas.size(), [&](QPainter& painter) {
        const int side = 3 * count <= plot.width() ? 2 : 1;
        for (const QPoint dot : std::as_const(dots))
            painter.fillRect(centredOn(dot, {side, side}), theme[Ink::Dim]);
        painter.setPen(theme[Ink::Good]);
        painter.drawPolyline(line);
        painter.drawPolyline(line.translated(0, -1));
        painter.fillRect(centredOn(line.last(), {4, 4}), theme[Ink::Good]);
    }));
}

} // namespace parlour::progress
