// SPDX-License-Identifier: MIT
#include "views/style/art_file.h"

#include <QFile>

namespace parlour {

QStringList readArtFile(const QString& name)
{
    QFile file(":/" + name + ".txt");
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("The resource %s was not built in", qPrintable(file.fileName()));
    QStringList lines = QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString& line) { return line.startsWith(u"//"); });
    return lines;
}

} // namespace parlour
