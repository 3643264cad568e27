// SPDX-License-Identifier: MIT
#include "views/dominoes/coach/seat_chip.h"

#include "views/dominoes/furniture.h"
#include "views/dominoes/seats/characters.h"
#include "views/dominoes/seats/seat_painter.h"
#include "views/dominoes/words.h"
#include "views/style/shapes.h"

namespace parlour::dominoes {

void composeSeatChip(Stage& stage, const QRect& box, const Viewpoint& view, Seat seat)
{
    const DominoesWords words(view);
    const Ink ink = inkOf(view.setup(), seat);
    const NumberSet lacked = view.state().lacks[seat];
    furniture::plate(stage, box, ink, Ink::Raised);
    stage.describe(
        "seat-" + QString::number(seat), box, words.hand(seat),
        asSentences({words.role(seat), lacked.isEmpty() ? QString() : words.passes(seat)}));

    QRect rest = box.adjusted(3, 0, -3, 0);
    stage.pictureIn(takeLeft(rest, 7), emblemOf(stage.theme(), view.setup(), seat));
    takeLeft(rest, 3);
    const int count = view.tileCount(seat);
    if (!lacked.isEmpty()) {
        const QString lacks = furniture::fitting(
            stage, {SeatPainter::tr("Lacks %1").arg(lacked.toText(" ")), lacked.toText(" ")},
            rest.width() * 3 / 5);
        stage.label(takeRight(rest, stage.widthOf(lacks) + 4), lacks,
                    {Ink::Warning, Qt::AlignRight});
    }
    const QString name = view.setup().nameOf(seat);
    const QString times = QString(" ×%1").arg(count);
    stage.label(rest,
                furniture::fitting(stage,
                                   {name + " · " + SeatPainter::tr("%n tile(s)", nullptr, count),
                                    name + times, DominoesWords::initialsOf(name) + times, times},
                                   rest.width()));
}

} // namespace parlour::dominoes
