// SPDX-License-Identifier: MIT
#include "views/input/keyboard.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace parlour {
namespace {

KeyTable& systemTable()
{
    static KeyTable table;
    return table;
}

/// Nothing for an event that no keyboard sent, such as a gamepad's. That has a code of 0 and no
/// text, which tells it from the A of macOS.
std::optional<quint32> codeOf(const QKeyEvent& event)
{
    if (systemTable().code == KeyTable::Code::ScanCode)
        return event.nativeScanCode() != 0 ? std::optional(event.nativeScanCode()) : std::nullopt;
    const bool isReal = event.nativeVirtualKey() != 0 || !event.text().isEmpty();
    return isReal ? std::optional(event.nativeVirtualKey()) : std::nullopt;
}

std::optional<Qt::Key> keyAt(std::optional<quint32> code, const QList<KeyTable::Run>& runs)
{
    for (const KeyTable::Run& run : runs) {
        if (code && *code >= run.firstCode && *code - run.firstCode < run.keys.size())
            return Qt::Key(run.keys[*code - run.firstCode]);
    }
    return std::nullopt;
}

bool isDigitKey(Qt::Key key)
{
    return key >= Qt::Key_0 && key <= Qt::Key_9;
}

bool isOfAnotherScript(Qt::Key key)
{
    const QChar::Script script = QChar::script(char32_t(key));
    return script != QChar::Script_Latin && script != QChar::Script_Common &&
           script != QChar::Script_Unknown;
}

/// A key means what it says, unless the layout leaves no other way to a digit or a Latin letter.
Qt::Key meaningOf(Qt::Key key, Qt::Key place)
{
    if (key == Qt::Key_Enter)
        return Qt::Key_Return;
    const bool hidesDigit = isDigitKey(place) && !isDigitKey(key);
    return hidesDigit || isOfAnotherScript(key) ? place : key;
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

void Keyboard::setTable(const KeyTable& table)
{
    systemTable() = table;
}

KeyStroke Keyboard::read(const QKeyEvent& event)
{
    const auto key = Qt::Key(event.key());
    const std::optional<quint32> code = codeOf(event);
    // KeypadModifier alone will not do: Wayland leaves it out, and macOS puts it on the arrows.
    const std::optional<Qt::Key> keypadDigit = keyAt(code, systemTable().keypad);

    KeyStroke stroke;
    stroke.place = keypadDigit.value_or(keyAt(code, systemTable().main).value_or(key));
    stroke.key = meaningOf(key, stroke.place);
    stroke.identity = code.value_or(stroke.key);
    stroke.isKeypad = keypadDigit || (isDigitKey(key) && event.modifiers() & Qt::KeypadModifier);
    stroke.isRepeat = event.isAutoRepeat();
    if (event.type() == QEvent::KeyRelease) {
        m_lastReleased = stroke.identity;
        m_releaseTime = event.timestamp();
    } else if (code && stroke.identity == m_lastReleased) {
        // Under load Qt misses X11's repeats, but each still shares a timestamp with its release.
        // A key that has been shown to a screen reader comes back with none.
        stroke.isRepeat |= event.timestamp() != 0 && event.timestamp() == m_releaseTime;
    }
    return stroke;
}

} // namespace parlour
