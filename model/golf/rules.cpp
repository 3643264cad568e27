// SPDX-License-Identifier: MIT
#include "model/golf/rules.h"

#include "model/golf/courses/course.h"

#include <algorithm>
#include <numeric>

namespace parlour::golf {

QStringList ruleSetNames()
{
    return {"wrap", "queens-on-kings", "strict"};
}

QString nameOf(RuleSet rules)
{
    return ruleSetNames().at(int(rules));
}

RuleSet ruleSetNamed(const QString& name)
{
    return RuleSets[std::max<qsizetype>(0, ruleSetNames().indexOf(name))];
}

int parOf(RuleSet rules)
{
    constexpr std::array PerHole = {1, 4, 5};
    return Round::Holes * PerHole[int(rules)];
}

QString Move::toText() const
{
    if (startsHole)
        return "next";
    return QString::number(column ? *column + 1 : 0);
}

std::optional<Move> Move::fromText(const QString& text)
{
    const QString key = text.trimmed();
    if (key.compare(nextHole().toText(), Qt::CaseInsensitive) == 0)
        return nextHole();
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
    return card && follows(rules, top.rank, card->rank);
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

State State::from(const Board& board, RuleSet rules)
{
    State state{.seen = {.rules = rules,
                         .columns = board.columns,
                         .heights = board.heights,
                         .top = board.pile,
                         .stockLeft = board.stockSize},
                .stock = board.stock};
    for (const Card card : board.stockCards())
        ++state.seen.unseen[int(card.rank) - 1];
    return state;
}

State State::from(const Round& round, RuleSet rules)
{
    const Course* course = round.course;
    State state =
        course ? from(course->deal(round.number, round.hole), course->holes[round.hole].rules)
               : from(Board::deal(round.deal()), rules);
    state.round = round;
    return state;
}

Board State::board() const
{
    const int packSize = course() ? course()->holes[round->hole].shape.packSize() : DeckSize;
    return {seen.columns, seen.top, stock, seen.heights, seen.stockLeft, packSize};
}

bool State::isHoleOver() const
{
    return gaveUp || isWon() || (seen.stockLeft == 0 && seen.playableColumns().empty());
}

bool State::isOver() const
{
    return isHoleOver() && (!round || round->isOnLastHole());
}

bool State::isGameWon() const
{
    if (course())
        return medalOf(*this).has_value();
    return round ? isOver() && overPar() <= 0 : isWon();
}

std::vector<int> State::scores() const
{
    std::vector<int> all;
    if (round)
        all.assign(round->scores.begin(), round->scores.begin() + round->hole);
    if (isHoleOver())
        all.push_back(score());
    return all;
}

int State::total() const
{
    const std::vector<int> all = scores();
    return std::accumulate(all.begin(), all.end(), 0);
}

int State::par(int holes) const
{
    return course() ? course()->par(holes) : parOf(seen.rules) * holes / Round::Holes;
}

int State::overPar() const
{
    return total() - par(int(scores().size()));
}

std::optional<Fault> State::check(const Move& move) const
{
    if (move.startsHole != isHoleOver())
        return move.startsHole ? Fault::NoNextHole : Fault::HoleIsOver;
    if (!move.column || seen.canPlay(*move.column))
        return std::nullopt;
    return seen.exposed(*move.column) ? Fault::DoesNotFollow : Fault::EmptyColumn;
}

std::vector<Move> State::legalMoves() const
{
    if (isOver())
        return {};
    if (isHoleOver())
        return {Move::nextHole()};
    std::vector<Move> moves{Move::turnStock()};
    for (const int column : seen.playableColumns())
        moves.push_back({column});
    return moves;
}

State State::after(const Move& move) const
{
    State next = *this;
    if (move.startsHole) {
        Round onward = *round;
        onward.scores[onward.hole++] = std::int8_t(score());
        next = from(onward, seen.rules);
    } else if (move.column) {
        next.seen = seen.afterPlaying(*move.column);
        next.bestRun = std::max(bestRun, ++next.run);
    } else if (seen.stockLeft > 0) {
        next.seen.top = stock[LongestStock - next.seen.stockLeft--];
        --next.seen.unseen[int(next.seen.top.rank) - 1];
        next.run = 0;
    } else {
        next.gaveUp = true;
    }
    return next;
}

std::vector<Card> pileOf(std::span<const State> states)
{
    std::vector<Card> cards;
    for (const State& state : states) {
        if (!state.gaveUp)
            cards.push_back(state.seen.top);
    }
    return cards;
}

} // namespace parlour::golf
