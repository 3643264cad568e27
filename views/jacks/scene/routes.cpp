// SPDX-License-Identifier: MIT
#include "views/jacks/scene/routes.h"

#include "views/jacks/art.h"
#include "views/style/shapes.h"

#include <QPainter>

namespace parlour::jacks {
namespace {

constexpr int FootprintSide = 4;
constexpr int PinSide = 11;

void putMark(Stage& stage, const QString& id, QPoint middle, const QPixmap& look)
{
    stage.piece(id, centredOn(middle, look.size()).topLeft(), look, Journey::instant());
}

/// It stands on this `side` of its stop, and points at it.
QPixmap pin(const Theme& theme, int number, QPoint side, Ink ink)
{
    constexpr int Tail = 2;
    const PixelFont& font = theme.font(Face::Text);
    const QString text = QString::number(number);
    const QRect head(Tail, Tail, std::max(PinSide, font.width(text) + 6), PinSide);
    const QString key = QString("pin/%1/%2,%3").arg(number).arg(side.x()).arg(side.y());
    return theme.picture(key, grown(head, Tail).size(), [&](QPainter& painter) {
        fillBox(painter, head, theme[ink], theme.isFlat() ? 0 : 3);
        const QPoint edge =
            head.center() - QPoint(side.x() * (head.width() / 2), side.y() * (PinSide / 2));
        painter.fillRect(QRect(edge - QPoint(1, 1), QSize(3, 3)), theme[ink]);
        painter.fillRect(QRect(edge - side * Tail, QSize(1, 1)), theme[ink]);
        font.draw(painter,
                  head.topLeft() +
                      QPoint((head.width() - font.width(text) + 1) / 2, 2 - font.top()),
                  text, theme[hasScenery(theme) ? Ink::Text : Ink::OnAccent]);
    });
}

/// Whether this area would hide a jack, a stop or the ring, or leave the ground.
bool isInTheWay(const QRect& area, const Layout& layout, const Errand& errand)
{
    const auto hides = [&](Cell cell) { return area.intersects(layout.areaOf(cell)); };
    for (int stop = 0; stop <= errand.stopCount(); ++stop) {
        if (hides(errand.placeOf(stop)))
            return true;
    }
    return !layout.ground.contains(area) ||
           std::ranges::any_of(errand.thrown.jacks,
                               [&](Cell jack) { return errand.hasJackAt(jack) && hides(jack); });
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

void Routes::composeStops(Cells stops, Errand errand) const
{
    constexpr std::array Sides = {QPoint(0, -1), QPoint(0, 1), QPoint(-1, 0), QPoint(1, 0)};
    errand.held.reset(); // so that no pin moves when a jack beside it is taken
    for (auto stop = stops.begin(); stop != stops.end(); ++stop) {
        // The pen is a stop several times over, and its pins stand side by side.
        const auto before = int(std::count(stops.begin(), stop, *stop));
        const auto all = int(std::ranges::count(stops, *stop));
        const auto middleOn = [&](QPoint side) {
            const QPoint along(qAbs(side.y()), qAbs(side.x()));
            return m_layout.middleOf(*stop) + side * (m_layout.cell / 2 + 8) +
                   along * (2 * before + 1 - all) * 6;
        };
        const QPoint side = std::ranges::min(Sides, {}, [&](QPoint each) {
            return isInTheWay(centredOn(middleOn(each), {PinSide, PinSide}), m_layout, errand);
        });
        const int number = int(stop - stops.begin()) + 1;
        putMark(m_stage, "stop-" + QString::number(number), middleOn(side),
                pin(m_stage.theme(), number, side, beadInk()));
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
