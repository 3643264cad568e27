// SPDX-License-Identifier: MIT
#include "model/golf/rules.h"

#include <algorithm>
#include <numeric>

namespace parlour::golf {

QString Move::toText() const
{
    return QString::number(column ? *column + 1 : 0);
}

std::optional<Move> Move::fromText(const QString& text)
{
    const QString key = text.trimmed();
    const int digit = key.size() == 1 ? key[0].digitValue() : -1;
    if (digit < 0 || digit > ColumnCount)
        return std::nullopt;
    return digit == 0 ? turnStock() : Move{digit - 1};
}

std::optional<Card> Observation::exposed(int column) const
{
    if (heights[column] == 0)
        return std::nullopt;
    return columns[column][heights[column] - 1];
}

bool Observation::canPlay(int column) const
{
    const std::optional<Card> card = exposed(column);
    return card && follows(top.rank, card->rank);
}

std::vector<int> Observation::playableColumns() const
{
    std::vector<int> playable;
    for (int column = 0; column < ColumnCount; ++column) {
        if (canPlay(column))
            playable.push_back(column);
    }
    return playable;
}

int Observation::cardsLeft() const
{
    return std::accumulate(heights.begin(), heights.end(), 0);
}

Observation Observation::afterPlaying(int column) const
{
    Observation next = *this;
    next.top = columns[column][--next.heights[column]];
    return next;
}

State State::from(const Board& board)
{
    State state{.seen = {.columns = board.columns, .top = board.pile, .stockLeft = StockSize},
                .stock = board.stock};
    state.seen.heights.fill(ColumnHeight);
    return state;
}

bool State::isOver() const
{
    return gaveUp || isWon() || (seen.stockLeft == 0 && seen.playableColumns().empty());
}

int State::score() const
{
    return isWon() ? -seen.stockLeft : seen.cardsLeft();
}

std::optional<Fault> State::check(const Move& move) const
{
    if (!move.column || seen.canPlay(*move.column))
        return std::nullopt;
    return seen.exposed(*move.column) ? Fault::DoesNotFollow : Fault::EmptyColumn;
}

std::vector<Move> State::legalMoves() const
{
    if (isOver())
        return {};
    std::vector<Move> moves{Move::turnStock()};
    for (const int column : seen.playableColumns())
        moves.push_back({column});
    return moves;
}

State State::after(const Move& move) const
{
    State next = *this;
    if (move.column) {
        next.seen = seen.afterPlaying(*move.column);
        next.bestRun = std::max(bestRun, ++next.run);
    } else if (seen.stockLeft > 0) {
        next.seen.top = stock[StockSize - next.seen.stockLeft--];
        next.run = 0;
    } else {
        next.gaveUp = true;
    }
    return next;
}

} // namespace parlour::golf
