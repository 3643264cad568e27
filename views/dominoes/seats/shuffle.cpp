// SPDX-License-Identifier: MIT
#include "views/dominoes/seats/shuffle.h"

#include "model/dominoes/tile.h"
#include "views/dominoes/tile_art.h"
#include "views/style/shapes.h"

#include <cmath>

using namespace std::chrono_literals;

namespace parlour::dominoes {

Journey shuffledAndDealt(const Theme& theme, const QRect& felt, int order, QSize size)
{
    // They lie as a sunflower's seeds do, and the inner ones are stirred against the outer.
    constexpr double GoldenAngle = 2.39996;
    const double radius = std::sqrt((order * 11 % TileCount + 0.5) / TileCount);
    const auto placeAfter = [&](int stirs) {
        const double angle =
            order * 11 % TileCount * GoldenAngle + stirs * (radius < 0.6 ? -1.1 : 0.7);
        const QPointF offset(std::cos(angle) * 0.6, std::sin(angle) * 0.33);
        return centredOn(middleOf(felt) + (offset * radius * felt.height()).toPoint(), size)
            .topLeft();
    };
    const int half = std::clamp(felt.height() / 12, SmallHalf, 19);
    return {.from = placeAfter(0),
            .duration = 240ms,
            .via = {{placeAfter(1), 220ms},
                    {placeAfter(2), 220ms},
                    {placeAfter(3), 220ms},
                    {placeAfter(3), 60ms + 24ms * order}},
            .back =
                tileBack(theme, tileSize(half, order % 3 == 0 ? Qt::Horizontal : Qt::Vertical))};
}

} // namespace parlour::dominoes
