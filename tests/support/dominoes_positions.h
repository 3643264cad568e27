// SPDX-License-Identifier: MIT
#pragma once

#include "tests/support/dominoes_variants.h"

namespace parlour::dominoes::test {

/// The hands are written "1-2 3-4|5-6". Seat 0 is to play, after these moves have made the line.
inline State position(const QString& hands, const QString& line, Variant variant = {})
{
    const QStringList seats = hands.split('|');
    variant.seats = int(seats.size());
    State state;
    state.variant = variant;
    state.line = dealtState(variant, 1).line;
    for (int seat = 0; seat < seats.size(); ++seat) {
        for (const QString& text : seats[seat].split(' '))
            state.hands[seat].insert(*Tile::fromText(text));
    }
    for (const QString& move : line.split(',', Qt::SkipEmptyParts))
        state.line.lay(*Move::fromText(move));
    return state;
}

inline State after(const State& state, const QString& move)
{
    return state.after(*Move::fromText(move));
}

inline PerSeat<int> pointsIn(const State& state)
{
    return {state.pointsOf(0), state.pointsOf(1), state.pointsOf(2), state.pointsOf(3)};
}

/// What is wrong with the tiles' whereabouts, or nothing.
inline QString faultInTiles(const State& state, TileSet neverDealt)
{
    int count = state.line.tiles().size() + neverDealt.size() + state.tilesToDraw;
    TileSet all = state.line.tiles() | neverDealt | allOf(state.hands);
    for (const TileSet hand : state.hands)
        count += hand.size();
    for (const Tile tile : std::span(state.boneyard).first(state.tilesToDraw))
        all.insert(tile);
    return all != TileSet::whole() ? "a tile is lost"
           : count != TileCount    ? "a tile is doubled"
                                   : "";
}

/// Why a record is refused, or nothing.
inline QString refusalOf(const Record& record)
{
    try {
        loaded(record);
    } catch (const BadRecord& fault) {
        return fault.reason;
    }
    return {};
}

} // namespace parlour::dominoes::test
