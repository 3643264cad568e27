// SPDX-License-Identifier: MIT
#include "views/dominoes/panels/peg_track.h"

#include "views/dominoes/seats/characters.h"
#include "views/style/shapes.h"

#include <QPainter>

#include <cmath>

namespace parlour::dominoes {
namespace {

constexpr int Street = 30;
constexpr int HolesInAGroup = 5;
constexpr int FlatLane = 6;
constexpr int FlatNumbers = 10;
constexpr int BetweenStreets = 4;
constexpr int FootHeight = 16;

QColor halfWay(const QColor& one, const QColor& other)
{
    return {(one.red() + other.red()) / 2, (one.green() + other.green()) / 2,
            (one.blue() + other.blue()) / 2};
}

} // namespace

PegTrack::PegTrack(const QRect& area, const Variant& variant)
    : m_area(area), m_sides(variant.sides()), m_target(variant.target),
      m_holes(std::min(2 * Street, variant.target - 1)), m_isUpright(area.height() > area.width()),
      m_laneWidth(m_isUpright ? 13 - 2 * m_sides : FlatLane)
{
    const int bend = m_sides * m_laneWidth + BetweenStreets;
    m_pitch = m_isUpright ? std::min(9, (area.height() - bend - FootHeight) / Street)
                          : std::min(12, (area.width() - 24) / (m_holes + 1));
    const QSize size(2 * m_sides * m_laneWidth + BetweenStreets, Street * m_pitch);
    m_streets = centredIn(area.adjusted(0, bend, 0, -FootHeight), size);
}

int PegTrack::flatHeightFor(const Variant& variant)
{
    return variant.sides() * FlatLane + FlatNumbers + 4;
}

QRect PegTrack::cellOf(Seat side, int hole) const
{
    if (!m_isUpright) {
        const int left = middleOf(m_area).x() - (m_holes + 2) * m_pitch / 2;
        return {left + hole * m_pitch, m_area.top() + 3 + side * m_laneWidth, m_pitch, m_laneWidth};
    }
    const int inset = side * m_laneWidth;
    if (hole <= Street)
        return {m_streets.left() + inset, m_streets.bottom() + 1 - hole * m_pitch, m_laneWidth,
                m_pitch};
    return {m_streets.right() + 1 - inset - m_laneWidth,
            m_streets.top() + (hole - Street - 1) * m_pitch, m_laneWidth, m_pitch};
}

QPoint PegTrack::placeOf(Seat side, int hole) const
{
    const QPoint along = m_isUpright ? QPoint(0, hole <= Street ? -4 : 4) : QPoint(4, 0);
    if (hole <= m_holes)
        return middleOf(cellOf(side, hole)) - (hole == 0 ? along : QPoint());
    // All the lanes end in one hole.
    return middleOf(cellOf(0, hole) | cellOf(m_sides - 1, hole)) + along;
}

QPoint PegTrack::holeFor(Seat side, int score) const
{
    if (score >= m_target)
        return placeOf(side, m_holes + 1);
    return placeOf(side, score == 0 ? 0 : (score - 1) % m_holes + 1);
}

QPixmap PegTrack::peg(const Theme& theme, const Setup& setup, Seat side)
{
    const QPixmap emblem = emblemOf(theme, setup, side);
    const QPixmap edge = emblemOf(theme, setup, side, Ink::Bar);
    return theme.picture(QString("peg/%1").arg(emblem.cacheKey()), emblem.size() + QSize(2, 2),
                         [&](QPainter& painter) {
                             for (const QPoint offset : {QPoint(0, 1), {1, 0}, {2, 1}, {1, 2}})
                                 painter.drawPixmap(offset, edge);
                             painter.drawPixmap(1, 1, emblem);
                         });
}

void PegTrack::paintBend(QPainter& painter, Seat side, const QColor& colour) const
{
    const int outer = m_streets.width() / 2 - side * m_laneWidth;
    const QPoint centre(middleOf(m_streets).x(), m_streets.top());
    for (int y = -outer; y < 0; ++y) {
        for (int x = -outer; x < outer; ++x) {
            const double distance = std::hypot(x + 0.5, y + 0.5);
            if (distance < outer && distance >= outer - m_laneWidth)
                painter.fillRect(QRect(centre + QPoint(x, y), QSize(1, 1)), colour);
        }
    }
}

void PegTrack::paint(QPainter& painter, const Theme& theme, const Setup& setup) const
{
    const QColor wood =
        theme.isFlat() ? theme[Ink::Wood] : halfWay(theme[Ink::WoodLight], theme[Ink::Paper]);
    const QColor dark = theme[theme.isFlat() ? Ink::Text : Ink::WoodDark];
    painter.translate(-m_area.topLeft());
    fillBox(painter, m_area, theme[Ink::Wood], theme.isFlat() ? 0 : 2);
    fillBox(painter, grown(m_area, -1), wood, theme.isFlat() ? 0 : 1);
    for (Seat side = 0; side < m_sides; ++side) {
        const QColor lane =
            theme.isFlat() ? theme[Ink::Bar] : halfWay(wood, theme[inkOf(setup, side)]);
        if (m_isUpright && m_holes >= Street)
            paintBend(painter, side, lane);
        for (int hole = 1; hole <= m_holes; ++hole) {
            QRect cell = cellOf(side, hole);
            painter.fillRect(cell, lane);
            if (hole % HolesInAGroup == 0) {
                painter.fillRect(!m_isUpright     ? takeRight(cell, 1)
                                 : hole <= Street ? takeTop(cell, 1)
                                                  : takeBottom(cell, 1),
                                 theme[Ink::Wood]);
            }
        }
        for (int hole = 0; hole <= m_holes; ++hole)
            painter.fillRect(centredOn(placeOf(side, hole), {2, 2}), dark);
    }
    const QPoint finish = placeOf(0, m_holes + 1);
    fillBox(painter, centredOn(finish, {11, 11}), dark, 3);
    fillBox(painter, centredOn(finish, {9, 9}), theme[Ink::Accent], 2);
    painter.fillRect(centredOn(finish, {3, 3}), theme[Ink::OnAccent]);
}

void PegTrack::composeNumbers(Stage& stage) const
{
    const TextStyle style{stage.theme().isFlat() ? Ink::Text : Ink::WoodDark, Qt::AlignHCenter};
    const auto number = [&](int hole, int value) {
        const QString text = QString::number(value);
        const int width = stage.widthOf(text);
        QPoint middle = placeOf(0, hole);
        if (!m_isUpright)
            middle.setY(m_area.bottom() - FlatNumbers / 2);
        else if (hole <= Street)
            middle.setX(m_streets.left() - 2 - width / 2);
        else
            middle.setX(std::min(m_streets.right() + 3 + width / 2, m_area.right() - width / 2));
        stage.label(centredOn(middle, {width, FlatNumbers}), text, style);
    };
    // The last holes are too near the finish to be numbered as well.
    for (int hole = HolesInAGroup; hole < m_holes - 1; hole += HolesInAGroup)
        number(hole, hole);
    number(m_holes + 1, m_target);
}

void PegTrack::compose(Stage& stage, const Setup& setup) const
{
    const Theme& theme = stage.theme();
    const QString key = QString("pegs/%1/%2").arg(m_sides).arg(m_holes);
    stage.picture(m_area.topLeft(), theme.picture(key, m_area.size(), [&](QPainter& painter) {
        paint(painter, theme, setup);
    }));
    stage.decoration(m_area, [this](Stage& same, const QRect&) { composeNumbers(same); });
}

} // namespace parlour::dominoes
