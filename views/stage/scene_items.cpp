// SPDX-License-Identifier: MIT
#include "views/stage/scene_items.h"

#include "views/stage/stacking.h"

#include <QGraphicsScene>

#include <algorithm>

namespace parlour {
namespace {

// From the bottom: the table, its travelling pieces, whatever is carried, and the overlay.
constexpr double CarriedHeight = 2 * Piece::Lift;
constexpr double OverlayHeight = CarriedHeight + 1;

} // namespace

SceneItems::SceneItems(QGraphicsScene& scene, Animator& animator)
    : m_scene(scene), m_animator(animator),
      m_celebrationTime(animator, [this] { stepCelebration(); })
{
}

void SceneItems::begin()
{
    m_spareStills.splice(m_spareStills.end(), m_stills);
    for (auto& [id, kept] : m_pieces)
        kept.described = false;
}

void SceneItems::end()
{
    m_spareStills.clear();
    const std::size_t onTable = std::min(m_overlayStart.value_or(SIZE_MAX), m_order.size());
    stack(std::span(m_order).first(onTable), 0);
    stack(std::span(m_order).subspan(onTable), OverlayHeight);
    m_order.clear();
    m_overlayStart.reset();
    std::erase_if(m_pieces, [](const auto& entry) { return !entry.second.described; });
}

void SceneItems::stack(std::span<const Item> items, double floor)
{
    std::vector<double> heights;
    heights.reserve(items.size());
    for (const Item& item : items)
        heights.push_back(std::visit([](const auto* each) { return each->restingHeight(); }, item));
    heights = restacked(heights, floor, floor + Piece::Lift);
    for (std::size_t index = 0; index < items.size(); ++index)
        std::visit([&](auto* each) { each->setRestingHeight(heights[index]); }, items[index]);
}

void SceneItems::addStill(const QRect& area, const StillItem::Content& content)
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

void SceneItems::addPiece(const QString& id, QPoint topLeft, const QPixmap& look,
                          const Journey& journey)
{
    KeptPiece& kept = m_pieces.try_emplace(id, m_animator).first->second;
    if (!kept.item.scene())
        m_scene.addItem(&kept.item);
    kept.described = true;
    kept.item.setCover(nullptr);
    m_order.emplace_back(&kept.item);
    kept.item.travel(topLeft, look, journey);
}

void SceneItems::addCarriedPiece(const QString& id, QPoint topLeft, const QPixmap& look)
{
    addPiece(id, topLeft, look, Journey::instant());
    m_order.pop_back();
    m_pieces.at(id).item.setRestingHeight(CarriedHeight);
}

void SceneItems::fan(const QString& under, const QString& over)
{
    m_pieces.at(under).item.setCover(&m_pieces.at(over).item);
}

void SceneItems::beginOverlay()
{
    m_overlayStart = m_overlayStart.value_or(m_order.size());
}

void SceneItems::shake(const QString& id)
{
    if (m_pieces.contains(id))
        m_pieces.at(id).item.shake();
}

bool SceneItems::isLanding() const
{
    return std::ranges::any_of(m_pieces,
                               [](const auto& entry) { return entry.second.item.isTravelling(); });
}

bool SceneItems::isLanding(const QString& id) const
{
    return m_pieces.contains(id) && m_pieces.at(id).item.isTravelling();
}

void SceneItems::forgetPieces()
{
    std::erase_if(m_order, [](const Item& item) { return std::holds_alternative<Piece*>(item); });
    m_pieces.clear();
}

void SceneItems::forgetPiece(const QString& id)
{
    if (const auto found = m_pieces.find(id); found != m_pieces.end()) {
        std::erase(m_order, Item(&found->second.item));
        m_pieces.erase(found);
    }
}

void SceneItems::celebrate(std::unique_ptr<Celebration> celebration)
{
    stopCelebrating();
    m_celebration = std::move(celebration);
    m_celebration->setZValue(CarriedHeight);
    m_scene.addItem(m_celebration.get());
    setBorrowedOpacity(0);
    m_celebrationTime.start(m_celebration->length());
    stepCelebration();
}

void SceneItems::stepCelebration()
{
    if (m_celebrationTime.isRunning())
        m_celebration->advanceTo(m_celebrationTime.elapsed());
    else
        stopCelebrating();
}

void SceneItems::stopCelebrating()
{
    if (!m_celebration)
        return;
    setBorrowedOpacity(1);
    m_celebrationTime.stop();
    m_celebration.reset();
}

void SceneItems::setBorrowedOpacity(qreal opacity)
{
    for (const QString& id : m_celebration->borrowedPieces()) {
        if (m_pieces.contains(id))
            m_pieces.at(id).item.setOpacity(opacity);
    }
}

QStringList SceneItems::texts() const
{
    QStringList found;
    for (const StillItem& item : m_stills) {
        if (const auto* text = std::get_if<StillItem::Text>(&item.content()))
            found.append(text->text);
    }
    return found;
}

QMap<QString, QRect> SceneItems::pieces() const
{
    QMap<QString, QRect> found;
    for (const auto& [id, kept] : m_pieces)
        found[id] = QRect(kept.item.pos().toPoint(), kept.item.look().size());
    return found;
}

QPixmap SceneItems::lookOf(const QString& id) const
{
    return m_pieces.contains(id) ? m_pieces.at(id).item.look() : QPixmap();
}

} // namespace parlour
