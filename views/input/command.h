// SPDX-License-Identifier: MIT
#pragma once

#include <QAction>
#include <QKeySequence>
#include <QList>

#include <cstdint>
#include <functional>
#include <optional>

namespace parlour {

/// Something that the player can ask for. This one declaration feeds the key, the bar, the menu
/// bar, the pad's menu and the help page; each of them leaves out a command that has no words for
/// it. With no action, a command only explains keys that work in another way.
struct Command {
    enum class Place : std::uint8_t {
        Bar,
        BarEnd, ///< after the screen's own commands, so the first to go in a narrow window
        Pinned, ///< at the right of the bar, where it stays, dimmed, while it cannot be used
        Button, ///< drawn by its own layer
    };
    enum class Menu : std::uint8_t { Game, Edit, View, Table, Help };

    struct Help {
        QString text = {};
        QString keys = {}; ///< if the command's own key does not tell it all
    };
    struct MenuItem {
        QString text = {}; ///< with its accelerator
        Menu menu = Menu::Table;
        int group = 0; ///< groups come in order, with separators between
        QList<QKeySequence> shortcuts = {};
        std::optional<bool> isChecked = {};
        QAction::MenuRole role = QAction::NoRole;
    };

    /// The same in every language. A command that is offered in two places has one id.
    QString id;
    /// For the bar or the button, and the pad's menu.
    QString label = {};
    /// Without modifiers. The first is shown.
    QList<Qt::Key> keys = {};
    std::function<void()> action = {};
    bool isEnabled = true;
    Help help = {};
    MenuItem menuItem = {};
    Place place = Place::Bar;
    /// What is written on the key, if not its name.
    QString cap = {};
    /// Whether holding the key does it again.
    bool repeats = false;

    QString keyCap() const;
    bool canRun() const { return isEnabled && action; }

    // Each of these gives a copy with that one difference.
    Command withAction(std::function<void()> newAction, bool enabled = true) const;
    Command withLabel(const QString& newLabel) const;
    Command withHelp(const QString& text) const;
    Command withPlace(Place newPlace) const;
    /// With no key, label or help.
    Command menuOnly() const;
    /// The same, unless `hasKey`.
    Command keyedIf(bool hasKey) const { return hasKey ? *this : menuOnly(); }
};
using Commands = QList<Command>;

/// The same commands, each with Place::Button.
Commands asButtons(Commands commands);
/// The first with this id, or null.
const Command* findCommand(const Commands& commands, const QString& id);

} // namespace parlour
