// SPDX-License-Identifier: MIT
#include "app/progress/section_layer.h"

#include "app/progress/controls.h"

namespace parlour::progress {
namespace {

/// Moves the focus along its row, or to the nearest target in the next row up or down.
void moveFocusByRows(Targets& targets, QPoint arrow)
{
    const Target* from = targets.focused();
    if (!from)
        return;
    const Target* nearest = from;
    std::pair least(INT_MAX, INT_MAX);
    for (const Target& target : targets.all()) {
        const QPoint apart = target.area.center() - from->area.center();
        const bool isInRow = std::abs(apart.y()) < ChipHeight / 2;
        const int rowsOff = isInRow ? 0 : std::abs(target.area.bottom() - from->area.bottom());
        const std::pair distance(rowsOff, std::abs(apart.x()));
        if (target.reach == Target::Reach::Arrows && isInRow == (arrow.x() != 0) &&
            QPoint::dotProduct(apart, arrow) > 0 && distance < least) {
            least = distance;
            nearest = &target;
        }
    }
    targets.setFocus(targets.showsFocus(from->id) ? nearest->id : from->id);
}

} // namespace

bool SectionLayer::keyPressed(const KeyStroke& stroke)
{
    const std::optional<QPoint> arrow = stroke.arrow();
    if (arrow)
        moveFocusByRows(screen().targets(), *arrow);
    return arrow.has_value();
}

} // namespace parlour::progress
