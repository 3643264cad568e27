// SPDX-License-Identifier: MIT
#pragma once

#include <QColor>
#include <QHash>
#include <QImage>
#include <QStringList>

namespace parlour {

/// A bitmap from resources/sprites, some of whose pixels take a tint.
class Sprite
{
public:
    /// Every sprite of one file, by name.
    static QHash<QString, Sprite> load(const QString& file);

    QSize size() const;
    QImage image(const QColor& tint) const;

private:
    QStringList m_rows;
    QHash<QChar, QRgb> m_colours;
};

} // namespace parlour
