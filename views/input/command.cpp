// SPDX-License-Identifier: MIT
#include "views/input/command.h"

#include "views/input/keyboard.h"

#include <algorithm>

namespace parlour {

QString Command::keyCap() const
{
    return cap.isEmpty() && !keys.isEmpty() ? keyName(keys.first()) : cap;
}

Command Command::withAction(std::function<void()> newAction, bool enabled) const
{
    Command copy = *this;
    copy.action = std::move(newAction);
    copy.isEnabled = enabled;
    return copy;
}

Command Command::withLabel(const QString& newLabel) const
{
    Command copy = *this;
    copy.label = newLabel;
    return copy;
}

Command Command::withHelp(const QString& text) const
{
    Command copy = *this;
    copy.help.text = text;
    return copy;
}

Command Command::withPlace(Place newPlace) const
{
    Command copy = *this;
    copy.place = newPlace;
    return copy;
}

Command Command::menuOnly() const
{
    return {.id = id,
            .action = action,
            .isEnabled = isEnabled,
            .menuItem = menuItem,
            .repeats = repeats};
}

Commands asButtons(Commands commands)
{
    for (Command& command : commands)
        command.place = Command::Place::Button;
    return commands;
}

const Command* findCommand(const Commands& commands, const QString& id)
{
    const auto found = std::ranges::find(commands, id, &Command::id);
    return found == commands.end() ? nullptr : &*found;
}

} // namespace parlour
