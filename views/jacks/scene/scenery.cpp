// SPDX-License-Identifier: MIT
#include "views/jacks/scene/scenery.h"

#include "views/jacks/art.h"
#include "views/style/shapes.h"

#include <QPainter>

namespace parlour::jacks {
namespace {

constexpr int WallHeight = 36;
constexpr int SkylineHeight = 98;

/// A sprite's left edge from the middle of the wall, and its lower edge above the ground.
struct Prop {
    const char* sprite;
    QPoint place;
};

/// Paints sprites by their height above the bottom of a picture.
class Skyline
{
public:
    Skyline(QPainter& painter, const Theme& theme, QSize size)
        : m_painter(painter), m_theme(theme), m_size(size)
    {
    }

    void paint(int aside) const
    {
        paintSky();
        repeat("town-tile", WallHeight);
        stand({{"cloud-large", {-131, 73}},
               {"cloud", {41, 80}},
               {"birds", {-52, 82}},
               {"cloud", {-400, 76}},
               {"cloud-large", {-30, 128}},
               {"cloud", {190, 116}},
               {"school", {-65, WallHeight}}});
        repeat("hedge-tile", WallHeight);
        stand({{"tree", {aside + 26, WallHeight}}, {"tree", {-aside - 270, WallHeight}}});
        repeat("railing-tile", WallHeight);
        repeat("wall-tile", 0);
        stand({{"pier", {-aside - 25, 0}},
               {"noughts", {-aside - 52, 6}},
               {"pier", {aside, 0}},
               {"wicket", {aside + 98, 4}}});
        standIfSeen({{"cat", {-aside - 27, 44}},
                     {"bicycle", {-aside - 112, 0}},
                     {"girl", {aside + 28, 20}},
                     {"radio", {aside + 65, WallHeight}}});
        for (const int x : {-aside - 124, -aside - 58, -aside - 30, aside + 22, aside + 76})
            stand({{"tuft", {x, 0}}});
    }

private:
    /// The tile's first and last rows go on for ever.
    void paintSky() const
    {
        const QImage bands = m_theme.sprite("sky-tile").toImage();
        const int top = m_size.height() - SkylineHeight;
        m_painter.fillRect(QRect({}, m_size), bands.pixelColor(0, bands.height() - 1));
        m_painter.fillRect(0, 0, m_size.width(), std::max(0, top), bands.pixelColor(0, 0));
        repeat("sky-tile", SkylineHeight - bands.height());
    }

    void repeat(const QString& sprite, int height) const
    {
        const QPixmap tile = m_theme.sprite(sprite);
        m_painter.drawTiledPixmap(0, m_size.height() - height - tile.height(), m_size.width(),
                                  tile.height(), tile);
    }

    void stand(std::initializer_list<Prop> props) const
    {
        for (const Prop& prop : props) {
            const QPixmap look = m_theme.sprite(prop.sprite);
            m_painter.drawPixmap(m_size.width() / 2 + prop.place.x(),
                                 m_size.height() - prop.place.y() - look.height(), look);
        }
    }

    /// A sliver of a figure at the edge would look like a fault.
    void standIfSeen(std::initializer_list<Prop> props) const
    {
        for (const Prop& prop : props) {
            const int middle = prop.place.x() + m_theme.sprite(prop.sprite).width() / 2;
            if (qAbs(middle) < m_size.width() / 2)
                stand({prop});
        }
    }

    QPainter& m_painter;
    const Theme& m_theme;
    QSize m_size;
};

/// What has been left lying beside the floor, where there is room for it.
void composeLitter(Stage& stage, const Layout& layout)
{
    const Theme& theme = stage.theme();
    const int margin = layout.floor.left() - layout.ground.left();
    if (margin < theme.sprite("hopscotch").width() + 6)
        return;
    const auto lay = [&](const char* sprite, int x, int percentDown) {
        const QPixmap look = theme.sprite(sprite);
        const int y = (layout.floor.height() - look.height()) * percentDown / 100;
        stage.picture({x - look.width() / 2, layout.floor.top() + y}, look);
    };
    const int left = layout.floor.left() - margin / 2 - 1;
    const int right = layout.floor.right() + margin / 2 + 1;
    lay("chalks", left, 28);
    lay("hopscotch", left, 92);
    lay("leaves", right, 40);
    lay("drain", right, 88);
}

void composeChalkLine(Stage& stage, const QRect& floor)
{
    const QRect line = grown(floor, 2);
    for (const int y : {line.top(), floor.bottom() + 1})
        stage.fill({line.left() - 2, y, line.width() + 4, 2}, Ink::Skirting);
    for (const int x : {line.left(), floor.right() + 1})
        stage.fill({x, line.top() - 1, 2, line.height() + 3}, Ink::Skirting);
}

} // namespace

void composeSkyline(Stage& stage, const QRect& area, int aside)
{
    const Theme& theme = stage.theme();
    if (!hasScenery(theme)) {
        stage.fill(area, Ink::Wall);
        return;
    }
    // One opaque picture, so that a ball in front of it costs one small copy.
    stage.picture(
        area.topLeft(),
        theme.picture(QString("skyline/%1").arg(aside), area.size(), [&](QPainter& painter) {
            Skyline(painter, theme, area.size()).paint(aside);
        }));
}

void composeScenery(Stage& stage, const Layout& layout)
{
    const Theme& theme = stage.theme();
    composeSkyline(stage, layout.wall, layout.board.width() / 2 + 4);
    // Nothing is painted under the floor, which is most of the work in a large window.
    for (const QRect& part : QRegion(layout.ground) - layout.floor) {
        if (hasScenery(theme))
            stage.pattern(part, theme.sprite("tarmac-tile"));
        else
            stage.fill(part, Ink::Wall);
    }
    if (hasScenery(theme)) {
        stage.fill({layout.ground.topLeft(), QSize(layout.ground.width(), 5)}, Ink::TableShadow);
        composeLitter(stage, layout);
    }
    composeChalkLine(stage, layout.floor);
    composeFloor(stage, layout.floor, layout.cell);
}

void composeBlackboard(Stage& stage, const QRect& area)
{
    if (!hasScenery(stage.theme())) {
        stage.fill(area, Ink::Bar);
        stage.frame(area, Ink::Skirting);
        return;
    }
    stage.panel(area, Ink::WoodDark, 1);
    stage.fill(grown(area, -1), Ink::WoodLight);
    stage.fill(area.adjusted(2, 2, -1, -1), Ink::Wood);
    stage.fill(grown(area, -3), Ink::Panel);
}

} // namespace parlour::jacks
