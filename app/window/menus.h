// SPDX-License-Identifier: MIT
#pragma once

#include <QObject>

#include <functional>
#include <vector>

class QAction;
class QMenu;

namespace parlour {

class MainWindow;

/// Fills the window's menu bar, and keeps each item's state in step with the window.
class Menus : public QObject
{
    Q_OBJECT

public:
    explicit Menus(MainWindow& window);

    /// Fills the menu bar anew, in the present language.
    void build();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Condition = std::function<bool()>;

    void addGameMenu(QMenu& menu);
    void addEditMenu(QMenu& menu);
    void addViewMenu(QMenu& menu);
    void addTableMenu(QMenu& menu);
    void fillTableMenu(QMenu& menu);
    void addHelpMenu(QMenu& menu);

    QAction* add(QMenu& menu, const QString& text, const QKeySequence& shortcut,
                 const std::function<void()>& action, const Condition& isEnabled = {});
    QAction* addSwitch(QMenu& menu, const QString& text, const Condition& isOn,
                       const std::function<void(bool)>& turn);
    void update();

    MainWindow& m_window;
    std::vector<std::function<void()>> m_updates;
};

} // namespace parlour
