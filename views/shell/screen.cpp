// SPDX-License-Identifier: MIT
#include "views/shell/screen.h"

#include "views/shell/caption_layer.h"
#include "views/shell/chrome.h"
#include "views/style/shapes.h"

#include <QKeyEvent>

#include <ranges>

namespace parlour {

Screen::Screen(Preferences& preferences, Clock& clock, QString themeSection)
    : m_preferences(preferences), m_clock(clock), m_themeSection(std::move(themeSection)),
      m_animator(clock)
{
    setItemIndexMethod(NoIndex); // few items, and they move
    setSceneRect(QRect({}, SmallestSize));
    followMotionSettings();
    connect(&m_animator, &Animator::refreshNeeded, this, [this] { refresh(); });
    connect(&preferences, &Preferences::changed, this, [this](const QString& key) {
        followMotionSettings();
        if (key == settings::ThemeId.key)
            settle();
        // Other settings may be written in the middle of a move, whose pieces must still travel.
        refresh(key == settings::ThemeId.key ? Stage::Motion::Snap : Stage::Motion::Travel);
    });
    connect(&m_layers, &LayerStack::changed, this, &Screen::followLayers);
}

void Screen::followLayers()
{
    const auto pages = std::ranges::count(m_layers.all(), Layer::Kind::Page, &Layer::kind);
    if (std::exchange(m_pageCount, pages) == pages) {
        refresh();
    } else {
        m_input.forgetClick();
        settle();
        refresh(Stage::Motion::Snap); // pieces that come back from under a page are not dealt again
    }
    emit commandsChanged();
}

void Screen::followMotionSettings()
{
    m_animator.setEnabled(isAnimated() && !isRetired());
    m_animator.setSpeed(animationSpeed(m_preferences));
}

const Theme& Screen::theme() const
{
    return Theme::named(m_preferences.get(settings::ThemeId), m_themeSection);
}

void Screen::resize(QSize size)
{
    if (isRetired() || (m_phase == Phase::Shown && size == sceneRect().size()))
        return;
    const bool isFirstShowing = std::exchange(m_phase, Phase::Shown) == Phase::Unsized;
    setSceneRect(QRect({}, size));
    settle();
    refresh(isFirstShowing ? Stage::Motion::Travel : Stage::Motion::Snap);
}

void Screen::retire()
{
    m_phase = Phase::Retired;
    followMotionSettings();
    blockSignals(true);
}

void Screen::retranslate()
{
    for (Layer* layer : m_layers.all())
        layer->retranslate();
    refresh(Stage::Motion::Snap);
}

void Screen::refresh(Stage::Motion motion)
{
    if (m_phase != Phase::Shown)
        return;
    const QStringList spokenBefore = m_stage.spokenOnce();
    compose(motion);
    if (targets().repairFocus())
        compose(motion); // to show where the focus went
    for (const QString& text : m_stage.spokenOnce()) {
        if (!spokenBefore.contains(text))
            speak(text);
    }
    if (!m_stage.isLanding()) {
        for (const Cue cue : std::exchange(m_cuesOnLanding, {}))
            playCue(cue);
    }
    emit refreshed(); // last, since whoever hears it may refresh again
}

void Screen::playCue(Cue cue)
{
    if (m_phase == Phase::Shown)
        emit sounded(cue);
}

void Screen::compose(Stage::Motion motion)
{
    QRect area = sceneRect().toRect();
    m_stage.begin(theme(), isAnimated() ? motion : Stage::Motion::Snap);
    if (m_pageCount == 0)
        composeBackground(m_stage, area);
    const QList<Layer*> drawn = m_layers.drawn();
    for (Layer* layer : drawn | std::views::reverse) {
        if (layer->isModal())
            targets().disable();
        if (layer->kind() != Layer::Kind::Table && !layer->isOpaque())
            m_stage.beginOverlay();
        layer->compose(m_stage, areaBetweenBars());
    }
    m_stage.beginOverlay();
    if (m_pageCount == 0)
        composeTitleBar(m_stage, takeTop(area, chrome::BarHeight));
    Commands keys = commandList().forBar();
    keys.removeIf([](const Command& each) { return each.place == Command::Place::Button; });
    chrome::keyBar(m_stage, takeBottom(area, chrome::BarHeight), keys);
    m_stage.end();
}

QRect Screen::areaBetweenBars() const
{
    return sceneRect().toRect().adjusted(0, chrome::BarHeight, 0, -chrome::BarHeight);
}

QStringList Screen::description() const
{
    for (const Layer* layer : m_layers.shown()) {
        if (QStringList phrases = layer->description(); !phrases.isEmpty())
            return phrases;
    }
    return m_stage.summary();
}

void Screen::describe()
{
    m_layers.interrupt(); // first, since a pause is part of the description
    showCaption(asSentences(description()));
}

void Screen::showCaption(const QString& text)
{
    m_layers.interrupt();
    closeCaption();
    speak(text);
    m_layers.open(new CaptionLayer(*this, text));
}

void Screen::closeCaption()
{
    m_layers.close(m_layers.find<CaptionLayer>());
}

void Screen::speak(const QString& text)
{
    if (!text.isEmpty())
        emit spoken(text);
}

void Screen::shake(const QString& piece)
{
    if (isAnimated())
        m_stage.items().shake(piece);
}

void Screen::runCommand(const QString& id)
{
    const Commands offered = commandList().forBar() + commandList().forMenus();
    const Command* command = findCommand(offered, id);
    if (isRetired() || !command || !command->canRun())
        return;
    closeCaption();
    command->action();
    refresh();
}

void Screen::activateTarget(const QString& id)
{
    if (isRetired())
        return;
    if (const Target* found = targets().find(id)) {
        const Target target = *found; // which closing the caption replaces
        closeCaption();
        target.trigger();
        refresh();
    }
}

void Screen::focusTarget(const QString& id)
{
    targets().setFocus(id);
    refresh();
}

bool Screen::event(QEvent* event)
{
    // A scene would keep Tab for moving the focus among its items.
    if (event->type() != QEvent::KeyPress)
        return QGraphicsScene::event(event);
    keyPressEvent(static_cast<QKeyEvent*>(event));
    return true;
}

void Screen::focusOutEvent(QFocusEvent* event)
{
    QGraphicsScene::focusOutEvent(event);
    for (Layer* layer : m_layers.all())
        layer->focusLost();
    m_layers.interrupt();
}

} // namespace parlour
