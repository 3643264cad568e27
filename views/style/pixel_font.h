// SPDX-License-Identifier: MIT
#pragma once

#include <QHash>
#include <QList>
#include <QRect>
#include <QStringList>

class QColor;
class QFont;
class QPainter;

namespace parlour {

/// A face from resources/fonts. Characters that it lacks are drawn in the system's font.
class PixelFont
{
public:
    explicit PixelFont(const QString& file);

    int height() const { return m_height; }
    /// The rows above a capital, kept for accents.
    int top() const { return m_top; }
    int capHeight() const { return m_cap; }

    bool covers(QChar character) const { return m_glyphs.contains(character); }
    int width(const QString& text) const;
    QString elided(const QString& text, int room) const;
    QStringList wrapped(const QString& text, int room) const;
    /// Of all the lines that wrapped() gives.
    int heightOf(const QString& text, int room) const;
    void draw(QPainter& painter, QPoint topLeft, const QString& text, const QColor& colour) const;

private:
    struct Glyph {
        int width = 0;
        QList<QRect> ink;

        QRect bounds() const;
    };
    /// A stretch of text that one font draws.
    struct Run {
        QString text;
        bool isPixels = true;
    };

    void readBlock(const QString& header, const QStringList& rows);
    void composeAccents();
    QList<Run> runsOf(const QString& text) const;
    int advance(const Run& run) const;
    int widthByRuns(const QString& text) const;
    QFont fallback() const;

    QHash<QChar, Glyph> m_glyphs;
    QHash<QChar, Glyph> m_marks;
    int m_height = 0;
    int m_top = 0;
    int m_cap = 0;
    int m_gap = 0;
};

} // namespace parlour
