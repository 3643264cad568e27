// SPDX-License-Identifier: MIT
#pragma once

#include <QColor>
#include <QList>
#include <QPointF>
#include <QSize>
#include <QStringList>

#include <array>

namespace parlour::golf {

/// What resources/maps/courses.txt says of one course in one theme, fitted to a map of some size.
struct Scenery {
    /// Each lies over those before it.
    enum class Ground : std::uint8_t { Rough, Water, Fairway, Green, Sand, Path, Bridge };
    static constexpr int GroundCount = int(Ground::Bridge) + 1;

    struct Inks {
        QRgb plain = 0;
        QRgb edge = 0;
        QRgb pattern = 0;
    };
    struct Dab {
        QPointF middle;
        double radius = 0;
    };
    using Stroke = QList<Dab>;
    struct Hole {
        QPoint stop; ///< on the path
        QPoint tee;
        Stroke fairway;

        QPoint flag() const { return fairway.last().middle.toPoint(); }
    };
    struct Prop {
        QString sprite;
        QPoint middle;
    };

    QSize size;
    Stroke path = {};
    QList<Hole> holes = {};
    QList<Stroke> waters = {};
    QList<Stroke> bunkers = {};
    QList<QPoint> groves = {};
    QStringList plants = {};
    QList<Prop> props = {};
    std::array<Inks, GroundCount> inks = {};
    QList<QRgb> palette = {}; ///< empty for any colour

    static Scenery of(const QString& course, const QString& theme, QSize size);

    /// Of the brushes, against the sheet in the file.
    double scale() const;
    /// Whether there is room for words and the larger sprites.
    bool isRoomy() const { return scale() > 0.8; }
};

} // namespace parlour::golf
