// SPDX-License-Identifier: MIT
#include "views/jacks/rule_pages/patch.h"

#include "views/jacks/art.h"
#include "views/style/shapes.h"

namespace parlour::jacks {
namespace {

constexpr QSize PatchCells(17, 5);

int cellOfPatch(const Theme& theme, const QRect& area)
{
    // In a larger cell the flat jacks would touch, and could not be counted.
    return std::min({area.width() / PatchCells.width(), area.height() / PatchCells.height(),
                     theme.isFlat() ? 20 : 24});
}

} // namespace

Patch::Patch(Stage& stage, const QRect& area)
    : m_stage(stage), m_area(area), m_cell(cellOfPatch(stage.theme(), area))
{
    composeFloor(stage, area, m_cell);
    const QSize spare = area.size() - PatchCells * m_cell;
    m_origin =
        area.topLeft() + QPoint(spare.width() / 2, spare.height() / 2) / double(m_cell) * m_cell;
}

void Patch::jack(QPointF at, int index) const
{
    put(at, jackSprite(m_stage.theme(), index, m_cell));
}

void Patch::hand(QPointF at, std::optional<int> seat) const
{
    put(at, gloveSprite(m_stage.theme(), m_cell, Grip::Open, seat));
}

void Patch::ball(QPointF at) const
{
    put(at, ballSprite(m_stage.theme(), m_cell));
}

void Patch::ring(QPointF at) const
{
    put(at, oval(m_stage.theme(), m_cell * 3 / 4 + 1, 2, Ink::Text));
}

void Patch::basket(QPointF at) const
{
    put(at, basketSprite(m_stage.theme(), m_cell));
}

void Patch::pen(QPointF at) const
{
    put(at, penSprite(m_stage.theme(), m_cell));
}

void Patch::dot(QPointF at) const
{
    put(at, footprint(m_stage.theme(), 4));
}

void Patch::trail(const QList<Cell>& corners) const
{
    for (int leg = 1; leg < corners.size(); ++leg) {
        const int dots = 2 * stepsBetween(corners[leg - 1], corners[leg]);
        for (int index = 1; index <= dots; ++index)
            dot(corners[leg - 1] + QPointF(corners[leg] - corners[leg - 1]) * index / dots);
    }
}

void Patch::caption(QPointF at, const QString& text, Ink ink) const
{
    QRect plate = centredOn(pixelOf(at), {m_stage.widthOf(text) + 8, 14});
    plate.moveLeft(std::max(m_area.left(), std::min(plate.left(), m_area.right() - plate.width())));
    m_stage.panel(plate, Ink::Bar);
    m_stage.label(plate, text, {ink, Qt::AlignHCenter});
}

QPoint Patch::pixelOf(QPointF at) const
{
    return m_origin + (at * m_cell).toPoint() + QPoint(m_cell / 2, m_cell / 2);
}

void Patch::put(QPointF at, const QPixmap& look) const
{
    m_stage.picture(centredOn(pixelOf(at), look.size()).topLeft(), look);
}

} // namespace parlour::jacks
