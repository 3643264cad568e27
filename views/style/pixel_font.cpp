// SPDX-License-Identifier: MIT
#include "views/style/pixel_font.h"

#include "views/style/art_file.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <ranges>

namespace parlour {

QRect PixelFont::Glyph::bounds() const
{
    QRect all;
    for (const QRect& part : ink)
        all |= part;
    return all;
}

PixelFont::PixelFont(const QString& file)
{
    const QStringList lines = readArtFile("fonts/" + file);
    QHash<QString, int> header;
    qsizetype at = 0;
    for (; !lines[at].startsWith(u':'); ++at)
        header[lines[at].section(u' ', 0, 0)] = lines[at].section(u' ', 1).toInt();
    m_height = header["height"];
    m_top = header["top"];
    m_cap = header["cap"];
    m_gap = header["gap"];
    for (const char16_t blank : {u' ', u'\u00a0', u'\u202f'})
        m_glyphs[blank].width = header["space"];

    for (; at < lines.size(); at += m_height + 1)
        readBlock(lines[at], lines.mid(at + 1, m_height));
    composeAccents();
}

void PixelFont::readBlock(const QString& header, const QStringList& rows)
{
    const QStringList names = header.mid(2).split(u' ', Qt::SkipEmptyParts);
    QList<Glyph> glyphs(names.size());
    for (int y = 0; y < rows.size(); ++y) {
        const QList<QStringView> cells = QStringView(rows[y]).split(u' ', Qt::SkipEmptyParts);
        for (int index = 0; index < glyphs.size(); ++index) {
            Glyph& glyph = glyphs[index];
            glyph.width = int(cells[index].size());
            for (int x = 0; x < glyph.width; ++x) {
                if (cells[index][x] != u'#')
                    continue;
                if (x > 0 && cells[index][x - 1] == u'#')
                    glyph.ink.last().setRight(x);
                else
                    glyph.ink.append(QRect(x, y, 1, 1));
            }
        }
    }
    for (int index = 0; index < names.size(); ++index) {
        const QString& name = names[index];
        const QChar character = name.size() == 1 ? name[0] : QChar(name.mid(2).toInt(nullptr, 16));
        (character.isMark() ? m_marks : m_glyphs).insert(character, glyphs[index]);
    }
}

void PixelFont::composeAccents()
{
    constexpr char16_t FirstAccented = 0xc0;
    constexpr char16_t LastAccented = 0x17f;
    for (char16_t code = FirstAccented; code <= LastAccented; ++code) {
        const QString parts = QChar(code).decomposition();
        if (covers(code) || parts.size() != 2 || !covers(parts[0]) || !m_marks.contains(parts[1]))
            continue;
        const bool hangs = parts[1].combiningClass() == QChar::Combining_BelowAttached;
        Glyph glyph = m_glyphs.value(parts[0] == u'i' && !hangs ? QChar(u'ı') : parts[0]);
        const Glyph mark = m_marks.value(parts[1]);
        const QRect letter = glyph.bounds();
        const QRect accent = mark.bounds();
        const QPoint place(letter.left() + (letter.width() - accent.width()) / 2,
                           hangs ? m_top + m_cap : letter.top() - 1 - accent.height());
        for (const QRect& part : mark.ink)
            glyph.ink.append(part.translated(place - accent.topLeft()));
        m_glyphs.insert(code, glyph);
    }
}

QList<PixelFont::Run> PixelFont::runsOf(const QString& text) const
{
    QList<Run> runs;
    for (const QChar character : text.normalized(QString::NormalizationForm_C)) {
        // A blank stays with its run, so that right-to-left words keep their order.
        const bool continues =
            !runs.isEmpty() && (character == u' ' || runs.last().isPixels == covers(character));
        if (!continues)
            runs.append({{}, covers(character)});
        runs.last().text.append(character);
    }
    return runs;
}

QFont PixelFont::fallback() const
{
    QFont font;
    font.setPixelSize(m_cap + 3);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

int PixelFont::advance(const Run& run) const
{
    if (!run.isPixels)
        return qCeil(QFontMetricsF(fallback()).horizontalAdvance(run.text)) + m_gap;
    int total = 0;
    for (const QChar character : run.text)
        total += m_glyphs.constFind(character)->width + m_gap;
    return total;
}

int PixelFont::width(const QString& text) const
{
    int total = 0;
    // Layouts measure very often, and nearly every text is all pixels and needs no runs.
    for (const QChar character : text) {
        const auto glyph = m_glyphs.constFind(character);
        if (glyph == m_glyphs.cend())
            return widthByRuns(text);
        total += glyph->width + m_gap;
    }
    return std::max(0, total - m_gap);
}

int PixelFont::widthByRuns(const QString& text) const
{
    int total = 0;
    for (const Run& run : runsOf(text))
        total += advance(run);
    return std::max(0, total - m_gap);
}

QString PixelFont::elided(const QString& text, int room) const
{
    // No visible character is narrower than a pixel, so a longer text need not be measured.
    if (text.size() <= room && width(text) <= room)
        return text;
    const auto shortened = [&](int length) {
        const bool splitsPair = length > 0 && text[length - 1].isHighSurrogate();
        return text.left(splitsPair ? length - 1 : length).trimmed() + u'…';
    };
    const auto lengths = std::views::iota(0, std::min(int(text.size()), std::max(room, 0)));
    const auto tooLong = std::ranges::partition_point(
        lengths, [&](int length) { return width(shortened(length)) <= room; });
    return tooLong == lengths.begin() ? QString() : shortened(*std::ranges::prev(tooLong));
}

QStringList PixelFont::wrapped(const QString& text, int room) const
{
    constexpr int LongestWord = 32; // anything longer is a path, which may break anywhere
    QStringList lines;
    for (const QString& word : text.split(u' ', Qt::SkipEmptyParts)) {
        if (!lines.isEmpty() && width(lines.last() + u' ' + word) <= room) {
            lines.last() += u' ' + word;
        } else if (word.size() <= LongestWord) {
            lines.append(word);
        } else {
            lines.append(QString());
            for (const QChar character : word) {
                if (!character.isLowSurrogate() && width(lines.last() + character) > room)
                    lines.append(QString());
                lines.last() += character;
            }
        }
    }
    return lines;
}

int PixelFont::heightOf(const QString& text, int room) const
{
    return int(wrapped(text, room).size()) * m_height;
}

void PixelFont::draw(QPainter& painter, QPoint topLeft, const QString& text,
                     const QColor& colour) const
{
    for (const Run& run : runsOf(text)) {
        if (!run.isPixels) {
            painter.setFont(fallback());
            painter.setPen(colour);
            painter.drawText(topLeft + QPoint(0, m_top + m_cap), run.text);
            topLeft.rx() += advance(run);
            continue;
        }
        for (const QChar character : run.text) {
            const Glyph& glyph = *m_glyphs.constFind(character);
            for (const QRect& part : glyph.ink)
                painter.fillRect(part.translated(topLeft), colour);
            topLeft.rx() += glyph.width + m_gap;
        }
    }
}

} // namespace parlour
