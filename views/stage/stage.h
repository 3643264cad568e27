// SPDX-License-Identifier: MIT
#pragma once

#include "views/input/targets.h"
#include "views/stage/celebration.h"
#include "views/stage/counter.h"
#include "views/stage/outline.h"
#include "views/stage/piece.h"
#include "views/stage/still_item.h"
#include "views/style/theme.h"

#include <list>
#include <map>
#include <memory>
#include <span>

class QGraphicsScene;

namespace parlour {

struct TextStyle {
    Ink ink = Ink::Text;
    Qt::AlignmentFlag align = Qt::AlignLeft;
    Face face = Face::Text;
    int scale = 1;
};

/// A number that counts up.
struct Count {
    int value = 0;
    /// Where it starts when it first appears, if not at its value.
    std::optional<int> from = {};
    /// Its words, if more than the figures.
    std::function<QString(int)> text = {};
};

class Stage;

/// Describes a picture to the stage, to fit the area that it is given.
using Drawing = std::function<void(Stage&, const QRect&)>;

/// Keeps a scene's items in step with a description of the screen.
///
/// A screen describes all of itself, back to front, whenever anything changes. Items that are the
/// same as last time are left alone, and a piece that is now somewhere else travels there. So a
/// move, a resize and a new theme are all the same case, and no animation holds game state.
class Stage
{
public:
    enum class Motion { Travel, Snap };

    Stage(QGraphicsScene& scene, Animator& animator);

    void begin(const Theme& theme, Motion motion);
    void end();

    const Theme& theme() const { return *m_theme; }
    void setTheme(const Theme& theme) { m_theme = &theme; }
    Targets& targets() { return m_targets; }
    const Targets& targets() const { return m_targets; }
    int widthOf(const QString& text, Face face = Face::Text) const;
    /// What a paragraph of this width needs.
    int heightOf(const QString& text, int width) const;

    void fill(const QRect& area, Ink ink);
    /// Rounded, where the theme rounds.
    void panel(const QRect& area, Ink ink, int corner = 2);
    void frame(const QRect& area, Ink ink, int thickness = 1, int corner = 2);
    /// One line, centred from top to bottom. It takes the smaller face, then an ellipsis, to fit.
    void label(const QRect& area, const QString& text, const TextStyle& style = {});
    /// Wraps into as many lines as fit.
    void paragraph(const QRect& area, const QString& text, const TextStyle& style = {});
    /// A label that counts up once nothing is landing. Screen readers get its value at once.
    void counter(const QString& id, const QRect& area, const Count& count,
                 const TextStyle& style = {});
    void picture(QPoint topLeft, const QPixmap& pixmap);
    void pictureIn(const QRect& area, const QPixmap& pixmap);
    void pattern(const QRect& area, const QPixmap& pixmap);
    void piece(const QString& id, QPoint topLeft, const QPixmap& look, const Journey& journey = {});
    /// A piece that the pointer holds: at its place at once, and above the others.
    void carry(const QString& id, QPoint topLeft, const QPixmap& look);
    /// Says that the card `over`, described already, is fanned downwards from `under`.
    void fan(const QString& under, const QString& over);
    /// A picture whose words, such as a card's rank, are kept from screen readers.
    void decoration(const QRect& area, const Drawing& drawing);
    /// What follows lies above even the travelling pieces.
    void beginOverlay();

    /// Names a picture or piece that is no target, for screen readers. Words need no such call.
    void describe(const QString& id, const QRect& area, const QString& name,
                  const QString& detail = {});
    /// Has this spoken once, when it first appears.
    void speakOnce(const QString& text) { m_spokenOnce.append(text); }
    const QStringList& spokenOnce() const { return m_spokenOnce; }
    std::vector<Element> outline() const { return m_outline.elements(m_targets); }

    /// The words and the choices on the stage, for a screen that has no description of its own.
    QStringList summary() const;

    void shake(const QString& id);
    /// Whether any piece, or this one, is on its way. The screen is refreshed as each one lands.
    bool isLanding() const;
    bool isLanding(const QString& id) const;
    /// Every piece that is described after this is new, as for a fresh deal.
    void forgetPieces();
    /// The same for one, so that it does not set off from where it was.
    void forgetPiece(const QString& id);

    void celebrate(std::unique_ptr<Celebration> celebration);
    bool isCelebrating() const { return m_celebration != nullptr; }
    void stopCelebrating();

    /// The words on the stage now, back to front.
    QStringList texts() const;
    /// The ids of the pieces on the stage now, with the area of each.
    QMap<QString, QRect> pieces() const;
    /// What that piece shows at rest, or a null picture.
    QPixmap lookOf(const QString& id) const;

private:
    struct KeptPiece {
        explicit KeptPiece(Animator& animator) : item(animator) {}

        Piece item;
        bool described = false;
    };
    struct KeptCounter {
        KeptCounter(Animator& animator, int value) : counter(animator, value) {}

        Counter counter;
        bool described = false;
    };

    using Item = std::variant<StillItem*, Piece*>;

    static void stack(std::span<const Item> items, double floor);
    void stepCelebration();
    void setBorrowedOpacity(qreal opacity);
    void still(const QRect& area, const StillItem::Content& content);
    /// Returns the place that the words take.
    QRect line(const QRect& area, const QString& text, TextStyle style);

    QGraphicsScene& m_scene;
    Animator& m_animator;
    const Theme* m_theme = nullptr;
    Motion m_motion = Motion::Snap;
    Targets m_targets;
    Outline m_outline;
    QStringList m_spokenOnce;
    std::list<StillItem> m_stills;
    std::list<StillItem> m_spareStills; ///< of the last picture, and not yet met in this one
    std::map<QString, KeptPiece> m_pieces;
    std::map<QString, KeptCounter> m_counters;
    std::unique_ptr<Celebration> m_celebration;
    Timeline m_celebrationTime;
    std::vector<Item> m_order; ///< back to front
    std::optional<std::size_t> m_overlayStart;
};

} // namespace parlour
