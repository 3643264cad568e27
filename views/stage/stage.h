// SPDX-License-Identifier: MIT
#pragma once

#include "views/input/targets.h"
#include "views/stage/counter.h"
#include "views/stage/outline.h"
#include "views/stage/scene_items.h"
#include "views/style/theme.h"

#include <map>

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

/// What a screen describes itself to: boxes, words, pictures, pieces and targets. The one
/// description gives both the scene's items and the outline for screen readers.
///
/// A screen describes all of itself, back to front, whenever anything changes, and a piece that is
/// now somewhere else travels there. So a move, a resize and a new theme are all the same case, and
/// no animation holds game state.
class Stage
{
public:
    enum class Motion { Travel, Snap };

    Stage(QGraphicsScene& scene, Animator& animator);

    void begin(const Theme& theme, Motion motion);
    void end();

    const Theme& theme() const { return *m_theme; }
    void setTheme(const Theme& theme) { m_theme = &theme; }
    SceneItems& items() { return m_items; }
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
    void fan(const QString& under, const QString& over) { m_items.fan(under, over); }
    /// A picture whose words, such as a card's rank, are kept from screen readers.
    void decoration(const QRect& area, const Drawing& drawing);
    /// What follows lies above even the travelling pieces.
    void beginOverlay() { m_items.beginOverlay(); }

    /// Names a picture or piece that is no target, for screen readers. Words need no such call.
    void describe(const QString& id, const QRect& area, const QString& name,
                  const QString& detail = {});
    /// Has this spoken once, when it first appears.
    void speakOnce(const QString& text) { m_spokenOnce.append(text); }
    const QStringList& spokenOnce() const { return m_spokenOnce; }
    std::vector<Element> outline() const { return m_outline.elements(m_targets); }

    /// The words and the choices on the stage, for a screen that has no description of its own.
    QStringList summary() const;

    /// Whether any piece, or this one, is on its way. The screen is refreshed as each one lands.
    bool isLanding() const { return m_items.isLanding(); }
    bool isLanding(const QString& id) const { return m_items.isLanding(id); }
    bool isCelebrating() const { return m_items.isCelebrating(); }
    /// The words on the stage now, back to front.
    QStringList texts() const { return m_items.texts(); }
    /// The ids of the pieces on the stage now, with the area of each.
    QMap<QString, QRect> pieces() const { return m_items.pieces(); }
    /// What that piece shows at rest, or a null picture.
    QPixmap lookOf(const QString& id) const { return m_items.lookOf(id); }

private:
    struct KeptCounter {
        KeptCounter(Animator& animator, int value) : counter(animator, value) {}

        Counter counter;
        bool described = false;
    };

    /// Returns the place that the words take.
    QRect line(const QRect& area, const QString& text, TextStyle style);

    Animator& m_animator;
    SceneItems m_items;
    const Theme* m_theme = nullptr;
    Motion m_motion = Motion::Snap;
    Targets m_targets;
    Outline m_outline;
    QStringList m_spokenOnce;
    std::map<QString, KeptCounter> m_counters;
};

} // namespace parlour
