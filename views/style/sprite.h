// SPDX-License-Identifier: MIT
#pragma once

#include <QColor>
#include <QHash>
#include <QImage>

namespace parlour {

/// A bitmap from resources/sprites, some of whose pixels take a tint.
class Sprite
{
public:
    /// Every sprite of one file, by name.
    static QHash<QString, Sprite> load(const QString& file);

    QSize size() const { return m_size; }
    QImage image(const QColor& tint) const;

private:
    QSize m_size{0, 0};
    QByteArray m_letters; ///< one for each pixel, row by row
    QHash<QChar, QRgb> m_colours;
};

} // namespace parlour
