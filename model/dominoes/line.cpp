// SPDX-License-Identifier: MIT
#include "model/dominoes/line.h"

#include <utility>

namespace parlour::dominoes {

std::vector<Move> Line::playsFrom(TileSet hand) const
{
    std::vector<Move> plays;
    for (const Tile tile : hand) {
        for (const End end : openEnds()) {
            if (fits(tile, end))
                plays.push_back(Move::play(tile, end));
        }
    }
    return plays;
}

std::vector<Move> Line::choicesFrom(TileSet hand) const
{
    std::vector<Move> choices;
    forEachChoice(hand, [&](const Move& move) { choices.push_back(move); });
    return choices;
}

bool Line::isSameChoice(const Move& one, const Move& other) const
{
    return one.kind == other.kind && one.tile == other.tile &&
           (one.kind != Move::Kind::Play || areAlike(one.end, other.end));
}

void Line::lay(const Move& move)
{
    const bool isDouble = move.tile.isDouble();
    const bool isSpinner = isDouble && std::exchange(m_awaitsSpinner, false);
    const auto tipOf = [&](int number, int halves) {
        return Tip{std::uint8_t(number), std::uint8_t(number * halves), isSpinner};
    };
    m_tiles.insert(move.tile);
    Tip& tip = m_tips[int(move.end)];
    Tip& across = m_tips[int(move.end) ^ 1]; // A faces B, and C faces D
    if (move.kind == Move::Kind::Lead) {
        tip = tipOf(move.tile.low(), 1);
        across = tipOf(move.tile.high(), 1);
        tip.isLoneDouble = across.isLoneDouble = isDouble;
        m_openEnds = 2;
        return;
    }
    if (std::exchange(across.isLoneDouble, false))
        across.count *= 2;
    if (tip.isSpinnerSide && !across.isSpinnerSide) {
        m_tips[int(End::C)] = m_tips[int(End::D)] = {tip.number};
        m_openEnds = Ends.size();
    }
    tip = tipOf(move.tile.opposite(tip.number), isDouble ? 2 : 1);
}

} // namespace parlour::dominoes
