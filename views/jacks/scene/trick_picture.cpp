// SPDX-License-Identifier: MIT
#include "views/jacks/scene/trick_picture.h"

#include "views/jacks/art.h"
#include "views/style/shapes.h"

#include <QPainter>

namespace parlour::jacks {
namespace {

struct PicturePart {
    QPixmap look;
    QString caption = {};
};

/// A ring seen from the side, with the ball in it.
QPixmap ringIcon(const Theme& theme, int cell)
{
    const QPixmap ball = ballSprite(theme, SmallCell);
    const QPixmap ring = ellipse(theme, {cell, cell / 4}, 1, Ink::Text);
    const QSize size(ring.width(), ball.height() + cell / 4 - 1);
    return theme.picture("ring-icon", size, [&](QPainter& painter) {
        painter.drawPixmap(0, size.height() - ring.height(), ring);
        painter.drawPixmap((size.width() - ball.width()) / 2, 0, ball);
    });
}

/// The four marks round a ring.
QPixmap worldIcon(const Theme& theme, int cell)
{
    const int side = cell + 1;
    return theme.picture("world-icon", {side, side}, [&](QPainter& painter) {
        frameBox(painter, {1, 1, side - 2, side - 2}, theme[Ink::Dim]);
        const QPixmap ring = ellipse(theme, {cell / 4, cell / 4}, 1, Ink::Text);
        painter.drawPixmap(centredIn({0, 0, side, side}, ring.size()), ring);
        for (const int x : {0, side - 4}) {
            for (const int y : {0, side - 4})
                painter.fillRect(x, y, 4, 4, theme[Ink::Accent]);
        }
    });
}

QList<PicturePart> partsOf(const TrickPicture& picture, const Theme& theme, int cell)
{
    constexpr int WhiteJack = 5;
    const auto times = [&](int count) {
        return picture.need ? QString("×%1").arg(count) : QString();
    };
    const QPixmap jack = jackSprite(theme, WhiteJack, cell, 1);
    const int need = picture.need.value_or(0);
    const PicturePart ring{ringIcon(theme, cell)};
    switch (picture.trick) {
    case Trick::Basket:
        return {{jack, times(need)}, {basketSprite(theme, cell)}, ring};
    case Trick::Pen:
        if (picture.need)
            return {{jack, "×1"}, {penSprite(theme, cell), times(need)}, ring};
        return {{jack}, {penSprite(theme, cell)}, {jack}, {penSprite(theme, cell)}, ring};
    case Trick::AroundTheWorld:
        return {{jack, times(need)}, {worldIcon(theme, cell)}, ring};
    case Trick::DoubleBounce:
        return {{jack, times(picture.needBeforePat)},
                {ring.look, "↑"},
                {jack, times(need - picture.needBeforePat)},
                ring};
    case Trick::Plain:
        break;
    }
    return {{jack, times(need)}, ring};
}

} // namespace

void TrickPicture::compose(Stage& stage, const QRect& area, int cell) const
{
    const QList<PicturePart> parts = partsOf(*this, stage.theme(), cell);
    const int gap = cell + 4;
    const auto widthOf = [&](const PicturePart& part) {
        return part.look.width() + (part.caption.isEmpty() ? 0 : stage.widthOf(part.caption) + 2);
    };
    int width = -gap;
    for (const PicturePart& part : parts)
        width += widthOf(part) + gap;
    stage.decoration(centredIn(area, {width, area.height()}), [&](Stage&, QRect rest) {
        for (int index = 0; index < parts.size(); ++index) {
            if (index > 0)
                stage.label(takeLeft(rest, gap), "→", {Ink::Dim, Qt::AlignHCenter});
            QRect place = takeLeft(rest, widthOf(parts[index]));
            if (index == partDue)
                stage.fill({place.left(), place.bottom() + 1, place.width(), 1}, Ink::Accent);
            stage.pictureIn(takeLeft(place, parts[index].look.width()), parts[index].look);
            if (!parts[index].caption.isEmpty())
                stage.label(place, parts[index].caption, {Ink::Text, Qt::AlignRight});
        }
    });
}

} // namespace parlour::jacks
