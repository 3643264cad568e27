// SPDX-License-Identifier: MIT
#pragma once

#include "app/command_line.h"
#include "model/core/game_kind.h"

namespace parlour::cli {

struct DealRange {
    DealNumber first;
    DealNumber last;
};

ExitStatus deal(const GameKind& kind, DealNumber number);
/// A bad file or line is reported, and does not stop those after it.
ExitStatus replay(const QStringList& paths);
ExitStatus autoplay(const GameKind& kind, Record setup, DealRange deals);

} // namespace parlour::cli
