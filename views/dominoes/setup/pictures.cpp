// SPDX-License-Identifier: MIT
#include "views/dominoes/setup/pictures.h"

#include "views/dominoes/seats/characters.h"
#include "views/dominoes/tile_art.h"
#include "views/style/shapes.h"

namespace parlour::dominoes::pictures {
namespace {

constexpr int PictureHalf = 14;

/// One above the other, or side by side where the picture is low. The first is empty if there is
/// room for only one.
std::pair<QRect, QRect> twoPlacesIn(const QRect& area)
{
    const bool isLow = area.height() < 38;
    if (isLow && area.width() < 64)
        return {{}, area};
    QRect rest = centredIn(area, isLow ? QSize(64, area.height()) : QSize(area.width(), 38));
    const QRect first = isLow ? takeLeft(rest, 32) : takeTop(rest, 19);
    return {first, rest};
}

void pointsTag(Stage& stage, const QRect& area, const QString& text)
{
    const QRect tag = centredIn(area, {stage.widthOf(text) + 8, 13});
    stage.panel(tag, Ink::Outline);
    stage.panel(grown(tag, -1), Ink::Accent, 1);
    stage.label(tag, text, {Ink::OnAccent, Qt::AlignHCenter});
}

} // namespace

Drawing portrait(const Setup& setup, Seat seat)
{
    return [setup, seat](Stage& stage, const QRect& area) {
        stage.pictureIn(area, portraitOf(stage.theme(), setup, seat));
    };
}

Drawing sides(const Setup& setup)
{
    return [setup](Stage& stage, const QRect& area) {
        constexpr int Between = 16;
        const Variant variant = setup.variantFor(RuleSet::Classic);
        // The two next to the cross are whole, and the others overlap where they must. On a narrow
        // card one computer stands for all of the other side.
        const bool showsAll = area.width() >= 4 * PortraitSize.width();
        const Seat shown = showsAll || !variant.partners ? variant.seats : 3;
        const int outer = shown - 2;
        const int inner = 2 * PortraitSize.width() + Between;
        const int pitch =
            std::min(PortraitSize.width() + 1, (area.width() - inner) / std::max(1, outer));
        QRect rest = centredIn(area, {inner + outer * pitch, PortraitSize.height()});
        for (const bool isOurs : {true, false}) {
            for (Seat seat = 0; seat < shown; ++seat) {
                if (variant.isSameSide(seat, 0) != isOurs)
                    continue;
                // A character's portrait would pass for a person here.
                stage.pictureIn({takeLeft(rest, pitch).topLeft(), PortraitSize},
                                setup.isHuman(seat) ? portraitOf(stage.theme(), setup, seat)
                                                    : stage.theme().sprite("computer"));
            }
            rest.adjust(PortraitSize.width() - pitch, 0, 0, 0);
            if (isOurs)
                stage.label(takeLeft(rest, Between),
                            QCoreApplication::translate("DominoesPictures", "vs", "against"),
                            {Ink::TableText, Qt::AlignHCenter});
        }
    };
}

Drawing ruleSet(RuleSet rules)
{
    return [rules](Stage& stage, const QRect& area) {
        const Theme& theme = stage.theme();
        const auto [first, second] = twoPlacesIn(area);
        const auto tile = [&](const QRect& place, int left, int right) {
            if (!place.isEmpty())
                stage.pictureIn(place, tileFace(theme, left, right, PictureHalf, Qt::Horizontal));
        };
        switch (rules) {
        case RuleSet::Classic:
            tile(first, 3, 5);
            return pointsTag(stage, second, "1984");
        case RuleSet::Block:
            tile(first, 2, 6);
            return stage.pictureIn(second, theme.sprite("refused", Ink::Hearts));
        case RuleSet::Draw:
            tile(first, 4, 1);
            for (const int shift : {-3, 0, 3})
                stage.pictureIn(second.translated(shift, shift * 2 / 3),
                                tileBack(theme, tileSize(PictureHalf - 1, Qt::Horizontal)));
            return;
        case RuleSet::Fives:
            tile(first, 5, 5);
            return pointsTag(stage, second, "+10");
        case RuleSet::FivesAndThrees:
            tile(first, 5, 3);
            return stage.pictureIn(second, theme.sprite("cribbage", Ink::Accent));
        case RuleSet::Latin:
            tile(first, 6, 6);
            return stage.pictureIn(second, theme.sprite("counter-clockwise", Ink::Accent));
        case RuleSet::Jamaican:
            tile(first, 6, 0);
            return pointsTag(stage, second, "6–0");
        }
    };
}

} // namespace parlour::dominoes::pictures
