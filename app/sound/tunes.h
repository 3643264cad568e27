// SPDX-License-Identifier: MIT
#pragma once

#include "app/sound/note.h"
#include "model/core/cue.h"

namespace parlour {

/// What a cue sounds like in a sound set, in a game whose pieces are of this material.
Tune tuneFor(SoundSet set, Material material, Cue cue);
/// Whether it tells a result, and so lets the sound of the last move finish first.
bool isResult(Material material, Cue cue);

} // namespace parlour
