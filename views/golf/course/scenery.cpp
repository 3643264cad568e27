// SPDX-License-Identifier: MIT
#include "views/golf/course/scenery.h"

#include "views/style/art_file.h"

#include <algorithm>

namespace parlour::golf {
namespace {

constexpr QSizeF MapSheet(446, 208);

/// Takes places off the front of a line's words, and fits them to the map.
struct SceneryLine {
    QStringList words;
    const Scenery& scenery;

    QPointF exactPlace()
    {
        const double x = words.takeFirst().toDouble() * scenery.size.width() / MapSheet.width();
        const double y = words.takeFirst().toDouble() * scenery.size.height() / MapSheet.height();
        return {x, y};
    }

    QPoint place() { return exactPlace().toPoint(); }
    QRgb colour() { return QColor(words.takeFirst()).rgb(); }

    Scenery::Stroke stroke()
    {
        Scenery::Stroke dabs;
        while (!words.isEmpty())
            dabs.append({exactPlace(), words.takeFirst().toDouble() * scenery.scale()});
        return dabs;
    }
};

void addTo(Scenery& scenery, const QString& text)
{
    static const QStringList grounds = {"rough", "water", "fairway", "green",
                                        "sand",  "path",  "bridge"};
    SceneryLine line{text.split(u' ', Qt::SkipEmptyParts), scenery};
    const QString key = line.words.takeFirst();
    if (key == u"path") {
        scenery.path = line.stroke();
    } else if (key == u"hole") {
        scenery.holes.append({line.place(), line.place(), line.stroke()});
    } else if (key == u"water") {
        scenery.waters.append(line.stroke());
    } else if (key == u"bunker") {
        scenery.bunkers.append(line.stroke());
    } else if (key == u"grove") {
        scenery.groves.append(line.place());
    } else if (key == u"plants") {
        scenery.plants = line.words;
    } else if (key == u"sprite") {
        scenery.props.append({line.words.takeFirst(), line.place()});
    } else if (key == u"ink") {
        Scenery::Inks& inks = scenery.inks.at(grounds.indexOf(line.words.takeFirst()));
        inks = {line.colour(), line.colour(), line.colour()};
    } else if (key == u"palette") {
        while (!line.words.isEmpty())
            scenery.palette.append(line.colour());
    } else {
        qFatal("A map has the unknown line %s", qPrintable(text));
    }
}

} // namespace

Scenery Scenery::of(const QString& course, const QString& theme, QSize size)
{
    static const QStringList lines = readArtFile("maps/courses");
    Scenery scenery{size};
    bool applies = true;
    for (const QString& line : lines) {
        if (line.startsWith(u'['))
            applies = line == u'[' + course + u']' || line == u'[' + theme + u']';
        else if (applies)
            addTo(scenery, line);
    }
    return scenery;
}

double Scenery::scale() const
{
    return std::min(size.width() / MapSheet.width(), size.height() / MapSheet.height());
}

} // namespace parlour::golf
