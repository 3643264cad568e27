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

Note swish(double hertz, milliseconds length, double slide = 0)
{
    return {Voice::Swish, hertz, length, slide};
}

Note knock(double hertz, milliseconds length)
{
    return {Voice::Knock, hertz, length};
}

Note jingle(int pitch, milliseconds length)
{
    return {Voice::Jingle, hertzOf(pitch), length};
}

Note scaled(Note note, double strength)
{
    note.strength *= strength;
    return note;
}

/// The next note begins after `gap`, while this one still sounds.
Note then(milliseconds gap, Note note)
{
    note.ring = note.length - gap;
    note.length = gap;
    return note;
}

Tune operator+(Tune first, const Tune& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// A card slides off its neighbour, and is put down.
Tune flick()
{
    return {then(30ms, swish(2600, 55ms, 9)), then(5ms, scaled(knock(330, 40ms), 0.35))};
}

Tune riffle()
{
    Tune cards;
    for (int card = 0; card < 18; ++card)
        cards.push_back(then(38ms - 1ms * card, scaled(swish(2200 + 90 * card, 40ms, 4), 0.7)));
    return cards + flick();
}

/// One edge of a tile meets the table, and then the rest of it.
Tune clack()
{
    return {then(14ms, scaled(knock(2100, 30ms), 0.45)), then(0ms, scaled(knock(310, 70ms), 0.4)),
            then(30ms, scaled(knock(1450, 60ms), 0.85))};
}

/// Tiles are stirred face down, and bump each other at uneven moments.
Tune stir()
{
    Tune tiles;
    for (int bump = 0; bump < 22; ++bump) {
        if (bump % 8 == 0)
            tiles.push_back(then(0ms, scaled(swish(700, 280ms, 3), 0.3)));
        const Note tile = knock(1200 + bump * 437 % 1100, 55ms);
        tiles.push_back(
            then(14ms + 1ms * (bump * 23 % 37), scaled(tile, 0.3 + bump * 7 % 5 / 12.0)));
    }
    return tiles + clack();
}

/// Jacks fall one after another, at these pitches.
Tune scatter(std::initializer_list<int> pitches, milliseconds gap)
{
    Tune jacks;
    for (const int pitch : pitches)
        jacks.push_back(then(gap + 3ms * (pitch % 4), scaled(jingle(pitch, 130ms), 0.8)));
    return jacks;
}

/// A fanfare over a riffle.
Tune cardsWin()
{
    return {then(40ms, scaled(swish(2400, 300ms, 10), 0.4)),
            chime(7, 110ms),
            chime(12, 110ms),
            chime(16, 110ms),
            then(0ms, scaled(pluck(0, 330ms), 0.3)),
            chime(19, 220ms),
            chime(16, 110ms),
            then(0ms, scaled(pluck(4, 600ms), 0.2)),
            then(0ms, scaled(pluck(7, 600ms), 0.2)),
            scaled(chime(24, 650ms), 0.9)};
}

/// A lilting call while the line stands up, the run of tiles, and a chord.
Tune tilesWin()
{
    Tune tune = {pluck(0, 200ms), pluck(4, 100ms), pluck(7, 200ms), pluck(9, 100ms),
                 pluck(7, 300ms)};
    for (int tile = 0; tile < 18; ++tile)
        tune.push_back(then(75ms, scaled(knock(hertzOf(19 + climb(tile * 2 / 3)), 80ms), 0.8)));
    return tune + Tune{then(70ms, scaled(pluck(0, 600ms), 0.4)),
                       then(70ms, scaled(chime(7, 600ms), 0.45)), scaled(chime(16, 600ms), 0.6)};
}

/// A playground chant, and a shower of jacks.
Tune metalWin()
{
    return Tune{rest(40ms),
                chime(19, 150ms),
                chime(16, 150ms),
                chime(21, 90ms),
                chime(19, 150ms),
                chime(16, 150ms),
                then(120ms, scaled(chime(24, 500ms), 0.8))} +
           scatter({36, 40, 43, 48, 45, 43, 47, 40, 45, 48, 43, 48}, 55ms);
}

// All in C major, so that sounds which come close together agree.
Tune softTune(Material material, Cue cue)
{
    using enum Cue::Kind;
    const bool isTile = material == Material::Tile;
    const int up = climb(cue.step);
    switch (cue.kind) {
    case Deal:
        return isTile ? stir() : riffle();
    case Play:
        return (isTile ? clack() : flick()) + Tune{scaled(chime(12 + up, 130ms), 0.6)};
    case Turn:
        return Tune{then(45ms, scaled(swish(1300, 70ms, 5), 0.7))} + flick();
    case Place:
        return clack();
    case Draw:
        return {then(90ms, scaled(swish(800, 120ms, 5), 0.6)), scaled(knock(1900, 45ms), 0.6)};
    case Pass: // as players do, with their knuckles
        return {knock(210, 90ms), rest(45ms), knock(190, 110ms)};
    case Refusal:
        return {chime(-3, 80ms), chime(-7, 130ms)};
    case Undo:
        return {then(0ms, scaled(swish(2400, 90ms, -9), 0.4)), scaled(pluck(16, 110ms, -9), 0.7)};
    case Throw:
        return scatter({43, 47, 41, 48, 45, 40, 46}, 20ms);
    case Bounce:
        return {then(0ms, scaled(knock(170, 60ms), 0.5)), scaled(pluck(-5, 130ms, 12), 0.7)};
    case PickUp:
        return {then(25ms, scaled(jingle(43, 70ms), 0.6)), jingle(24 + up, 150ms)};
    case Catch:
        return {chime(12, 60ms), chime(19, 150ms)};
    case CloseCatch:
        return {chime(12, 45ms), chime(16, 45ms), chime(19, 45ms), chime(24, 160ms)};
    case Height:
        return {pluck(up, 55ms)};
    case Miss:
        return {pluck(7, 280ms, -12)};
    case Win:
        return material == Material::Card ? cardsWin() : isTile ? tilesWin() : metalWin();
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

Tune tuneFor(SoundSet set, Material material, Cue cue)
{
    return set == SoundSet::Soft ? softTune(material, cue) : originalTune(cue);
}

bool isResult(Material material, Cue cue)
{
    using enum Cue::Kind;
    return cue.kind == Win || cue.kind == Loss ||
           (material == Material::Tile && (cue.kind == Catch || cue.kind == Miss));
}

} // namespace parlour
