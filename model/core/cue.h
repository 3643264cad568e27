// SPDX-License-Identifier: MIT
#pragma once

#include <QObject>

namespace parlour {

/// Something that happened and should be heard. What it sounds like is up to the sound set.
class Cue
{
    Q_GADGET

public:
    enum class Kind {
        Deal,       ///< cards or tiles are dealt
        Play,       ///< a card goes to the pile, or a tile scores
        Turn,       ///< a stock card is turned
        Place,      ///< a tile is laid
        Draw,       ///< a tile is taken from the boneyard
        Pass,       ///< a seat passes
        Refusal,    ///< an illegal move
        Undo,       ///< a move is taken back
        Throw,      ///< the jacks scatter
        Bounce,     ///< the ball goes up
        PickUp,     ///< the hand takes a jack
        Height,     ///< the ball is `step` sevenths of the way up
        Catch,      ///< the ball is caught, or a hand is won
        CloseCatch, ///< and only just
        Miss,       ///< the ball is lost, or a hand is
        Win,
        Loss,
    };
    Q_ENUM(Kind)

    Kind kind = Kind::Play;
    int step = 0; ///< how far into a run this is, from 0; a long run climbs in pitch

    bool operator==(const Cue&) const = default;
};

/// What a game's pieces are made of, which decides how its cues sound.
enum class Material { Card, Tile, Metal };

enum class SoundSet { Soft, Original };

} // namespace parlour
