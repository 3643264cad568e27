// SPDX-License-Identifier: MIT
#include "views/jacks/scene/routes.h"

#include "views/jacks/art.h"
#include "views/style/shapes.h"

#include <QPainter>

namespace parlour::jacks {
namespace {

constexpr int FootprintSide = 4;

void putMark(Stage& stage, const QString& id, QPoint middle, const QPixmap& look)
{
    stage.piece(id, centredOn(middle, look.size()).topLeft(), look, Journey::instant());
}

QPixmap pin(const Theme& theme, int number, Ink ink)
{
    const PixelFont& font = theme.font(Face::Text);
    const QString text = QString::number(number);
    const QRect head(0, 0, std::max(11, font.width(text) + 6), 11);
    return theme.picture("pin/" + text, head.size() + QSize(0, 2), [&](QPainter& painter) {
        fillBox(painter, head, theme[ink], theme.isFlat() ? 0 : 3);
        painter.fillRect(head.width() / 2 - 1, head.height(), 3, 1, theme[ink]);
        painter.fillRect(head.width() / 2, head.height() + 1, 1, 1, theme[ink]);
        font.draw(painter, {(head.width() - font.width(text) + 1) / 2, 2 - font.top()}, text,
                  theme[hasScenery(theme) ? Ink::Text : Ink::OnAccent]);
    });
}

} // namespace

Ink Routes::beadInk() const
{
    return hasScenery(m_stage.theme()) ? Ink::Back : Ink::Focus;
}

void Routes::composeTrail(Cells cells, int first) const
{
    const QPixmap look = footprint(m_stage.theme(), FootprintSide);
    for (std::size_t index = 0; index + 1 < cells.size(); ++index) {
        const QString id = "trail-" + QString::number(first + int(index));
        putMark(m_stage, id, m_layout.middleOf(cells[index]), look);
        putMark(m_stage, id + u'+', m_layout.middleOf(QPointF(cells[index] + cells[index + 1]) / 2),
                look);
    }
}

void Routes::composeQueue(Cell from, Cells cells) const
{
    const auto bead = [&](QPointF place, int radius) {
        const QPixmap look = ellipse(m_stage.theme(), {radius, radius}, 0, beadInk());
        m_stage.picture(centredOn(m_layout.middleOf(place), look.size()).topLeft(), look);
    };
    for (const Cell cell : cells) {
        bead(QPointF(std::exchange(from, cell) + cell) / 2, 1);
        bead(cell, 2);
    }
}

void Routes::composeStops(Cells stops) const
{
    for (auto stop = stops.begin(); stop != stops.end(); ++stop) {
        const int number = int(stop - stops.begin()) + 1;
        const QPixmap look = pin(m_stage.theme(), number, beadInk());
        // The pen is a stop several times over, and its pins stand side by side.
        const auto before = int(std::count(stops.begin(), stop, *stop));
        const auto all = int(std::ranges::count(stops, *stop));
        const QPoint aside((2 * before + 1 - all) * 6, -m_layout.cell / 2 - 8);
        putMark(m_stage, "stop-" + QString::number(number), m_layout.middleOf(*stop) + aside, look);
    }
}

void Routes::composePreview(Cells cells, const QString& count, Ink ink) const
{
    if (cells.empty())
        return;
    for (const Cell cell : cells) {
        putMark(m_stage, QString("preview-%1,%2").arg(cell.x()).arg(cell.y()),
                m_layout.middleOf(cell), ellipse(m_stage.theme(), {3, 3}, 2, beadInk()));
    }
    QRect plate = centredOn(m_layout.middleOf(cells.back()) - QPoint(0, m_layout.cell / 2 + 9),
                            {m_stage.widthOf(count) + 8, 13});
    plate.moveLeft(
        std::clamp(plate.left(), m_layout.floor.left(), m_layout.floor.right() - plate.width()));
    m_stage.panel(plate, Ink::Bar);
    m_stage.label(plate, count, {ink, Qt::AlignHCenter});
}

void Routes::composeLine(Cells cells) const
{
    const Theme& theme = m_stage.theme();
    QPolygon line;
    QString key = "line/" + QString::number(m_layout.cell);
    for (const Cell cell : cells) {
        line << m_layout.middleOf(cell) + QPoint(3, 4);
        key += QString("/%1,%2").arg(cell.x()).arg(cell.y());
    }
    const QRect bounds = grown(line.boundingRect(), 3);
    putMark(
        m_stage, "par", middleOf(bounds), theme.picture(key, bounds.size(), [&](QPainter& painter) {
            painter.translate(-bounds.topLeft());
            for (const auto& [ink, width] : {std::pair(Ink::Outline, 4), {Ink::Focus, 2}}) {
                painter.setPen(QPen(theme[ink], width, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
                painter.drawPolyline(line);
            }
        }));
}

void Routes::composeTrailSample(Stage& stage, const QRect& area)
{
    for (const int x : {-6, 0, 6})
        stage.pictureIn(area.translated(x, 0), footprint(stage.theme(), FootprintSide));
}

void Routes::composeLineSample(Stage& stage, const QRect& area)
{
    stage.fill(centredIn(area, {16, 2}), Ink::Focus);
}

} // namespace parlour::jacks
