// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/layout.h"
#include "views/table/table_layer.h"

namespace parlour::dominoes {

/// Whether that instruction could be read whole.
bool fitsPrompt(const Stage& stage, const Layout& layout, const QString& instruction);
/// What has just happened, and what the player should do next. Either may be empty.
void composePrompt(Stage& stage, const Layout& layout, const TableLayer::Message& news,
                   const QString& instruction);
/// The same on a low table, where only a refusal or an instruction is worth covering the seats for.
void composeLowPrompt(Stage& stage, const Layout& layout, const TableLayer::Message& news,
                      const QString& instruction);

} // namespace parlour::dominoes
