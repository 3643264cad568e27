// SPDX-License-Identifier: MIT
#pragma once

#include "views/input/key_table.h"

#include <QPoint>
#include <QString>

#include <optional>

class QKeyEvent;

namespace parlour {

/// A key as the games see it, whatever the layout and the locks.
struct KeyStroke {
    Qt::Key key = Qt::Key_unknown;
    /// What this key would be on a US keyboard, for keys chosen for their place, such as WASD.
    Qt::Key place = Qt::Key_unknown;
    /// The same on press and release, which `key` need not be.
    quint32 identity = 0;
    bool isKeypad = false;
    bool isRepeat = false;

    /// One step the way that an arrow key points.
    std::optional<QPoint> arrow() const;
};

constexpr Qt::Key digitKey(int digit)
{
    return Qt::Key(Qt::Key_0 + digit);
}

/// The names on keys, in the player's language.
QString keyName(Qt::Key key);
QString arrowsName();

/// Turns key events into strokes. It remembers the last release in order to tell repeats.
class Keyboard
{
public:
    /// Tells every keyboard how this system numbers its keys.
    static void setTable(const KeyTable& table);

    KeyStroke read(const QKeyEvent& event);

private:
    quint32 m_lastReleased = 0;
    quint64 m_releaseTime = 0;
};

} // namespace parlour
