// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/cue.h"
#include "views/style/pixel_font.h"
#include "views/style/sprite.h"

#include <QCoreApplication>
#include <QMap>
#include <QPixmap>

#include <functional>

namespace parlour {

/// Colours, fonts and sprites, as a file in resources/themes names them.
class Theme
{
    Q_GADGET

public:
    /// What a colour is for.
    enum class Ink {
        Backdrop,
        Raised,
        Bar,
        Text,
        Dim,
        Accent,
        OnAccent,
        Focus,
        Warning,
        Good,
        KeyCap,
        Button,
        Table,
        TableDot,
        TableText,
        TableShadow, ///< opaque or unseen: long translucent edges are slow in a large window
        Panel,
        Shadow,
        Veil,
        Paper,
        PaperDim,
        Outline,
        Pip,
        PipDim,
        Back,
        CourtRed,
        CourtBlack,
        Clubs,
        Diamonds,
        Hearts,
        Spades,
        RobeClubs,
        RobeDiamonds,
        RobeHearts,
        RobeSpades,
        Wall,
        Skirting,
        Floor,
        FloorLine,
        Room,
        RoomDot,
        Edge,
        Wood,
        WoodLight,
        WoodDark,
        Side1,
        Side2,
        Side3,
        Side4,
        Hue1,
        Hue2,
        Hue3,
        Hue4,
        Hue5,
        Hue6,
        Hue7,
    };
    Q_ENUM(Ink)
    enum class Face { Text, Title };

    /// The first is the default.
    static QStringList ids();
    static QString title(const QString& id);
    /// A theme may colour each game its own way. An unknown id gives the default theme.
    static const Theme& named(const QString& id, const QString& game = {});

    QString id() const { return m_key.section(u'/', 0, 0); }
    QColor operator[](Ink ink) const { return m_colours.value(ink); }
    /// One of a ring of bright colours that tell seats or jacks apart.
    static Ink hue(int index);

    /// Square corners, no shadows and no texture, as on the original machines.
    bool isFlat() const { return m_flat; }
    SoundSet soundSet() const { return m_flat ? SoundSet::Original : SoundSet::Soft; }
    const PixelFont& font(Face face) const { return face == Face::Title ? m_title : m_text; }

    QPixmap sprite(const QString& name, Ink tint = Ink::Text, int scale = 1) const;
    /// Paints a transparent picture once for each `key` and size, and keeps it while memory allows.
    QPixmap picture(const QString& key, QSize size,
                    const std::function<void(QPainter&)>& paint) const;

private:
    Theme(QString key, const QHash<QString, QString>& entries);

    QString m_key;
    bool m_flat;
    PixelFont m_text;
    PixelFont m_title;
    QMap<Ink, QColor> m_colours;
    QHash<QString, Sprite> m_sprites;
};

using Ink = Theme::Ink;
using Face = Theme::Face;

} // namespace parlour
