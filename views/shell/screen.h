// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/preferences.h"
#include "model/session/clock.h"
#include "views/input/keyboard.h"
#include "views/stage/stage.h"

#include <QGraphicsScene>

namespace parlour {

/// What a screen borrows from the application.
struct Services {
    Preferences& preferences;
    Clock& clock;
};

/// A scene that fills the window, measured in art pixels. A subclass describes itself in
/// compose(); this class turns keys and clicks into calls on the targets described there.
class Screen : public QGraphicsScene
{
    Q_OBJECT

public:
    /// Every layout must fit in this.
    static constexpr QSize SmallestSize{400, 260};

    void resize(QSize size);
    /// Ends all motion at once.
    void settle() { m_stage.settle(); }
    /// Ends this screen's part: it may be deleted later, but it does nothing more.
    virtual void retire();
    /// The pointer is at `point`, which may be off the screen.
    virtual void pointAt(QPoint point);

    /// These two do what a click and the arrow keys would.
    void activateTarget(const QString& id);
    void focusTarget(const QString& id);
    /// Speaks the description, and shows it until the next key or click.
    virtual void describe();
    /// The language is another one, so any words that were kept are out of date.
    virtual void retranslate() { refresh(Stage::Motion::Snap); }

    const Stage& stage() const { return m_stage; }

signals:
    void sounded(parlour::Cue cue);
    void spoken(const QString& text);
    void refreshed();

protected:
    struct Drag {
        QString id;
        QPoint pointer;
        QPoint offset; ///< from where the button went down
    };

    /// `themeSection` names the part of the theme that colours this screen.
    Screen(const Services& services, QString themeSection);

    virtual void compose(Stage& stage) = 0;
    /// What a player who cannot see the screen needs to know, a phrase at a time. By default, all
    /// the words on it.
    virtual QStringList description() const;
    /// Sees a key before the targets do, and returns whether it was used.
    virtual bool pressKey(const KeyStroke& /*stroke*/) { return false; }
    virtual void releaseKey(const KeyStroke& /*stroke*/) {}

    void refresh(Stage::Motion motion = Stage::Motion::Travel);
    /// For screen readers only.
    void speak(const QString& text);
    bool showsDescription() const { return !m_caption.isEmpty(); }
    void dropCaption();
    bool isRetired() const { return m_retired; }

    QRect area() const { return sceneRect().toRect(); }
    const Theme& theme() const;
    Preferences& preferences() const { return m_services.preferences; }
    Clock& clock() const { return m_services.clock; }
    bool isAnimated() const { return !preferences().get(settings::ReducedMotion); }
    /// How many times as fast as usual the player wants things to move.
    double animationSpeed() const;
    Targets& targets() { return m_stage.targets(); }
    const std::optional<Drag>& drag() const { return m_drag; }
    void activateFocus();
    void shake(const QString& piece);
    void celebrate();
    void stopCelebrating() { m_stage.stopCelebrating(); }

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;

private:
    struct Press {
        QString id;
        QPoint point;
        bool hasLeft = false; ///< its target, so letting go there again is no click
    };

    bool offerToTargets(const KeyStroke& stroke);

    Services m_services;
    QString m_themeSection;
    Stage m_stage{*this};
    Keyboard m_keyboard;
    std::optional<Press> m_press;
    std::optional<Drag> m_drag;
    QString m_caption;
    bool m_wasClicked = false;
    bool m_retired = false;
};

} // namespace parlour
