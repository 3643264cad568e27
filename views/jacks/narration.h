// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/game.h"

#include <QCoreApplication>

namespace parlour::jacks {

/// Puts a ladder into words.
struct Narration {
    Q_DECLARE_TR_FUNCTIONS(Narration)

public:
    /// "Ones" to "Sevens".
    static QString levelName(int level);
    /// How the last throw ended, each kind of miss by its own name.
    static QString headline(const JacksGame& game);
    /// Why, and what comes next.
    static QString explanation(const JacksGame& game);
};

} // namespace parlour::jacks
