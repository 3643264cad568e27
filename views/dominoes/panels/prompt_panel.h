// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/layout.h"
#include "views/table/table_layer.h"

namespace parlour::dominoes {

/// What has just happened, and what the player should do next. Either may be empty.
void composePrompt(Stage& stage, const Layout& layout, const TableLayer::Message& news,
                   const QString& instruction);

} // namespace parlour::dominoes
