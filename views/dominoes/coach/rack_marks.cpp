// SPDX-License-Identifier: MIT
#include "views/dominoes/coach/rack_marks.h"

#include "views/dominoes/line/free_space.h"
#include "views/style/shapes.h"

namespace parlour::dominoes {

void composeRackMarks(Stage& stage, const Coach::Marks& marks, const QList<Tile>& tiles,
                      const RackLayout& places)
{
    for (int index = 0; index < tiles.size(); ++index) {
        if (marks.pieces.contains(tiles[index].toText()))
            stage.frame(grown(places.tile(index), 1), Ink::Accent, 2);
    }
    // A pass is labelled just past the last tile.
    const auto areaOf = [&](const MoveLabel& label) {
        if (label.move.laysTile())
            return places.tile(int(tiles.indexOf(label.move.tile)));
        const QRect last = places.tile(int(tiles.size()) - 1);
        return last.translated(2 * last.width(), 0);
    };
    QList<MoveLabel> labels = MoveLabel::of(marks);
    if (areaOf(labels.first()) == areaOf(labels.last()) && labels.size() > 1) {
        // The tile was right, and the line shows which end was not.
        stage.frame(grown(areaOf(labels.first()), 1), labels.first().ink(), 2);
        return;
    }

    // Two labels keep to their own sides of the point halfway between their tiles.
    const int divide =
        (middleOf(areaOf(labels.first())).x() + middleOf(areaOf(labels.last())).x()) / 2;
    for (const MoveLabel& label : std::as_const(labels)) {
        const QRect tile = areaOf(label);
        QRect place = placeAgainst(tile, label.size(stage), {0, 1}).adjusted(0, -1, 0, -2);
        if (middleOf(tile).x() < divide)
            place.moveRight(std::min(place.right(), divide - 1));
        else if (middleOf(tile).x() > divide)
            place.moveLeft(std::max(place.left(), divide));
        if (label.move.laysTile())
            stage.frame(grown(tile, 1), label.ink(), 2);
        label.compose(stage, place);
    }
}

} // namespace parlour::dominoes
