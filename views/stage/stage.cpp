// SPDX-License-Identifier: MIT
#include "views/stage/stage.h"

#include "views/stage/stacking.h"
#include "views/style/shapes.h"

#include <QGraphicsScene>

#include <algorithm>

namespace parlour {
namespace {

// From the bottom: the table, its travelling pieces, whatever is carried, and the overlay.
constexpr double CarriedHeight = 2 * Piece::Lift;
constexpr double OverlayHeight = CarriedHeight + 1;

} // namespace

Stage::Stage(QGraphicsScene& scene, Animator& animator)
    : m_scene(scene), m_animator(animator),
      m_celebrationTime(animator, [this] { stepCelebration(); })
{
}

void Stage::begin(const Theme& theme, Motion motion)
{
    m_outline.clear();
    m_spokenOnce.clear();
    m_theme = &theme;
    m_motion = motion;
    m_targets.clear();
    m_spareStills.splice(m_spareStills.end(), m_stills);
    for (auto& [id, kept] : m_pieces)
        kept.described = false;
    for (auto& [id, kept] : m_counters)
        kept.described = false;
}

void Stage::end()
{
    m_spareStills.clear();
    const std::size_t onTable = std::min(m_overlayStart.value_or(SIZE_MAX), m_order.size());
    stack(std::span(m_order).first(onTable), 0);
    stack(std::span(m_order).subspan(onTable), OverlayHeight);
    m_order.clear();
    m_overlayStart.reset();
    const auto isGone = [](const auto& entry) { return !entry.second.described; };
    std::erase_if(m_pieces, isGone);
    std::erase_if(m_counters, isGone);
    if (!isLanding()) {
        for (auto& [id, kept] : m_counters)
            kept.counter.start();
    }
}

void Stage::stack(std::span<const Item> items, double floor)
{
    std::vector<double> heights;
    heights.reserve(items.size());
    for (const Item& item : items)
        heights.push_back(std::visit([](const auto* each) { return each->restingHeight(); }, item));
    heights = restacked(heights, floor, floor + Piece::Lift);
    for (std::size_t index = 0; index < items.size(); ++index)
        std::visit([&](auto* each) { each->setRestingHeight(heights[index]); }, items[index]);
}

int Stage::widthOf(const QString& text, Face face) const
{
    return theme().font(face).width(text);
}

int Stage::heightOf(const QString& text, int width) const
{
    return theme().font(Face::Text).heightOf(text, width);
}

void Stage::still(const QRect& area, const StillItem::Content& content)
{
    const auto same = std::ranges::find_if(m_spareStills, [&](const StillItem& item) {
        return item.area() == area && item.content() == content;
    });
    if (same != m_spareStills.end())
        m_stills.splice(m_stills.end(), m_spareStills, same);
    else
        m_scene.addItem(&m_stills.emplace_back(area, content));
    m_order.emplace_back(&m_stills.back());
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
    still(area, StillItem::Box{theme()[ink], theme().isFlat() ? 0 : corner, thickness});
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
    still(place, StillItem::Text{shown, &font, theme()[style.ink], style.scale});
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
    still(area, StillItem::Picture{pixmap});
}

void Stage::piece(const QString& id, QPoint topLeft, const QPixmap& look, const Journey& journey)
{
    KeptPiece& kept = m_pieces.try_emplace(id, m_animator).first->second;
    if (!kept.item.scene())
        m_scene.addItem(&kept.item);
    kept.described = true;
    kept.item.setCover(nullptr);
    m_order.emplace_back(&kept.item);
    kept.item.travel(topLeft, look, m_motion == Motion::Snap ? Journey::instant() : journey);
}

void Stage::carry(const QString& id, QPoint topLeft, const QPixmap& look)
{
    piece(id, topLeft, look, Journey::instant());
    m_order.pop_back();
    m_pieces.at(id).item.setRestingHeight(CarriedHeight);
}

void Stage::fan(const QString& under, const QString& over)
{
    m_pieces.at(under).item.setCover(&m_pieces.at(over).item);
}

void Stage::decoration(const QRect& area, const Drawing& drawing)
{
    Outline before = std::exchange(m_outline, {});
    drawing(*this, area);
    m_outline = std::move(before);
}

void Stage::beginOverlay()
{
    m_overlayStart = m_overlayStart.value_or(m_order.size());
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
        // Keys and arrows are written as buttons are, but mean nothing when read out of place.
        const bool isWords = element.role == Element::Role::Text && element.name.size() > 3;
        if (isWords || element.isFocusable)
            phrases.append(element.name);
    }
    return phrases;
}

void Stage::shake(const QString& id)
{
    if (m_pieces.contains(id))
        m_pieces.at(id).item.shake();
}

bool Stage::isLanding() const
{
    return std::ranges::any_of(m_pieces,
                               [](const auto& entry) { return entry.second.item.isTravelling(); });
}

bool Stage::isLanding(const QString& id) const
{
    return m_pieces.contains(id) && m_pieces.at(id).item.isTravelling();
}

void Stage::forgetPieces()
{
    std::erase_if(m_order, [](const Item& item) { return std::holds_alternative<Piece*>(item); });
    m_pieces.clear();
}

void Stage::forgetPiece(const QString& id)
{
    if (const auto found = m_pieces.find(id); found != m_pieces.end()) {
        std::erase(m_order, Item(&found->second.item));
        m_pieces.erase(found);
    }
}

void Stage::celebrate(std::unique_ptr<Celebration> celebration)
{
    stopCelebrating();
    m_celebration = std::move(celebration);
    m_celebration->setZValue(CarriedHeight);
    m_scene.addItem(m_celebration.get());
    setBorrowedOpacity(0);
    m_celebrationTime.start(m_celebration->length());
    stepCelebration();
}

void Stage::stepCelebration()
{
    if (m_celebrationTime.isRunning())
        m_celebration->advanceTo(m_celebrationTime.elapsed());
    else
        stopCelebrating();
}

void Stage::stopCelebrating()
{
    if (!m_celebration)
        return;
    setBorrowedOpacity(1);
    m_celebrationTime.stop();
    m_celebration.reset();
}

void Stage::setBorrowedOpacity(qreal opacity)
{
    for (const QString& id : m_celebration->borrowedPieces()) {
        if (m_pieces.contains(id))
            m_pieces.at(id).item.setOpacity(opacity);
    }
}

QStringList Stage::texts() const
{
    QStringList found;
    for (const StillItem& item : m_stills) {
        if (const auto* text = std::get_if<StillItem::Text>(&item.content()))
            found.append(text->text);
    }
    return found;
}

QMap<QString, QRect> Stage::pieces() const
{
    QMap<QString, QRect> found;
    for (const auto& [id, kept] : m_pieces)
        found[id] = QRect(kept.item.pos().toPoint(), kept.item.look().size());
    return found;
}

QPixmap Stage::lookOf(const QString& id) const
{
    return m_pieces.contains(id) ? m_pieces.at(id).item.look() : QPixmap();
}

} // namespace parlour
