// SPDX-License-Identifier: MIT
#pragma once

#include "views/stage/stage.h"

namespace parlour::jacks {

/// A corner of the playground in mid-flight, for the home screen.
void composePoster(Stage& stage, const QRect& area);

} // namespace parlour::jacks
