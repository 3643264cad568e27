// SPDX-License-Identifier: MIT
#include "views/shell/command_list.h"

#include <algorithm>

namespace parlour {
namespace {

/// Those that pass, but only the first of each id.
template <class Predicate>
Commands firstOfEachId(const Commands& commands, Predicate passes)
{
    Commands kept;
    for (const Command& command : commands) {
        if (passes(command) && !findCommand(kept, command.id))
            kept << command;
    }
    return kept;
}

Commands gather(const QList<Layer*>& layers)
{
    Commands all;
    for (Layer* layer : layers)
        all << layer->commands();
    return all;
}

} // namespace

Commands CommandList::reachable() const
{
    Commands all = gather(m_layers.listening());
    if (!m_layers.blocksScreen())
        all << m_screenCommands;
    return all;
}

std::optional<Command> CommandList::forKey(Qt::Key key) const
{
    for (const Command& command : reachable()) {
        if (command.canRun() && command.keys.contains(key))
            return command;
    }
    return std::nullopt;
}

Commands CommandList::forBar() const
{
    Commands all = reachable();
    all.removeIf([](const Command& command) {
        return !command.isEnabled && command.place != Command::Place::Pinned;
    });
    const auto ownsItsKey = [&](const Command& command) {
        const auto hasTheKey = [&](const Command& other) {
            return other.keys.contains(command.keys.first());
        };
        return command.keys.isEmpty() || std::ranges::find_if(all, hasTheKey)->id == command.id;
    };
    Commands shown = firstOfEachId(all, [&](const Command& command) {
        return !command.label.isEmpty() && command.place != Command::Place::Button &&
               ownsItsKey(command);
    });
    std::ranges::stable_sort(shown, {}, &Command::place);
    // The bar does not repeat what an upper layer draws as a button, but the pad's menu does.
    for (Command& command : shown) {
        if (findCommand(all, command.id)->place == Command::Place::Button)
            command.place = Command::Place::Button;
    }
    return shown;
}

Commands CommandList::forMenus() const
{
    // From the bottom, so that an item keeps its place whatever is open.
    QList<Layer*> layers = m_layers.shown();
    std::ranges::reverse(layers);
    Commands items = firstOfEachId(gather(layers) + m_screenCommands, [](const Command& command) {
        return !command.menuItem.text.isEmpty();
    });
    for (Command& item : items)
        item.isEnabled &= !m_layers.blocksScreen();
    return items;
}

Commands CommandList::forHelp() const
{
    QList<Layer*> layers = m_layers.all();
    std::ranges::reverse(layers);
    return firstOfEachId(gather(layers) + m_screenCommands,
                         [](const Command& command) { return !command.help.text.isEmpty(); });
}

} // namespace parlour
