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
    Sprite* sprite = nullptr;
    for (const QString& line : readArtFile("sprites/" + file)) {
        if (line.startsWith(u"colour ")) {
            const QStringList words = line.split(u' ', Qt::SkipEmptyParts);
            colours[words[1][0]] = QColor(words[2]).rgba();
        } else if (line.startsWith(u"sprite ")) {
            sprite = &sprites[line.split(u' ', Qt::SkipEmptyParts)[1]];
            sprite->m_colours = colours;
        } else {
            sprite->m_letters += line.toLatin1();
            sprite->m_size = {int(line.size()), sprite->m_size.height() + 1};
        }
    }
    return sprites;
}

QImage Sprite::image(const QColor& tint) const
{
    QHash<QChar, QRgb> colours = m_colours;
    colours[u'#'] = tint.rgba();
    colours[u'+'] = towardsWhite(tint);
    colours[u'-'] = tint.darker(150).rgba();

    QImage image(size(), QImage::Format_ARGB32);
    for (int at = 0; at < m_letters.size(); ++at) {
        image.setPixel(at % image.width(), at / image.width(),
                       colours.value(QLatin1Char(m_letters[at]), qRgba(0, 0, 0, 0)));
    }
    return image;
}

} // namespace parlour
