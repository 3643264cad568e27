// SPDX-License-Identifier: MIT
#include "views/golf/card_art.h"

#include "views/style/shapes.h"

#include <QPainter>

#include <array>

namespace parlour::golf {
namespace {

constexpr int LargeWidth = 62; // from here the larger pips and portraits fit
constexpr int Cell = 8;

QString suitSprite(Suit suit)
{
    constexpr std::array Names = {"club", "diamond", "heart", "spade"};
    return Names[int(suit)];
}

Ink inkOf(Suit suit)
{
    return Ink(int(Ink::Clubs) + int(suit));
}

QString rankLabel(Rank rank)
{
    switch (rank) {
    case Rank::Ace:
        return QCoreApplication::translate("Card", "A", "on an ace");
    case Rank::Jack:
        return QCoreApplication::translate("Card", "J", "on a jack");
    case Rank::Queen:
        return QCoreApplication::translate("Card", "Q", "on a queen");
    case Rank::King:
        return QCoreApplication::translate("Card", "K", "on a king");
    default:
        return QString::number(int(rank));
    }
}

/// Three columns, and rows in twelfths of the way down.
QList<QPoint> pipPlaces(Rank rank)
{
    struct Rows {
        QList<int> sides;
        QList<int> middle;
    };
    static const std::array<Rows, 9> fromTwo = {{{{}, {0, 12}},
                                                 {{}, {0, 6, 12}},
                                                 {{0, 12}, {}},
                                                 {{0, 12}, {6}},
                                                 {{0, 6, 12}, {}},
                                                 {{0, 6, 12}, {3}},
                                                 {{0, 6, 12}, {3, 9}},
                                                 {{0, 4, 8, 12}, {6}},
                                                 {{0, 4, 8, 12}, {2, 10}}}};
    const Rows& rows = fromTwo[int(rank) - int(Rank::Two)];
    QList<QPoint> places;
    for (const int row : rows.sides)
        places << QPoint(0, row) << QPoint(2, row);
    for (const int row : rows.middle)
        places << QPoint(1, row);
    return places;
}

void paintBlank(QPainter& painter, const Theme& theme, const QRect& card)
{
    fillBox(painter, card, theme[Ink::Outline], 2);
    fillBox(painter, grown(card, -1), theme[Ink::Paper], 1);
}

void paintPips(QPainter& painter, const QPixmap& pip, Rank rank, const QRect& field)
{
    const QImage upright = pip.toImage();
    const QImage inverted = upright.transformed(QTransform::fromScale(1, -1));
    const QSize range = field.size() - pip.size();
    for (const QPoint place : pipPlaces(rank)) {
        const QPoint offset(place.x() * range.width() / 2, place.y() * range.height() / 12);
        painter.drawImage(field.topLeft() + offset, place.y() > 6 ? inverted : upright);
    }
}

void paintCourt(QPainter& painter, const Theme& theme, Card card, const QRect& field, bool isLarge)
{
    constexpr std::array Sitters = {"knave", "queen", "king"};
    constexpr std::array Robes = {Ink::RobeClubs, Ink::RobeDiamonds, Ink::RobeHearts,
                                  Ink::RobeSpades};
    const QString name = Sitters[int(card.rank) - int(Rank::Jack)];
    const QPixmap portrait = theme.sprite(isLarge ? name + "-large" : name, Robes[int(card.suit)]);
    painter.fillRect(field, theme[card.isRed() ? Ink::CourtRed : Ink::CourtBlack]);
    painter.drawPixmap(centredIn(field, portrait.size()).x(), field.bottom() - portrait.height(),
                       portrait);
    frameBox(painter, field, theme[inkOf(card.suit)]);
}

void paintRichFace(QPainter& painter, const Theme& theme, Card card, QRect rest)
{
    const Ink ink = inkOf(card.suit);
    const bool isLarge = rest.width() >= LargeWidth;
    const QPixmap pip = theme.sprite(suitSprite(card.suit) + (isLarge ? "-large" : ""), ink);
    const int side = rest.width() / 7;

    paintBlank(painter, theme, rest);
    const QRect header = takeTop(rest, isLarge ? 21 : 18);
    const PixelFont& font = theme.font(Face::Title);
    font.draw(painter, {4, (header.height() - font.capHeight()) / 2 - font.top()},
              rankLabel(card.rank), theme[ink]);
    painter.drawPixmap(header.width() - 4 - pip.width(), 4, pip);

    if (card.rank == Rank::Ace) {
        const QPixmap big = theme.sprite(suitSprite(card.suit) + "-ace", ink);
        painter.drawPixmap(centredIn(rest.adjusted(0, 0, 0, -2), big.size()), big);
    } else if (card.rank >= Rank::Jack) {
        paintCourt(painter, theme, card, rest.adjusted(4, 0, -4, -4), isLarge);
    } else {
        paintPips(painter, pip, card.rank, rest.adjusted(side, 1, -side, -4));
    }
}

/// The original's cards are three cells wide, so its cells are magnified to suit.
int cellScale(const QRect& card)
{
    return (card.width() + Cell) / (3 * Cell);
}

void paintFlatFace(QPainter& painter, const Theme& theme, Card card, const QRect& whole)
{
    const Ink ink = inkOf(card.suit);
    painter.fillRect(whole, theme[Ink::Paper]);
    painter.fillRect(0, 0, whole.width(), 1, theme[Ink::Outline]);

    const int scale = cellScale(whole);
    painter.scale(scale, scale);
    const QPoint far(whole.width() / scale - Cell - 1, whole.height() / scale - Cell);
    const auto rankAt = [&](QPoint at) {
        const PixelFont& font = theme.font(Face::Title);
        if (card.rank == Rank::Ten)
            painter.drawPixmap(at, theme.sprite("ten", ink));
        else
            font.draw(painter, at + QPoint(0, 1 - font.top()), rankLabel(card.rank), theme[ink]);
    };
    const QPixmap pip = theme.sprite(suitSprite(card.suit), ink);
    rankAt({1, 1});
    painter.drawPixmap(far.x(), 1, pip);
    painter.drawPixmap(1, far.y() - 1, pip);
    rankAt(far - QPoint(0, 1));
}

} // namespace

QPixmap cardFace(const Theme& theme, Card card, QSize size)
{
    const QString key = "card/" + card.toText() + rankLabel(card.rank);
    return theme.picture(key, size, [&](QPainter& painter) {
        if (theme.isFlat())
            paintFlatFace(painter, theme, card, QRect({}, size));
        else
            paintRichFace(painter, theme, card, QRect({}, size));
    });
}

QPixmap cardBack(const Theme& theme, QSize size)
{
    return theme.picture("card/back", size, [&](QPainter& painter) {
        const QRect card({}, size);
        if (theme.isFlat()) {
            painter.fillRect(card, theme[Ink::Back]);
            painter.drawTiledPixmap(card, theme.sprite("back", Ink::Paper, cellScale(card)));
            return;
        }
        paintBlank(painter, theme, card);
        const QRect field = grown(card, -4);
        painter.fillRect(field, theme[Ink::Back]);
        painter.drawTiledPixmap(field, theme.sprite("back", Ink::Back));
        frameBox(painter, field, theme[Ink::Back].darker());
    });
}

} // namespace parlour::golf
