// SPDX-License-Identifier: MIT
#include "views/stage/stage.h"

#include "views/style/shapes.h"

#include <algorithm>

namespace parlour {

Stage::Stage(QGraphicsScene& scene, Animator& animator)
    : m_animator(animator), m_items(scene, animator)
{
}

void Stage::begin(const Theme& theme, Motion motion)
{
    m_outline.clear();
    m_spokenOnce.clear();
    m_theme = &theme;
    m_motion = motion;
    m_targets.clear();
    m_items.begin();
    for (auto& [id, kept] : m_counters)
        kept.described = false;
}

void Stage::end()
{
    m_items.end();
    std::erase_if(m_counters, [](const auto& entry) { return !entry.second.described; });
    if (!isLanding()) {
        for (auto& [id, kept] : m_counters)
            kept.counter.start();
    }
}

int Stage::widthOf(const QString& text, Face face) const
{
    return theme().font(face).width(text);
}

int Stage::heightOf(const QString& text, int width) const
{
    return theme().font(Face::Text).heightOf(text, width);
}

void Stage::fill(const QRect& area, Ink ink)
{
    panel(area, ink, 0);
}

void Stage::panel(const QRect& area, Ink ink, int corner)
{
    frame(area, ink, 0, corner);
}

void Stage::frame(const QRect& area, Ink ink, int thickness, int corner)
{
    m_items.addStill(area, StillItem::Box{theme()[ink], theme().isFlat() ? 0 : corner, thickness});
}

void Stage::label(const QRect& area, const QString& text, const TextStyle& style)
{
    m_outline.addText(line(area, text, style), text);
}

QRect Stage::line(const QRect& area, const QString& text, TextStyle style)
{
    while (style.scale > 1 && widthOf(text, style.face) * style.scale > area.width())
        --style.scale;
    if (style.face == Face::Title && widthOf(text, style.face) > area.width())
        style.face = Face::Text;
    const PixelFont& font = theme().font(style.face);
    const QString shown = font.elided(text, area.width() / style.scale);
    const QSize size = QSize(font.width(shown), font.height()) * style.scale;

    const int spare = area.width() - size.width();
    const int indent = style.align == Qt::AlignLeft    ? 0
                       : style.align == Qt::AlignRight ? spare
                                                       : spare / 2;
    const int drop =
        (area.height() - font.capHeight() * style.scale) / 2 - font.top() * style.scale;
    const QRect place(area.topLeft() + QPoint(indent, drop), size);
    m_items.addStill(place, StillItem::Text{shown, &font, theme()[style.ink], style.scale});
    return place;
}

void Stage::paragraph(const QRect& area, const QString& text, const TextStyle& style)
{
    const PixelFont& font = theme().font(style.face);
    QStringList lines = font.wrapped(text, area.width());
    const int room = std::max(1, area.height() / font.height());
    if (lines.size() > room)
        lines = lines.first(room - 1) << lines.mid(room - 1).join(u' ');
    QRect rest = centredIn(area, {area.width(), int(lines.size()) * font.height()});
    m_outline.addText(rest, text);
    for (const QString& words : std::as_const(lines))
        line(takeTop(rest, font.height()), words, style);
}

void Stage::counter(const QString& id, const QRect& area, const Count& count,
                    const TextStyle& style)
{
    KeptCounter& kept =
        m_counters.try_emplace(id, m_animator, count.from.value_or(count.value)).first->second;
    kept.described = true;
    kept.counter.setValue(count.value);
    if (m_motion == Motion::Snap)
        kept.counter.finish();
    const auto words = [&](int value) {
        return count.text ? count.text(value) : QString("%L1").arg(value);
    };
    m_outline.addText(line(area, words(kept.counter.shown()), style), words(count.value));
}

void Stage::picture(QPoint topLeft, const QPixmap& pixmap)
{
    pattern({topLeft, pixmap.size()}, pixmap);
}

void Stage::pictureIn(const QRect& area, const QPixmap& pixmap)
{
    pattern(centredIn(area, pixmap.size()), pixmap);
}

void Stage::pattern(const QRect& area, const QPixmap& pixmap)
{
    m_items.addStill(area, StillItem::Picture{pixmap});
}

void Stage::piece(const QString& id, QPoint topLeft, const QPixmap& look, const Journey& journey)
{
    m_items.addPiece(id, topLeft, look, m_motion == Motion::Snap ? Journey::instant() : journey);
}

void Stage::carry(const QString& id, QPoint topLeft, const QPixmap& look)
{
    m_items.addCarriedPiece(id, topLeft, look);
}

void Stage::decoration(const QRect& area, const Drawing& drawing)
{
    Outline before = std::exchange(m_outline, {});
    drawing(*this, area);
    m_outline = std::move(before);
}

void Stage::describe(const QString& id, const QRect& area, const QString& name,
                     const QString& detail)
{
    m_outline.addPiece(id, area, name, detail);
}

QStringList Stage::summary() const
{
    QStringList phrases;
    for (const Element& element : outline()) {
        // Arrows and dashes mean nothing when read out of place.
        const bool isWords =
            element.role == Element::Role::Text &&
            std::ranges::any_of(element.name, [](QChar sign) { return sign.isLetterOrNumber(); });
        if (isWords || (element.isFocusable && !phrases.endsWith(element.name)))
            phrases.append(element.name);
    }
    return phrases;
}

} // namespace parlour
