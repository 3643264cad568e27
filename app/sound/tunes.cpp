// SPDX-License-Identifier: MIT
#include "app/sound/tunes.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace parlour {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

/// Pitches here are semitones above middle C, as in the Spectrum's BEEP.
double hertzOf(int pitch)
{
    constexpr double MiddleC = 261.6;
    return MiddleC * std::exp2(pitch / 12.0);
}

/// How many semitones a run has climbed: up the major scale, stopping before it turns shrill.
int climb(int step)
{
    constexpr std::array Scale{0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19};
    return Scale[std::clamp(step, 0, static_cast<int>(Scale.size()) - 1)];
}

Note rest(milliseconds length)
{
    return {Voice::Rest, 0, length};
}

Note beep(int pitch, milliseconds length)
{
    return {Voice::Beeper, hertzOf(pitch), length};
}

Note chime(int pitch, milliseconds length)
{
    return {Voice::Chime, hertzOf(pitch), length};
}

Note pluck(int pitch, milliseconds length, double slide = 0)
{
    return {Voice::Pluck, hertzOf(pitch), length, slide};
}

// All in C major, so that sounds which come close together agree.
Tune softTune(Cue cue)
{
    using enum Cue::Kind;
    const int up = climb(cue.step);
    switch (cue.kind) {
    case Deal:
        return {pluck(7, 40ms), pluck(12, 40ms), pluck(9, 40ms), pluck(14, 40ms), pluck(16, 90ms)};
    case Play:
        return {chime(12 + up, 130ms)};
    case Turn:
        return {pluck(4, 80ms, 5)};
    case Place:
        return {pluck(19, 20ms), pluck(7, 80ms)};
    case Draw:
        return {pluck(2, 50ms), pluck(9, 80ms)};
    case Pass:
        return {pluck(9, 80ms), rest(30ms), pluck(9, 100ms)};
    case Refusal:
        return {chime(-3, 80ms), chime(-7, 130ms)};
    case Undo:
        return {pluck(16, 110ms, -9)};
    case Throw:
        return {pluck(24, 30ms), pluck(19, 30ms), pluck(26, 30ms), pluck(21, 30ms),
                pluck(16, 60ms)};
    case Bounce:
        return {pluck(-5, 130ms, 12)};
    case PickUp:
        return {pluck(12 + up, 30ms), pluck(24 + up, 70ms)};
    case Catch:
        return {chime(12, 60ms), chime(19, 150ms)};
    case CloseCatch:
        return {chime(12, 45ms), chime(16, 45ms), chime(19, 45ms), chime(24, 160ms)};
    case Height:
        return {pluck(up, 55ms)};
    case Miss:
        return {pluck(7, 280ms, -12)};
    case Win:
        return {rest(40ms),       chime(7, 90ms),  chime(12, 90ms), chime(16, 90ms),
                chime(19, 180ms), chime(16, 90ms), chime(24, 450ms)};
    case Loss:
        return {rest(40ms), pluck(7, 160ms), pluck(4, 160ms), pluck(-3, 360ms)};
    }
    return {};
}

// Play, Turn and Refusal are the original's own tones; the rest are in its manner.
Tune originalTune(Cue cue)
{
    using enum Cue::Kind;
    switch (cue.kind) {
    case Deal:
        return {beep(12, 25ms), rest(25ms), beep(12, 25ms), rest(25ms), beep(12, 25ms)};
    case Play:
    case Turn:
        return {{Voice::Beeper, 1480, 250ms}};
    case Place:
        return {beep(24, 80ms)};
    case Draw:
        return {beep(12, 50ms), beep(17, 50ms)};
    case Pass:
        return {beep(7, 80ms), rest(40ms), beep(7, 80ms)};
    case Refusal:
        return {beep(0, 1000ms)};
    case Undo:
        return {beep(24, 50ms), beep(18, 50ms)};
    case Throw:
        return {beep(28, 25ms), beep(21, 25ms), beep(26, 25ms), beep(19, 25ms)};
    case Bounce:
        return {beep(-5, 50ms)};
    case PickUp:
        return {beep(31, 40ms)};
    case Catch:
        return {beep(19, 60ms), beep(24, 100ms)};
    case CloseCatch:
        return {beep(19, 50ms), beep(24, 50ms), beep(28, 50ms), beep(31, 120ms)};
    case Height:
        return {beep(climb(cue.step), 25ms)};
    case Miss:
        return {beep(-5, 120ms), beep(-12, 280ms)};
    case Win:
        return {rest(80ms), beep(12, 120ms), beep(16, 120ms), beep(19, 120ms), beep(24, 400ms)};
    case Loss:
        return {rest(80ms), beep(7, 200ms), beep(3, 200ms), beep(0, 400ms)};
    }
    return {};
}

} // namespace

Tune tuneFor(SoundSet set, Cue cue)
{
    return set == SoundSet::Soft ? softTune(cue) : originalTune(cue);
}

} // namespace parlour
