// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/cue.h"
#include "model/core/preferences.h"
#include "views/shell/command_list.h"
#include "views/shell/screen_input.h"

#include <QGraphicsScene>

namespace parlour {

/// A scene that fills the window, measured in art pixels: a background, a stack of layers and two
/// bars. Its ScreenInput deals with keys and clicks.
class Screen : public QGraphicsScene
{
    Q_OBJECT

public:
    /// Every layout must fit in this.
    static constexpr QSize SmallestSize{400, 260};
    /// From this size on a layout uses its finest art. The view enlarges its pixels only when this
    /// much is left, so a larger window never shows a cruder sprite.
    static constexpr QSize RoomySize{620, 320};

    /// Nothing is drawn until this has been called.
    void resize(QSize size);
    /// Describes everything to the stage anew. Input and commands do so by themselves.
    void refresh(Stage::Motion motion = Stage::Motion::Travel);
    /// Ends all motion at once. The screen should then be refreshed.
    void settle() { m_animator.finish(); }
    /// Ends this screen's part: it may be deleted later, but it does nothing more.
    virtual void retire();
    bool isRetired() const { return m_phase == Phase::Retired; }
    /// The language is another one, so any words that were kept are out of date.
    void retranslate();

    QRect areaBetweenBars() const;
    LayerStack& layers() { return m_layers; }
    const LayerStack& layers() const { return m_layers; }
    CommandList commandList() { return {m_layers, commands()}; }
    /// Runs the command with this id if the menus or the bar offer it now.
    void runCommand(const QString& id);

    /// The pointer is at `point`, which may be off the screen.
    void pointAt(QPoint point) { m_input.pointAt(point); }
    /// These two do what a click and the arrow keys would.
    void activateTarget(const QString& id);
    void focusTarget(const QString& id);
    Targets& targets() { return m_stage.targets(); }
    const std::optional<Pointer::Drag>& drag() const { return m_input.drag(); }

    /// That of the top layer that has one, or else all the words on the screen.
    QStringList description() const;
    void describe();
    /// Speaks the text, and shows it until the next key or click.
    void showCaption(const QString& text);
    void closeCaption();
    /// For screen readers only.
    void speak(const QString& text);
    /// A screen that is not shown yet is silent, so the window opens without a sound.
    void playCue(Cue cue);
    /// Plays it once the pieces that the present move sends off have landed.
    void playCueOnLanding(Cue cue) { m_cuesOnLanding.append(cue); }

    const Stage& stage() const { return m_stage; }
    const Theme& theme() const;
    Preferences& preferences() const { return m_preferences; }
    QDate today() const { return m_clock.today(); }
    Animator& animator() { return m_animator; }
    bool isAnimated() const { return !m_preferences.get(settings::ReducedMotion); }
    void shake(const QString& piece);
    void forgetPieces() { m_stage.items().forgetPieces(); }
    void forgetPiece(const QString& id) { m_stage.items().forgetPiece(id); }
    void celebrate(std::unique_ptr<Celebration> show)
    {
        m_stage.items().celebrate(std::move(show));
    }
    void stopCelebrating() { m_stage.items().stopCelebrating(); }

signals:
    void sounded(parlour::Cue cue);
    void spoken(const QString& text);
    void refreshed();
    /// The menus may have other items to offer.
    void commandsChanged();

protected:
    /// `themeSection` names the part of the theme that colours this screen.
    Screen(Preferences& preferences, Clock& clock, QString themeSection);

    /// What lies under all the layers. `area` is the whole screen. A page hides this and the next.
    virtual void composeBackground(Stage& /*stage*/, const QRect& /*area*/) {}
    virtual void composeTitleBar(Stage& /*stage*/, const QRect& /*bar*/) {}
    /// The screen's own, which work under any layer but a page or a question.
    virtual Commands commands() = 0;

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override { m_input.keyPress(*event); }
    void keyReleaseEvent(QKeyEvent* event) override { m_input.keyRelease(*event); }
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override { m_input.mousePress(*event); }
    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) override
    {
        m_input.mouseDoubleClick(*event);
    }
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override { m_input.mouseMove(*event); }
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override
    {
        m_input.mouseRelease(*event);
    }

private:
    enum class Phase : std::uint8_t { Unsized, Shown, Retired };

    void compose(Stage::Motion motion);
    void followLayers();
    void followMotionSettings();

    Preferences& m_preferences;
    Clock& m_clock;
    QString m_themeSection;
    Animator m_animator;
    Stage m_stage{*this, m_animator};
    LayerStack m_layers{m_stage.targets()};
    ScreenInput m_input{*this, m_stage.targets()};
    QList<Cue> m_cuesOnLanding;
    Phase m_phase = Phase::Unsized;
    qsizetype m_pageCount = 0;
};

} // namespace parlour
