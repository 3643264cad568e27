// SPDX-License-Identifier: MIT
#include "views/style/sprite.h"

#include "views/style/art_file.h"

namespace parlour {
namespace {

QRgb towardsWhite(const QColor& colour)
{
    const auto half = [](int channel) { return (channel + 255) / 2; };
    return qRgb(half(colour.red()), half(colour.green()), half(colour.blue()));
}

} // namespace

QHash<QString, Sprite> Sprite::load(const QString& file)
{
    QHash<QString, Sprite> sprites;
    QHash<QChar, QRgb> colours;
    QString name;
    for (const QString& line : readArtFile("sprites/" + file)) {
        const QStringList words = line.split(u' ', Qt::SkipEmptyParts);
        if (words[0] == u"colour") {
            colours[words[1][0]] = QColor(words[2]).rgba();
        } else if (words[0] == u"sprite") {
            name = words[1];
            sprites[name].m_colours = colours;
        } else {
            sprites[name].m_rows.append(words[0]);
        }
    }
    return sprites;
}

QSize Sprite::size() const
{
    return {int(m_rows.value(0).size()), int(m_rows.size())};
}

QImage Sprite::image(const QColor& tint) const
{
    QHash<QChar, QRgb> colours = m_colours;
    colours[u'#'] = tint.rgba();
    colours[u'+'] = towardsWhite(tint);
    colours[u'-'] = tint.darker(150).rgba();

    QImage image(size(), QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, colours.value(m_rows[y][x], qRgba(0, 0, 0, 0)));
    }
    return image;
}

} // namespace parlour
