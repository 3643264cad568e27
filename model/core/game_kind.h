// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/game.h"

#include <memory>

namespace parlour {

/// One game's entry in the catalog, as far as it needs no display.
class GameKind
{
public:
    virtual ~GameKind() = default;

    /// The name in records and on the command line.
    virtual QString id() const = 0;
    /// The first is the original's, and the default.
    virtual QStringList ruleSets() const = 0;

    /// The game that `setup` describes, before any move.
    std::unique_ptr<Game> start(Record setup) const
    {
        setup.game = id();
        if (setup.rules.isEmpty())
            setup.rules = ruleSets().constFirst();
        return create(setup);
    }

private:
    virtual std::unique_ptr<Game> create(const Record& setup) const = 0;
};

} // namespace parlour
