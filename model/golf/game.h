// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/typed_game.h"
#include "model/golf/kind.h"
#include "model/golf/setup.h"

namespace parlour::golf {

struct Event {
    enum class Kind : std::uint8_t { Played, Turned, GaveUp, Dealt };
    Kind kind;
    Card top; ///< the pile's top card afterwards
};

/// The statistics' category for rounds under these rules.
QString roundCategory(RuleSet rules);

/// One deal, or a round of them.
class GolfGame : public TypedGame<State, Move>, public BoardWriter
{
    Q_OBJECT

public:
    GolfGame(const Record& record, const Setup& setup);

    const Setup& setup() const { return m_setup; }

    /// The position at which the present hole was dealt.
    int holeStart() const;
    std::span<const State> holeStates() const { return states().subspan(holeStart()); }
    /// The last position, up to the present one, from which this hole can be won. It peeks.
    std::optional<int> lastWinnablePosition() const;
    /// Practice that stands where the present hole was last winnable, with perfect play to redo.
    Record solution() const;
    bool isSolution() const { return m_setup.player == Player::Solver; }

    Thought<Move> thought() const override
    {
        return thoughtOf(m_setup.player.value_or(Player::Caddie));
    }
    Thought<Move> thoughtOf(Player player) const;
    Record headerForHuman() const override;
    std::chrono::milliseconds pauseBeforeMove() const override;
    /// The board of each hole so far, so that it is known by its cards as well as by its number.
    QStringList dealKeys() const override;
    bool startsInMidGame() const override { return m_setup.board.cardsGone() > 0; }
    bool allowsUndo() const override { return true; }
    Summary summary() const override;
    /// Of the present hole.
    QString boardText() const override;

signals:
    void happened(const parlour::golf::Event& event);

private:
    QString explain(const Move& move) const override;
    void emitEvent() override;
    bool revealsAt(int position) const override;

    Setup m_setup;
};

} // namespace parlour::golf
