// SPDX-License-Identifier: MIT
#pragma once

#include <chrono>
#include <vector>

namespace parlour {

enum class Voice {
    Rest,   ///< silence
    Beeper, ///< a square wave, held at full strength
    Chime,  ///< a square wave with its corners rounded, dying away
    Pluck,  ///< a triangle wave, dying away
    // These three are things rather than notes, and never sound quite the same twice.
    Swish,  ///< noise around the pitch, as of paper
    Knock,  ///< a tick of noise and a short, hollow ring, as of bone or wood
    Jingle, ///< a tick of noise and overtones out of tune, as of small metal
};

struct Note {
    Voice voice = Voice::Rest;
    double hertz = 0;
    /// Until the next note begins.
    std::chrono::milliseconds length{0};
    double slide = 0; ///< semitones that the pitch moves by while the note sounds
    /// How much longer it sounds on, under the notes that follow.
    std::chrono::milliseconds ring{0};
    double strength = 1;

    bool operator==(const Note&) const = default;
};

/// Notes that begin one after another.
using Tune = std::vector<Note>;

} // namespace parlour
