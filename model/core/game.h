// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/record.h"
#include "model/core/thought.h"

#include <QObject>

#include <chrono>

namespace parlour {

/// Why a move was not made, in the player's language.
struct Refusal {
    QString reason;
};

/// How a game stands for the humans who play it, as the history keeps it.
struct Summary {
    enum class Outcome : std::uint8_t { Won, Lost, Drawn, Unfinished };
    struct Player {
        QString name;
        bool won = false;
        int points = 0;
    };

    Outcome outcome = Outcome::Unfinished;
    int score = 0;              ///< the best of which, won or lost, the statistics show
    QList<Player> players = {}; ///< in a game that has named seats
    /// One of GameInfo::categories; empty for the one named after the rule set.
    QString category = {};
    /// In a round that was left unfinished, how many holes the score is for.
    std::optional<int> holesPlayed = {};

    QString categoryUnder(const QString& rules) const
    {
        return category.isEmpty() ? rules : category;
    }
};

/// What the session and the tool know of any game: moves as text, and a place among them.
class Game : public QObject
{
    Q_OBJECT

public:
    /// This game as its own class, which it must be.
    template <class Typed>
    const Typed& as() const
    {
        return dynamic_cast<const Typed&>(*this);
    }

    /// The record without its moves.
    const Record& header() const { return m_header; }
    /// The same, with a human in one of the seats if there was none.
    virtual Record headerForHuman() const { return m_header; }
    Record record() const;
    virtual Summary summary() const = 0;

    // Moves.
    virtual bool isOver() const = 0;
    /// A human has moved, even if that was taken back, and there is no result yet.
    bool isInProgress() const { return !isOver() && firstDecision() < length(); }
    virtual QStringList legalMoves() const = 0;
    /// A refused move changes nothing.
    virtual std::optional<Refusal> playText(const QString& move) = 0;
    /// The computer's choice for whoever is to move. The game must not be over.
    virtual Thought<QString> thoughtAsText() const = 0;
    /// Makes that move, thinking on this thread.
    virtual void playAutomatically() = 0;

    // Seats, counted from 0. Unless these are overridden, one human plays alone.
    virtual int seatCount() const { return 1; }
    virtual bool isHumanSeat(int /*seat*/) const { return true; }
    /// None for a move that the program makes as dealer. `position` may be up to length().
    virtual std::optional<int> seatToMoveAt(int /*position*/) const { return 0; }
    bool hasHuman() const;

    // Time.
    /// How long onlookers get to see this position before a move that no human makes.
    virtual std::chrono::milliseconds pauseBeforeMove() const
    {
        return std::chrono::milliseconds(800);
    }
    /// Whether the game's own clock says when the next move falls, as while a ball is in the air.
    virtual bool isRealTime() const { return false; }

    // Going back and forth.
    /// How many moves led to the present position.
    int position() const { return m_position; }
    /// The same, with those that can be redone.
    int length() const { return int(m_moves.size()); }
    bool hasNextMove() const { return m_position < length(); }
    /// Any position from 0 to length().
    void seek(int position);
    /// Makes the next move, with its event. There must be one.
    void stepForward();
    /// Puts these legal moves in place of all the game's, and jumps to `position` among them.
    void setMoves(const QStringList& moves, int position);
    virtual bool allowsUndo() const { return false; }
    bool canUndo() const { return undoTarget().has_value(); }
    bool canRedo() const { return allowsUndo() && hasNextMove(); }
    /// These two go to a human's last and next decision.
    void undo();
    void redo();

    // What is hidden.
    /// The position after the last move that showed the player something hidden, among the moves
    /// that can be redone too. It is 0 if none has.
    int revealedUpTo() const;
    /// Two games have the same hidden cards if they share one of these texts.
    virtual QStringList dealKeys() const;
    /// Where the set-up decides what is in view from the start, such as whose hand, a text that
    /// differs for each such view.
    virtual QString perspective() const { return {}; }
    /// Whether the set-up is a position that moves outside this record led to.
    virtual bool startsInMidGame() const { return false; }

    // Saving.
    /// Whether the last move was one of a quick series, whose end is soon enough to save.
    virtual bool isInMidAction() const { return false; }
    /// A game that can go on for ever keeps its record short with this. Once it has grown long, the
    /// oldest moves leave it as records of their own. position() falls; no signal is emitted.
    virtual QList<Record> takeEarlierParts() { return {}; }

signals:
    /// A move was made. It comes after the subclass's own signal, which says what the move did.
    void moved();
    /// The position is another one, but not by a move.
    void jumped();
    /// Follows each of those two, and any other change to the record.
    void changed();

protected:
    explicit Game(Record header);

    /// Drops the moves that could be redone, and adds this one for stepForward() to make.
    void setNextMove(const QString& move);
    bool isHumansTurnAt(int position) const;
    /// `header` must set up the position that the first `count` moves led to.
    virtual void forgetMoves(int count, const Record& header);

private:
    friend class GameKind;
    friend class HelpLedger;

    /// Emits the game's typed event for the move that led to the present position.
    virtual void emitEvent() = 0;
    /// Whether the move from `position` shows a hidden card, or another seat's answer.
    virtual bool revealsAt(int /*position*/) const { return true; }
    /// Where a human first has a say, or length() if not yet.
    virtual int firstDecision() const;
    std::optional<int> undoTarget() const;

    Record m_header;
    QStringList m_moves;
    int m_position = 0;
};

/// An optional interface for a Game whose deal has a form in plain text.
class BoardWriter
{
public:
    virtual ~BoardWriter() = default;
    /// It shows the hidden cards too.
    virtual QString boardText() const = 0;
};

} // namespace parlour
