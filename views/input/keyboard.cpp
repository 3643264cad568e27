// SPDX-License-Identifier: MIT
#include "views/input/keyboard.h"

#include <QCoreApplication>
#include <QKeyEvent>

#include <algorithm>
#include <array>

namespace parlour {
namespace {

/// The digit or letter at an XKB key code, which X11 and Wayland share, on a US keyboard.
std::optional<Qt::Key> keyAt(quint32 scanCode)
{
    struct Row {
        quint32 first;
        std::string_view keys;
    };
    constexpr std::array Rows = {Row{10, "1234567890"}, Row{24, "QWERTYUIOP"}, Row{38, "ASDFGHJKL"},
                                 Row{52, "ZXCVBNM,"}};
    for (const Row& row : Rows) {
        if (scanCode >= row.first && scanCode - row.first < row.keys.size())
            return Qt::Key(row.keys[scanCode - row.first]);
    }
    return std::nullopt;
}

/// With Num Lock off the keypad sends these in place of 0 to 9.
Qt::Key keypadDigit(Qt::Key key)
{
    constexpr std::array Unlocked = {Qt::Key_Insert, Qt::Key_End,   Qt::Key_Down,  Qt::Key_PageDown,
                                     Qt::Key_Left,   Qt::Key_Clear, Qt::Key_Right, Qt::Key_Home,
                                     Qt::Key_Up,     Qt::Key_PageUp};
    const auto* found = std::ranges::find(Unlocked, key);
    return found == Unlocked.end() ? key : digitKey(int(found - Unlocked.begin()));
}

Qt::Key meaningOf(const QKeyEvent& event)
{
    const auto key = Qt::Key(event.key());
    if (key == Qt::Key_Enter)
        return Qt::Key_Return;
    if (event.modifiers() & Qt::KeypadModifier)
        return keypadDigit(key);
    const std::optional<Qt::Key> place = keyAt(event.nativeScanCode());
    const bool onDigitRow = place && *place <= Qt::Key_9;
    const bool isOtherScript = key > Qt::Key_ydiaeresis && key < Qt::Key_Escape;
    return place && (onDigitRow || isOtherScript) ? *place : key;
}

} // namespace

QString keyName(Qt::Key key)
{
    switch (key) {
    case Qt::Key_Return:
        return QCoreApplication::translate("Keys", "Enter");
    case Qt::Key_Space:
        return QCoreApplication::translate("Keys", "Space");
    case Qt::Key_PageUp:
        return QCoreApplication::translate("Keys", "PgUp");
    case Qt::Key_PageDown:
        return QCoreApplication::translate("Keys", "PgDn");
    case Qt::Key_Escape:
        return QCoreApplication::translate("Keys", "Esc");
    default:
        return QKeySequence(key).toString(QKeySequence::NativeText);
    }
}

QString arrowsName()
{
    return QCoreApplication::translate("Keys", "Arrows");
}

std::optional<QPoint> KeyStroke::arrow() const
{
    switch (key) {
    case Qt::Key_Left:
        return QPoint(-1, 0);
    case Qt::Key_Right:
        return QPoint(1, 0);
    case Qt::Key_Up:
        return QPoint(0, -1);
    case Qt::Key_Down:
        return QPoint(0, 1);
    default:
        return std::nullopt;
    }
}

KeyStroke Keyboard::read(const QKeyEvent& event)
{
    KeyStroke stroke;
    stroke.key = meaningOf(event);
    stroke.place = keyAt(event.nativeScanCode()).value_or(stroke.key);
    stroke.identity = event.nativeScanCode() != 0 ? event.nativeScanCode() : quint32(stroke.key);
    stroke.isKeypad = event.modifiers().testFlag(Qt::KeypadModifier);
    stroke.isRepeat = event.isAutoRepeat();
    if (event.type() == QEvent::KeyRelease) {
        m_lastReleased = stroke.identity;
        m_releaseTime = event.timestamp();
    } else if (event.nativeScanCode() != 0 && stroke.identity == m_lastReleased) {
        // Under load Qt misses X11's repeats, but each still shares a timestamp with its release.
        // A key that has been shown to a screen reader comes back with none.
        stroke.isRepeat |= event.timestamp() != 0 && event.timestamp() == m_releaseTime;
    }
    return stroke;
}

} // namespace parlour
