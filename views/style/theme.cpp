// SPDX-License-Identifier: MIT
#include "views/style/theme.h"

#include "views/style/art_file.h"

#include <QMetaEnum>
#include <QPainter>
#include <QPixmapCache>

#include <map>

namespace parlour {
namespace {

/// The file's general entries, overridden by those in the game's own section.
QHash<QString, QString> readEntries(const QString& id, const QString& game)
{
    QHash<QString, QString> entries;
    bool applies = true;
    for (const QString& line : readArtFile("themes/" + id)) {
        if (line.startsWith(u'['))
            applies = line == u'[' + game + u']';
        else if (applies)
            entries[line.section(u' ', 0, 0)] = line.section(u' ', 1).trimmed();
    }
    return entries;
}

// Themes and their sections share most files, so each is read once.
const PixelFont& fontIn(const QString& file)
{
    static std::map<QString, PixelFont> loaded;
    return loaded.try_emplace(file, file).first->second;
}

const QHash<QString, Sprite>& spritesIn(const QString& file)
{
    static std::map<QString, QHash<QString, Sprite>> loaded;
    if (!loaded.contains(file))
        loaded.emplace(file, Sprite::load(file));
    return loaded.at(file);
}

} // namespace

QStringList Theme::ids()
{
    return {"parlour", "1984", "contrast"};
}

QString Theme::title(const QString& id)
{
    if (id == u"contrast")
        return QCoreApplication::translate("Theme", "High contrast");
    return id == u"parlour" ? QCoreApplication::translate("Theme", "Parlour") : id;
}

const Theme& Theme::named(const QString& id, const QString& game)
{
    static std::map<QString, Theme> loaded;
    const QString known = ids().contains(id) ? id : ids().constFirst();
    const QString key = known + u'/' + game;
    if (!loaded.contains(key))
        loaded.emplace(key, Theme(key, readEntries(known, game)));
    return loaded.at(key);
}

Theme::Theme(QString key, const QHash<QString, QString>& entries)
    : m_key(std::move(key)), m_flat(entries["style"] == u"flat"), m_text(fontIn(entries["text"])),
      m_title(fontIn(entries["title"]))
{
    for (const QString& file : entries["sprites"].split(u' '))
        m_sprites.insert(spritesIn(file));
    const QMetaEnum inks = QMetaEnum::fromType<Ink>();
    for (int index = 0; index < inks.keyCount(); ++index)
        m_colours[Ink(inks.value(index))] = QColor(entries[inks.key(index)]);
}

Ink Theme::hue(int index)
{
    constexpr int Count = int(Ink::Hue7) - int(Ink::Hue1) + 1;
    return Ink(int(Ink::Hue1) + index % Count);
}

QPixmap Theme::sprite(const QString& name, Ink tint, int scale) const
{
    const auto found = m_sprites.constFind(name);
    if (found == m_sprites.constEnd())
        qFatal("The theme %s has no sprite %s", qPrintable(m_key), qPrintable(name));
    const QSize size = found->size() * scale;
    return picture(name + u'/' + QString::number(int(tint)), size, [&](QPainter& painter) {
        painter.drawImage(QRect(QPoint(), size), found->image((*this)[tint]));
    });
}

QPixmap Theme::picture(const QString& key, QSize size,
                       const std::function<void(QPainter&)>& paint) const
{
    const QString fullKey =
        QString("%1/%2/%3x%4").arg(m_key, key).arg(size.width()).arg(size.height());
    QPixmap pixmap;
    if (!QPixmapCache::find(fullKey, &pixmap)) {
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(painter);
        painter.end();
        // This finds out whether it is opaque, like felt, which is then drawn without blending.
        pixmap = QPixmap::fromImage(std::move(image));
        QPixmapCache::insert(fullKey, pixmap);
    }
    return pixmap;
}

} // namespace parlour
