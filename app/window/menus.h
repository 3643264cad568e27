// SPDX-License-Identifier: MIT
#pragma once

#include "views/input/command.h"

#include <QMenu>

class QMenuBar;

namespace parlour {

/// Fills a menu bar from commands. It knows none of them by name.
class Menus : public QObject
{
    Q_OBJECT

public:
    /// `source` gives the commands as they are now. A shortcut that Qt could not match is caught on
    /// its way to `keyReceiver`.
    Menus(QMenuBar& bar, QWidget& keyReceiver, std::function<Commands()> source);

    /// Brings every item into step with its command, and with the language.
    void update();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    static QString titleOf(Command::Menu menu);
    void update(QMenu& menu, const Commands& commands);
    void rebuild(QMenu& menu, const Commands& commands);
    void run(const QString& id) const;

    QMenuBar& m_bar;
    std::function<Commands()> m_source;
    QMap<Command::Menu, QMenu*> m_menus;
};

} // namespace parlour
