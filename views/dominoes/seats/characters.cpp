// SPDX-License-Identifier: MIT
#include "views/dominoes/seats/characters.h"

#include "views/style/shapes.h"

#include <QPainter>

namespace parlour::dominoes {
namespace {

/// As a Spectrum would show it: one colour on black, with a chequer for the middle tones.
QImage inOneColour(QImage image, const QColor& colour)
{
    constexpr int Dark = 62;
    constexpr int Light = 112;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const int grey = qGray(image.pixel(x, y));
            const bool isLit = grey >= Light || (grey >= Dark && (x + y) % 2 == 0);
            image.setPixelColor(x, y, isLit ? colour : QColor(Qt::black));
        }
    }
    return image;
}

QPixmap framedPortrait(const Theme& theme, const QString& sprite, Ink ink, Ink background)
{
    const QString key = QString("portrait/%1/%2").arg(sprite).arg(int(ink));
    return theme.picture(key, PortraitSize, [&](QPainter& painter) {
        const QRect box(QPoint(), PortraitSize);
        const QRect inside = grown(box, -2);
        if (theme.isFlat()) {
            fillBox(painter, box, Qt::black);
            frameBox(painter, box, theme[ink]);
            painter.drawImage(inside, inOneColour(theme.sprite(sprite).toImage(), theme[ink]));
            return;
        }
        fillBox(painter, box, theme[Ink::Outline], 2);
        fillBox(painter, grown(box, -1), theme[ink], 1);
        fillBox(painter, inside, theme[background]);
        painter.drawPixmap(inside, theme.sprite(sprite, ink));
    });
}

Seat sideAt(const Setup& setup, Seat seat)
{
    return setup.variantFor(RuleSet::Classic).sideOf(seat);
}

} // namespace

Ink inkOf(const Setup& setup, Seat seat)
{
    return Ink(int(Ink::Side1) + sideAt(setup, seat));
}

QPixmap emblemOf(const Theme& theme, const Setup& setup, Seat seat, std::optional<Ink> ink)
{
    return theme.sprite(QString("emblem%1").arg(sideAt(setup, seat) + 1),
                        ink.value_or(inkOf(setup, seat)));
}

QPixmap portraitOf(const Theme& theme, const Setup& setup, Seat seat)
{
    const Ink ink = inkOf(setup, seat);
    return setup.isHuman(seat)
               ? personPortrait(theme, setup.portraitOf(seat), ink)
               : framedPortrait(theme, setup.characterAt(seat).toLower(), ink, Ink::CourtRed);
}

QPixmap personPortrait(const Theme& theme, int portrait, Ink ink)
{
    return framedPortrait(theme, QString("person%1").arg(portrait + 1), ink, Ink::CourtBlack);
}

int starsOf(Strength strength)
{
    return int(strength) + 1;
}

QString titleOf(Strength strength)
{
    switch (strength) {
    case Strength::Beginner:
        return QCoreApplication::translate("Characters", "Beginner");
    case Strength::Club:
        return QCoreApplication::translate("Characters", "Club player");
    case Strength::Expert:
        break;
    }
    return QCoreApplication::translate("Characters", "Expert");
}

QPixmap starsPicture(const Theme& theme, Strength strength, Ink ink)
{
    const QSize star = theme.sprite("strength", ink).size();
    const int count = int(Strengths.size());
    const QString key = QString("strength/%1/%2").arg(int(strength)).arg(int(ink));
    return theme.picture(
        key, {count * (star.width() + 1) - 1, star.height()}, [&](QPainter& painter) {
            for (int index = 0; index < count; ++index) {
                painter.drawPixmap(
                    index * (star.width() + 1), 0,
                    theme.sprite(index < starsOf(strength) ? "strength" : "no-strength", ink));
            }
        });
}

} // namespace parlour::dominoes
