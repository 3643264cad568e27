// SPDX-License-Identifier: MIT
#pragma once

#include "app/gamepad/watcher.h"

#include <QMap>

class QMenuBar;

namespace parlour {

class ScreenView;

namespace gamepad {

/// Works the window from a pad by pressing keys, so that it reaches the same targets as they do.
/// The commands whose keys a pad lacks are offered in a menu.
class Remote : public QObject
{
    Q_OBJECT

public:
    Remote(ScreenView& view, const QMenuBar& menuBar, const Watcher& watcher);

private:
    void press(Control control);
    void repeat(Control control);
    void release(Control control);
    void pause();
    void showMenu();

    ScreenView& m_view;
    const QMenuBar& m_menuBar;
    /// What each held control was taken to mean when it went down.
    QMap<Control, Qt::Key> m_keys;
};

} // namespace gamepad
} // namespace parlour
