// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/cue.h"

#include <chrono>
#include <vector>

namespace parlour {

enum class Voice {
    Rest,   ///< silence
    Beeper, ///< a square wave, held at full strength
    Chime,  ///< a square wave with its corners rounded, dying away
    Pluck,  ///< a triangle wave, dying away
};

struct Note {
    Voice voice = Voice::Rest;
    double hertz = 0;
    std::chrono::milliseconds length{0};
    double slide = 0; ///< semitones that the pitch moves by while the note lasts

    bool operator==(const Note&) const = default;
};

/// Notes that are played one after another.
using Tune = std::vector<Note>;

/// What a cue sounds like in a sound set.
Tune tuneFor(SoundSet set, Cue cue);

} // namespace parlour
