// SPDX-License-Identifier: MIT
// Run by the build, so that the installed icons are always the window's own.
#include "views/style/sprite.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDataStream>
#include <QDir>
#include <QFile>
#include <QMap>

#include <cstdlib>
#include <numeric>

namespace {

/// Enlarges without blur, then averages down where the pixels do not divide evenly.
QImage scaledTo(const QImage& art, int side)
{
    const int multiple = std::lcm(art.width(), side);
    return art.scaled(multiple, multiple)
        .scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// One path for each colour, of rectangles one pixel high.
QString svgOf(const QImage& art)
{
    QMap<QString, QString> paths;
    for (int y = 0; y < art.height(); ++y) {
        for (int left = 0, right = 0; left < art.width(); left = right) {
            while (right < art.width() && art.pixel(right, y) == art.pixel(left, y))
                ++right;
            if (const QColor colour = art.pixelColor(left, y); colour.alpha() > 0)
                paths[colour.name()] += QString("M%1 %2H%3v1H%1z").arg(left).arg(y).arg(right);
        }
    }
    QString svg = QString("<svg xmlns='http://www.w3.org/2000/svg' width='128' height='128' "
                          "viewBox='0 0 %1 %2' shape-rendering='crispEdges'>\n")
                      .arg(art.width())
                      .arg(art.height());
    for (const auto& [colour, path] : paths.asKeyValueRange())
        svg += QString("<path fill='%1' d='%2'/>\n").arg(colour, path);
    return svg + "</svg>\n";
}

/// Apple's container, around one PNG of 512 pixels. Qt's own writer is in a module that we do not
/// otherwise need.
QByteArray icnsOf(const QImage& art)
{
    QBuffer png;
    scaledTo(art, 512).save(&png, "PNG");
    const auto chunk = [](const QByteArray& type, const QByteArray& contents) {
        QByteArray length;
        QDataStream(&length, QIODevice::WriteOnly) << quint32(8 + contents.size());
        return QByteArray(type + length + contents);
    };
    return chunk("icns", chunk("ic09", png.data()));
}

/// In the format that the file's name asks for.
bool write(const QImage& art, const QString& side, QFile& file)
{
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly))
        return false;
    const QByteArray format = QFileInfo(file).suffix().toLatin1();
    const bool isWritten = format == "svg"    ? file.write(svgOf(art).toUtf8()) > 0
                           : format == "icns" ? file.write(icnsOf(art)) > 0
                                              : scaledTo(art, side.toInt()).save(&file, format);
    return isWritten && file.flush();
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv); // which finds the plugin for ICO files
    if (argc != 3) {
        qCritical("Usage: draw_icon PIXELS|scalable FILE");
        return EXIT_FAILURE;
    }
    QFile file(QFile::decodeName(argv[2]));
    if (!write(parlour::Sprite::load("icon").value("icon").image({}), argv[1], file)) {
        qCritical("Cannot write %s: %s", argv[2], qPrintable(file.errorString()));
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
