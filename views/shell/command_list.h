// SPDX-License-Identifier: MIT
#pragma once

#include "views/shell/layer_stack.h"

namespace parlour {

/// A screen's commands at one moment, sorted for each place that offers them. Where two have the
/// same key, the upper layer's wins, and the screen's own come last.
class CommandList
{
public:
    CommandList(const LayerStack& layers, Commands screenCommands)
        : m_layers(layers), m_screenCommands(std::move(screenCommands))
    {
    }

    /// The one that this key would run.
    std::optional<Command> forKey(Qt::Key key) const;
    /// For the bar, and for the pad's menu.
    Commands forBar() const;
    /// With those that cannot be used now, disabled.
    Commands forMenus() const;
    /// Those of hidden layers too.
    Commands forHelp() const;

private:
    /// Those that the keyboard reaches, enabled or not.
    Commands reachable() const;

    const LayerStack& m_layers;
    Commands m_screenCommands;
};

} // namespace parlour
