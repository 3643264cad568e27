// SPDX-License-Identifier: MIT
#include "views/jacks/scene/comparison.h"

namespace parlour::jacks {
namespace {

std::vector<Cell> cellsOfMoves(const QStringList& moves, Cell start)
{
    if (moves.isEmpty())
        return {};
    std::vector<Cell> cells = {start};
    for (const QString& text : moves) {
        const std::optional<Move> move = Move::fromText(text);
        if (move && move->kind == Move::Kind::Step)
            cells.push_back(cells.back() + move->step);
    }
    return cells;
}

} // namespace

std::vector<Cell> cellsWalked(std::span<const State> flight)
{
    std::vector<Cell> cells;
    for (const State& state : flight) {
        if (cells.empty() || cells.back() != state.hand)
            cells.push_back(state.hand);
    }
    return cells;
}

Comparison Comparison::withPar(std::span<const State> flight, const Route& par)
{
    Comparison comparison{cellsWalked(flight), {flight.front().hand}};
    for (const QPoint step : par)
        comparison.better.push_back(comparison.better.back() + step);
    return comparison;
}

Comparison Comparison::of(const Coach::Marks& marks, Cell start)
{
    Comparison comparison{
        cellsOfMoves(marks.played, start), cellsOfMoves(marks.better, start), {}, true};
    for (const QString& piece : marks.pieces)
        comparison.pointedOut.emplace_back(piece.section(u',', 0, 0).toInt(),
                                           piece.section(u',', 1).toInt());
    return comparison;
}

} // namespace parlour::jacks
