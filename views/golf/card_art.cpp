// SPDX-License-Identifier: MIT
#include "views/golf/card_art.h"

#include "views/style/shapes.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace parlour::golf {
namespace {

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
    const bool isLarge = hasFinestArt(rest.size());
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

/// The original's cards are three cells by five, so its cells are magnified to suit.
int cellScale(QSize card)
{
    return std::max(1, std::min(card.width() / (3 * Cell), card.height() / (5 * Cell)));
}

void paintFlatFace(QPainter& painter, const Theme& theme, Card card, const QRect& whole)
{
    const Ink ink = inkOf(card.suit);
    painter.fillRect(whole, theme[Ink::Paper]);

    const int scale = cellScale(whole.size());
    painter.scale(scale, scale);
    const QPoint lastCell(whole.width() / scale - Cell, whole.height() / scale - Cell);
    const auto rankAt = [&](QPoint at) {
        const PixelFont& font = theme.font(Face::Title);
        if (card.rank == Rank::Ten)
            painter.drawPixmap(at, theme.sprite("ten", ink));
        else
            font.draw(painter, at + QPoint(1, 1 - font.top()), rankLabel(card.rank), theme[ink]);
    };
    const QPixmap pip = theme.sprite(suitSprite(card.suit), ink);
    rankAt({0, 0});
    painter.drawPixmap(0, Cell, pip);
    painter.drawPixmap(lastCell - QPoint(0, Cell), pip);
    rankAt({0, lastCell.y() - 1});
}

QString keyOf(Card card)
{
    return "card/" + card.toText() + rankLabel(card.rank);
}

} // namespace

QSize cardSizeIn(const Theme& theme, QSize room)
{
    const QSize large = theme.isFlat() ? QSize(48, 80) : QSize(65, 89);
    const QSize small = theme.isFlat() ? QSize(36, 60) : QSize(45, 63);
    return large.boundedTo(room) == large ? large : small;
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

QPixmap cardFace(const Theme& theme, Card card, QSize size)
{
    return theme.picture(keyOf(card), size, [&](QPainter& painter) {
        if (theme.isFlat())
            paintFlatFace(painter, theme, card, QRect({}, size));
        else
            paintRichFace(painter, theme, card, QRect({}, size));
    });
}

QPixmap coveredCardFace(const Theme& theme, Card card, QSize size, int shown)
{
    QPixmap face = cardFace(theme, card, size);
    if (!theme.isFlat())
        return face;
    return theme.picture(keyOf(card) + u'/' + QString::number(shown), size, [&](QPainter& painter) {
        const int rule = cellScale(size);
        painter.drawPixmap(0, 0, face);
        painter.fillRect(0, shown - rule, size.width(), rule, theme[inkOf(card.suit)]);
    });
}

QPixmap fannedCardFace(const Theme& theme, Card card, QSize size)
{
    return theme.picture(keyOf(card) + "/fanned", size, [&](QPainter& painter) {
        const Ink ink = inkOf(card.suit);
        const PixelFont& font = theme.font(Face::Title);
        const QString rank = rankLabel(card.rank);
        const QPixmap pip = theme.sprite(suitSprite(card.suit), ink);
        const auto centred = [](int width) { return (FanStep + 1 - width) / 2; };
        painter.drawPixmap(0, 0, cardFace(theme, card, size));
        painter.fillRect(2, 2, FanStep - 1, size.height() - 4, theme[Ink::Paper]);
        font.draw(painter, {centred(font.width(rank)), 5 - font.top()}, rank, theme[ink]);
        painter.drawPixmap(centred(pip.width()), font.capHeight() + 9, pip);
    });
}

QPixmap cardBack(const Theme& theme, QSize size, const QString& pattern)
{
    return theme.picture("card/back/" + pattern, size, [&](QPainter& painter) {
        const QRect card({}, size);
        if (theme.isFlat()) {
            painter.fillRect(card, theme[Ink::Back]);
            painter.drawTiledPixmap(card, theme.sprite("back", Ink::Paper, cellScale(size)));
            return;
        }
        paintBlank(painter, theme, card);
        const QRect field = grown(card, size.width() < 40 ? -2 : -4);
        const QPixmap tile =
            theme.sprite(pattern.isEmpty() ? "back" : "back-" + pattern, Ink::Back);
        painter.drawTiledPixmap(field, tile);
        frameBox(painter, field, tile.toImage().pixelColor(0, 0).darker());
    });
}

} // namespace parlour::golf
