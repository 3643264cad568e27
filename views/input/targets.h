// SPDX-License-Identifier: MIT
#pragma once

#include <QList>
#include <QRect>
#include <QString>

#include <functional>
#include <vector>

namespace parlour {

/// Something that can be acted on. Mouse, keyboard and screen reader all work from these, so
/// they cannot differ.
struct Target {
    enum class Reach { Arrows, KeyOrPointer };

    QString id;
    QString name; ///< in the player's language
    QRect area;
    std::function<void()> activate;
    QList<Qt::Key> keys = {};
    Reach reach = Reach::Arrows;
    /// Makes the target draggable. It is told where the pointer let go.
    std::function<void(QPoint)> drop = {};
    /// Makes it a slider. It is told where the pointer is for as long as the button is down.
    std::function<void(QPoint)> slide = {};
    /// Its place and state, for a screen reader.
    QString detail = {};
    bool isChosen = false;

    /// Calls `activate`, which may replace this very target.
    void trigger() const;
};

/// A screen's targets, and which of them have the focus and the pointer.
class Targets
{
public:
    void add(Target target);
    /// Forgets the targets, but remembers the focus for when they are added again.
    void clear();
    /// The targets so far can still be seen, but not used.
    void disable();
    /// Where the focus goes if its own target is gone. If this one cannot take it, the first does.
    void preferFocus(const QString& id) { m_preferred = id; }
    /// For as long as these targets last, the pointer neither moves nor hides the focus, since the
    /// mouse and the keys may be in different people's hands.
    void separateDevices() { m_areDevicesSeparate = true; }
    bool areDevicesSeparate() const { return m_areDevicesSeparate; }

    const std::vector<Target>& all() const { return m_targets; }
    const std::vector<Target>& disabled() const { return m_disabled; }
    const Target* find(const QString& id) const;
    /// The last one added wins, here and for keys.
    const Target* at(QPoint point) const;
    const Target* forKey(Qt::Key key) const;

    const Target* focused() const;

    /// The focus is hidden while the pointer is off every target, so it does not distract.
    QString shownFocus() const { return m_focusShown ? m_focus : QString(); }
    bool showsFocus(const QString& id) const { return m_focusShown && m_focus == id; }
    bool isHovered(const QString& id) const { return !id.isEmpty() && m_hover == id; }

    void setFocus(const QString& id);
    /// For a target that always marks the focus: whether it has it, which is then shown.
    bool revealsFocus(const QString& id);
    /// It will start again, hidden, at the preferred target.
    void forgetFocus();
    /// Moves to the nearest target that way, or round to the far side.
    void moveFocus(QPoint direction);
    void cycleFocus(int by);
    void triggerFocus();
    /// These two return whether anything changed.
    bool hover(QPoint point);
    bool repairFocus();

private:
    std::vector<const Target*> focusable() const;

    std::vector<Target> m_targets;
    std::vector<Target> m_disabled;
    QString m_focus;
    QString m_preferred;
    QString m_hover;
    bool m_focusShown = false;
    bool m_areDevicesSeparate = false;
};

} // namespace parlour
