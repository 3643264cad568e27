// SPDX-License-Identifier: MIT
#pragma once

#include "views/input/command.h"
#include "views/input/keyboard.h"
#include "views/stage/stage.h"

#include <QObject>

namespace parlour {

class Screen;

/// One sheet of a screen: the table, a result, a score sheet, a question. It draws itself, lists
/// its commands and describes itself. Input goes to the top layer first.
class Layer : public QObject
{
    Q_OBJECT

public:
    /// In the order in which they lie, from the bottom.
    enum class Kind : std::uint8_t {
        Table,
        Overlay,  ///< lets keys through to the layers below
        Panel,    ///< takes all keys and clicks, but the menus still reach the layers below
        Page,     ///< takes the whole window, and the screen's menu items with it
        Question, ///< takes everything until it is answered, and stops time
        Caption,  ///< like an overlay, but above a question too
    };

    Kind kind() const { return m_kind; }
    bool isModal() const { return m_kind >= Kind::Panel && m_kind <= Kind::Question; }
    /// Takes it off the stack. It is deleted later, so it may call this itself.
    void close();

    /// A layer that follows the game, such as a result, stays on the stack and hides in between.
    virtual bool isShown() const { return true; }
    /// Whether it covers the layers below, which are then not drawn.
    virtual bool isOpaque() const { return false; }
    /// Whether the game waits while this is shown.
    virtual bool stopsTime() const { return m_kind == Kind::Question; }

    /// Called whenever anything changes, to describe the whole layer. `area` lies between the bars.
    virtual void compose(Stage& stage, const QRect& area) = 0;
    /// All of them, with those that cannot be used now disabled.
    virtual Commands commands() { return {}; }
    /// What F2 reads, a phrase at a time. With none it reads the layer below.
    virtual QStringList description() const { return {}; }

    /// These two are called before any command or target is, and return whether they used it.
    virtual bool keyPressed(const KeyStroke& /*stroke*/) { return false; }
    virtual bool pointerPressed(QPoint /*point*/, Qt::MouseButton /*button*/) { return false; }
    /// `point` may be off the screen.
    virtual void pointerMoved(QPoint /*point*/) {}
    /// These three are called on every layer, whatever lies above it.
    virtual void keyReleased(const KeyStroke& /*stroke*/) {}
    virtual void focusLost() {}
    /// The player is about to look elsewhere: at a question, a menu or another window.
    virtual void interrupt() {}
    /// Called when the language changes, so that words which were kept can be dropped.
    virtual void retranslate() {}

protected:
    Layer(Screen& screen, Kind kind) : m_screen(screen), m_kind(kind) {}

    Screen& screen() const { return m_screen; }

private:
    Screen& m_screen;
    Kind m_kind;
};

} // namespace parlour
