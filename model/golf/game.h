// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/game_kind.h"
#include "model/core/typed_game.h"
#include "model/golf/rules.h"

namespace parlour::golf {

struct Event {
    enum class Kind : std::uint8_t { Played, Turned, GaveUp, Dealt };
    Kind kind;
    Card top; ///< the pile's top card afterwards
};

/// The statistics' category for rounds under these rules.
QString roundCategory(RuleSet rules);
QJsonArray toJson(const Line& line);

/// One deal, or a round of them.
class GolfGame : public TypedGame<State, Move>
{
    Q_OBJECT

public:
    GolfGame(const Record& setup, const Board& board);

    /// The position at which the present hole was dealt.
    int holeStart() const;
    std::span<const State> holeStates() const { return states().subspan(holeStart()); }
    std::span<const Move> holeMoves() const { return moves().subspan(holeStart()); }
    /// The last position, up to the present one, from which this hole can be won. It peeks.
    std::optional<int> lastWinnablePosition() const;
    /// Practice that stands where the present hole was last winnable, with perfect play to redo.
    Record solution() const;
    bool isSolution() const;

    /// The set-up's player, or else the caddie.
    Thought<Move> thought() const override;
    QJsonObject hint(const QString& player) const override;
    bool allowsUndo() const override { return true; }
    Summary summary() const override;
    /// Of the present hole.
    QString boardText() const override;

signals:
    void happened(const parlour::golf::Event& event);

private:
    Thought<Move> thoughtOf(const QString& player) const;
    QString explain(const Move& move) const override;
    void emitEvent() override;
    QJsonObject resultFields() const override;
    QJsonObject detailsForHuman() const override;

    Board m_board;
};

/// Whether a record's details ask for a round. Throws BadRecord.
bool isRound(const QJsonObject& details);

const GameKind& gameKind();

} // namespace parlour::golf
