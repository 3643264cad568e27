// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/event.h"
#include "views/stage/stage.h"

#include <QPixmap>

#include <vector>

namespace parlour::dominoes {

/// Dominoes' win: the tiles of the line stand up, and each knocks the next back into its place.
class Topple : public Celebration
{
public:
    /// A piece on the stage.
    struct LaidTile {
        QString id;
        QRect area;
        QPixmap look;
    };

    /// The tiles that `events` laid, from end A to end B, and then along any other arms.
    static QList<LaidTile> lineOn(const Stage& stage, const std::vector<Event>& events);

    /// `line` runs from one end to the other.
    Topple(const QList<LaidTile>& line, const Theme& theme);

    Seconds length() const override;
    Seconds lengthAlone() const override;
    void advanceTo(Seconds time) override;
    QStringList borrowedPieces() const override;

private:
    struct Faller {
        LaidTile tile;
        int direction; ///< 1 falls to the right, and -1 to the left
        Seconds risesAt;
        Seconds fallsAt;
        QGraphicsPixmapItem* item;
        double angle = 0;
    };
    /// In pixels and seconds.
    struct Spark {
        Seconds fliesAt;
        QPointF start;
        QPointF speed;
        QGraphicsPixmapItem* item;
    };

    void addSparks(const Faller& faller, int count, double strength, const Theme& theme);
    static void pose(Faller& faller, Seconds time);

    std::vector<Faller> m_fallers;
    std::vector<Spark> m_sparks;
};

} // namespace parlour::dominoes
