// SPDX-License-Identifier: MIT
#pragma once

#include "views/stage/celebration.h"
#include "views/stage/piece.h"
#include "views/stage/still_item.h"

#include <QMap>

#include <list>
#include <map>
#include <memory>
#include <span>

class QGraphicsScene;

namespace parlour {

/// Owns a scene's items, and keeps them in step with a list that is given anew, back to front,
/// between begin() and end(). Items that are the same as last time are left alone, so that Qt need
/// not repaint them, and those that are not listed again are deleted.
class SceneItems
{
public:
    SceneItems(QGraphicsScene& scene, Animator& animator);

    void begin();
    void end();

    void addStill(const QRect& area, const StillItem::Content& content);
    /// If it was somewhere else, it travels here.
    void addPiece(const QString& id, QPoint topLeft, const QPixmap& look, const Journey& journey);
    void addCarriedPiece(const QString& id, QPoint topLeft, const QPixmap& look);
    void fan(const QString& under, const QString& over);
    void beginOverlay();

    void shake(const QString& id);
    /// Every piece that is added after this is new, as for a fresh deal.
    void forgetPieces();
    /// The same for one, so that it does not set off from where it was.
    void forgetPiece(const QString& id);

    void celebrate(std::unique_ptr<Celebration> celebration);
    bool isCelebrating() const { return m_celebration != nullptr; }
    void stopCelebrating();

    // Stage says what each of these gives.
    bool isLanding() const;
    bool isLanding(const QString& id) const;
    QStringList texts() const;
    QMap<QString, QRect> pieces() const;
    QPixmap lookOf(const QString& id) const;

private:
    struct KeptPiece {
        explicit KeptPiece(Animator& animator) : item(animator) {}

        Piece item;
        bool described = false;
    };

    using Item = std::variant<StillItem*, Piece*>;

    static void stack(std::span<const Item> items, double floor);
    void stepCelebration();
    void setBorrowedOpacity(qreal opacity);

    QGraphicsScene& m_scene;
    Animator& m_animator;
    std::list<StillItem> m_stills;
    std::list<StillItem> m_spareStills; ///< of the last picture, and not yet met in this one
    std::map<QString, KeptPiece> m_pieces;
    std::unique_ptr<Celebration> m_celebration;
    Timeline m_celebrationTime;
    std::vector<Item> m_order; ///< back to front
    std::optional<std::size_t> m_overlayStart;
};

} // namespace parlour
