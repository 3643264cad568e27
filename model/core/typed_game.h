// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/game.h"

#include <concepts>
#include <span>
#include <vector>

namespace parlour {

/// The pure rules of a game: small values, and functions that change nothing.
template <class State, class Move>
concept Rules = requires(const State state, const Move move, QString text) {
    {
        state.isOver()
    } -> std::same_as<bool>;
    {
        state.legalMoves()
    } -> std::same_as<std::vector<Move>>;
    {
        state.check(move).has_value()
    } -> std::same_as<bool>;
    {
        state.after(move)
    } -> std::same_as<State>;
    {
        move.toText()
    } -> std::same_as<QString>;
    {
        Move::fromText(text)
    } -> std::same_as<std::optional<Move>>;
};

/// Runs one game's rules and keeps every position that they have passed through.
template <class State, class Move>
    requires Rules<State, Move>
class TypedGame : public Game
{
public:
    const State& state() const { return m_states[position()]; }
    /// Up to length().
    const State& stateAt(int position) const { return m_states[position]; }
    /// Every position from the deal to the present one.
    std::span<const State> states() const { return std::span(m_states).first(position() + 1); }
    /// Move `i` leads from position `i` to the next.
    std::span<const Move> moves() const { return std::span(m_moves).first(position()); }

    /// The move from any position short of length().
    const Move& moveAt(int position) const { return m_moves[position]; }
    /// The move that stepForward() would make.
    std::optional<Move> nextMove() const
    {
        return position() < length() ? std::optional(m_moves[position()]) : std::nullopt;
    }

    std::optional<Refusal> refusalOf(const Move& move) const
    {
        if (state().isOver())
            return Refusal{Game::tr("The game is over")};
        if (state().check(move))
            return Refusal{explain(move)};
        return std::nullopt;
    }

    std::optional<Refusal> play(const Move& move)
    {
        if (auto refusal = refusalOf(move))
            return refusal;
        const State next = state().after(move);
        m_moves.resize(position());
        m_moves.push_back(move);
        m_states.resize(position() + 1);
        m_states.push_back(next);
        setNextMove(move.toText());
        stepForward();
        return std::nullopt;
    }

    /// The computer's choice for whoever is to move.
    virtual Thought<Move> thought() const = 0;
    Move automaticMove() const { return thought()({}); }

    Thought<QString> thoughtAsText() const final
    {
        return [move = thought()](const std::stop_token& stop) { return move(stop).toText(); };
    }

    bool isOver() const final { return state().isOver(); }
    void playAutomatically() final { play(automaticMove()); }

    QStringList legalMoves() const final
    {
        QStringList texts;
        for (const Move& move : state().legalMoves())
            texts.append(move.toText());
        return texts;
    }

    std::optional<Refusal> playText(const QString& text) final
    {
        if (const std::optional<Move> move = Move::fromText(text))
            return play(*move);
        return Refusal{Game::tr("%1 is not a move in this game").arg(field::quoted(text))};
    }

protected:
    TypedGame(Record header, const State& start) : Game(std::move(header)), m_states{start} {}

    void forgetMoves(int count, const Record& header) final
    {
        m_states.erase(m_states.begin(), m_states.begin() + count);
        m_moves.erase(m_moves.begin(), m_moves.begin() + count);
        Game::forgetMoves(count, header);
    }

    /// Says in words why the rules refuse `move` now.
    virtual QString explain(const Move& move) const = 0;

private:
    std::vector<State> m_states;
    std::vector<Move> m_moves;
};

} // namespace parlour
