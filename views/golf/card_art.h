// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/card.h"
#include "views/style/theme.h"

namespace parlour::golf {

/// How much of each card shows in the pile's fan.
constexpr int FanStep = 18;

/// Whether a card of this size has the larger pips and portraits.
constexpr bool hasFinestArt(QSize card)
{
    return card.width() >= 62;
}

/// How much of a card's top must show for its rank and suit to be read, unless the theme is flat.
constexpr int indexHeight(QSize card)
{
    return hasFinestArt(card) ? 20 : 16;
}

/// A good size for a card in a picture that leaves it `room`.
QSize cardSizeIn(const Theme& theme, QSize room);
/// What is printed in the corner, in the player's language.
QString rankLabel(Rank rank);

/// Cards are drawn afresh for each size, so that their pixels stay the table's pixels.
QPixmap cardFace(const Theme& theme, Card card, QSize size);
/// In a column, where only `shown` rows of it can be seen. The original rules such a card off.
QPixmap coveredCardFace(const Theme& theme, Card card, QSize size, int shown);
/// In the pile's fan, with its rank and suit down its left edge.
QPixmap fannedCardFace(const Theme& theme, Card card, QSize size);
/// `pattern` names a sprite of resources/sprites/backs.txt. With none it is the theme's own back.
QPixmap cardBack(const Theme& theme, QSize size, const QString& pattern = {});

} // namespace parlour::golf
