// SPDX-License-Identifier: MIT
#include "app/progress/shelf_layer.h"

#include "app/progress/controls.h"
#include "app/screens/game_uis.h"
#include "views/style/shapes.h"
#include "views/table/game_ui.h"

#include <QPainter>

namespace parlour::progress {
namespace {

constexpr QSize MedalSize(24, 25);
constexpr int PlankHeight = 4;

/// In shades between two inks, so that the picture can still be made out.
QImage faded(QImage image, const QColor& dark, const QColor& light)
{
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            const auto mix = [&](int from, int to) {
                return from + (to - from) * qGray(pixel) / 400;
            };
            image.setPixel(x, y,
                           qRgba(mix(dark.red(), light.red()), mix(dark.green(), light.green()),
                                 mix(dark.blue(), light.blue()), qAlpha(pixel)));
        }
    }
    return image;
}

} // namespace

QPixmap medalPicture(const Theme& theme, const QString& medal, bool isEarned, int scale)
{
    // Apart from the themes' sprites, so that they are read only when the shelf is first seen.
    static const QHash<QString, Sprite> sprites = Sprite::load("medals");
    const QString key = "medal/" + medal + (isEarned ? "" : "/unearned");
    return theme.picture(key, MedalSize * scale, [&](QPainter& painter) {
        painter.scale(scale, scale);
        const QImage emblem = sprites.value(medal).image(Qt::white);
        // The rim of a game's medals is named after it.
        const Sprite rim = sprites.value("rim-" + medal.section(u'-', 0, 0), sprites["rim"]);
        painter.drawImage(0, 0,
                          isEarned ? rim.image(Qt::white)
                                   : sprites["rim-unearned"].image(theme[Ink::Edge]));
        painter.drawImage(centredIn({0, 1, 24, 24}, emblem.size()).topLeft(),
                          isEarned ? emblem : faded(emblem, theme[Ink::Room], theme[Ink::Dim]));
    });
}

QString ShelfLayer::stateOf(const Medal& medal) const
{
    const QDateTime earned = screen().findings()->medals.value(medal.id);
    return earned.isValid() ? tr("Earned on %1").arg(shortDate(earned.date()))
                            : tr("Not yet earned");
}

void ShelfLayer::composeSection(Stage& stage, QRect area)
{
    const QList<Medals::Shelf> shelves = Medals::shelves();
    const QList<Medal> all = Medals::all();
    constexpr int CaptionHeight = 45;
    const QRect caption = takeBottom(area, CaptionHeight);

    int places = 0;
    for (const Medals::Shelf& shelf : shelves)
        places = std::max(places, int(shelf.medals.size()));
    const int height = (area.height() - 2) / int(shelves.size());
    for (const Medals::Shelf& shelf : shelves)
        composeShelf(stage, takeTop(area, height), shelf, places);

    const auto shown = std::ranges::find(all, m_shown, &Medal::id);
    composeCaption(stage, caption, shown == all.end() ? all.constFirst() : *shown);
    stage.targets().preferFocus("medal-" + all.constFirst().id);
    stage.speakOnce(tr("You have earned %L1 of %Ln medal(s).", nullptr, int(all.size()))
                        .arg(screen().findings()->medals.size()));
}

void ShelfLayer::composeShelf(Stage& stage, QRect area, const Medals::Shelf& shelf, int places)
{
    const EarnedMedals& earned = screen().findings()->medals;
    const QRect plank = takeBottom(area, PlankHeight);
    stage.fill(plank, Ink::Wood);
    stage.fill({plank.left(), plank.top(), plank.width(), 1}, Ink::WoodLight);
    stage.fill({plank.left(), plank.bottom(), plank.width(), 1}, Ink::WoodDark);

    const auto count = std::ranges::count_if(
        shelf.medals, [&](const Medal& medal) { return earned.contains(medal.id); });
    QRect sign = takeLeft(area, std::max(84, area.width() / 6)).adjusted(Gap, 0, 0, -2);
    const QRect figures = takeBottom(sign, chrome::LineHeight);
    stage.label(takeBottom(sign, RowHeight),
                shelf.game.isEmpty() ? tr("Any game") : catalog::ui(shelf.game)->title(),
                {Ink::Text, Qt::AlignLeft, Face::Title});
    stage.label(figures, tr("%L1 of %L2").arg(count).arg(shelf.medals.size()), {Ink::Dim});

    const int width = area.width() / places;
    const int scale = std::min(width, area.height()) >= 2 * MedalSize.height() ? 2 : 1;
    for (const Medal& medal : shelf.medals) {
        const QString id = "medal-" + medal.id;
        const QRect place = takeLeft(area, width);
        QRect above = place;
        const QRect picture =
            centredIn(takeBottom(above, MedalSize.height() * scale), MedalSize * scale);
        stage.picture(picture.topLeft(),
                      medalPicture(stage.theme(), medal.id, earned.contains(medal.id), scale));
        stage.targets().add({.id = id,
                             .name = medal.name,
                             .area = place,
                             .activate = [this, id] { screen().targets().setFocus(id); },
                             .detail = asSentences({medal.goal, stateOf(medal)}),
                             .isChosen = earned.contains(medal.id)});
        if (stage.targets().revealsFocus(id)) {
            m_shown = medal.id;
            chrome::focusMark(stage, picture.adjusted(0, 2, 0, -2));
        }
    }
}

void ShelfLayer::composeCaption(Stage& stage, const QRect& area, const Medal& medal) const
{
    QRect rest = composePlate(stage, area);
    const bool isEarned = screen().findings()->medals.contains(medal.id);
    QRect heading = takeTop(rest, RowHeight + 1);
    const QRect state = takeRight(heading, stage.widthOf(stateOf(medal)));
    stage.label(heading, medal.name, {Ink::Accent, Qt::AlignLeft, Face::Title});
    stage.label(state, stateOf(medal), {isEarned ? Ink::Good : Ink::Dim});

    const QString rule = tr("Helped and practice games earn no medals.");
    const bool hasRoom = stage.widthOf(medal.goal) <= rest.width();
    stage.paragraph(hasRoom ? takeTop(rest, chrome::LineHeight) : rest, medal.goal);
    if (hasRoom && !isEarned)
        stage.label(rest, rule, {Ink::Dim});
}

} // namespace parlour::progress
