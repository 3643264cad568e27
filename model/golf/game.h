// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/game_kind.h"
#include "model/core/typed_game.h"
#include "model/golf/rules.h"

namespace parlour::golf {

struct Event {
    enum class Kind : std::uint8_t { Played, Turned, GaveUp };
    Kind kind;
    Card top; ///< the pile's top card afterwards
};

class GolfGame : public TypedGame<State, Move>
{
    Q_OBJECT

public:
    GolfGame(const Record& setup, const Board& board);

    /// Bottom card first.
    std::vector<Card> pile() const;
    Thought<Move> thought() const override;
    bool allowsUndo() const override { return true; }
    Summary summary() const override;
    QString boardText() const override { return m_board.toText(); }

signals:
    void happened(const parlour::golf::Event& event);

private:
    QString explain(const Move& move) const override;
    void announce() override;
    QJsonObject resultFields() const override;

    Board m_board;
};

const GameKind& gameKind();

} // namespace parlour::golf
