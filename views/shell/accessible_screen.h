// SPDX-License-Identifier: MIT
#pragma once

#include <QAccessibleWidget>
#include <QTimer>

namespace parlour {

class AccessibleElement;
class ScreenView;

/// The screen in the accessibility tree, where a stock QGraphicsView would be a blank. It exists
/// only once a screen reader has asked for it.
class AccessibleScreen : public QAccessibleWidget
{
public:
    static void install();
    static AccessibleScreen& of(ScreenView& view);

    ~AccessibleScreen() override;

    /// Null while the view is being destroyed.
    ScreenView* view() const;
    const AccessibleElement* focusedElement() const { return m_focused; }

    /// Brings the children into step with the screen, and tells screen readers what has changed.
    void catchUp();
    void speak(const QString& text);

    int childCount() const override;
    QAccessibleInterface* child(int index) const override;
    int indexOfChild(const QAccessibleInterface* child) const override;
    QAccessibleInterface* childAt(int x, int y) const override;
    QAccessibleInterface* focusChild() const override;
    QAccessible::State state() const override;

private:
    using Children = QList<AccessibleElement*>;

    explicit AccessibleScreen(ScreenView& view);

    /// Up to date, and with the notices last.
    Children children() const;
    void remove(AccessibleElement* child);
    /// Removes all but the latest `count`.
    void keepNotices(qsizetype count);
    void followFocus();
    /// The first screen spoke before any screen reader was listening.
    void greet() const;

    Children m_children;
    Children m_notices;
    QTimer m_noticeTimer;
    AccessibleElement* m_focused = nullptr;
    bool m_hadFocus = false;
    bool m_hasGreeted = false;
    quint64 m_revision = 0;
};

} // namespace parlour
