// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/record.h"
#include "model/core/thought.h"

#include <QObject>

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
    int score = 0;
    QList<Player> players = {}; ///< in a game that has named seats
    /// One of GameInfo::categories; empty for the one named after the rule set.
    QString category = {};

    QString categoryUnder(const QString& rules) const
    {
        return category.isEmpty() ? rules : category;
    }
};

/// What the window and the tool know of any game: moves as text, and a place among them.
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
    Record record() const;

    /// How many moves led to the present position.
    int position() const { return m_position; }
    /// The same, with those that can be redone.
    int length() const { return int(m_moves.size()); }
    /// A human has moved, even if that was taken back, and there is no result yet.
    bool isInProgress() const;
    virtual bool hasHuman() const { return true; }

    virtual bool isOver() const = 0;
    virtual QStringList legalMoves() const = 0;
    /// The header, with a human in one of the seats if there was none.
    virtual Record headerForHuman() const { return m_header; }
    /// A new practice game for a human, from the present position.
    Record takenOver() const;
    /// A refused move changes nothing.
    virtual std::optional<Refusal> playText(const QString& move) = 0;

    /// Whether the next move is one that no human makes.
    virtual bool awaitsComputer() const { return false; }
    /// The computer's choice for whoever is to move. Here and below, the game must not be over.
    virtual Thought<QString> thoughtAsText() const = 0;
    /// Makes that choice, thinking on this thread.
    virtual void playAutomatically() = 0;

    virtual bool allowsUndo() const { return false; }
    bool canUndo() const { return undoTarget().has_value(); }
    bool canRedo() const { return allowsUndo() && hasNextMove(); }
    /// Goes back to a human's last decision, and marks the game as helped.
    void undo();
    void redo();
    void markHelped();

    bool hasNextMove() const { return m_position < length(); }
    /// For replays: any position from 0 to length().
    void seek(int position);
    /// For replays: the next move, with its event. There must be one.
    void stepForward();

    virtual Summary summary() const = 0;

signals:
    /// The position or the record is another one. One of two signals comes first: the game's own
    /// typed one after a move, and jumped() after anything else that changes the position.
    void changed();
    void jumped();

protected:
    explicit Game(Record setup);

    void append(const QString& move);
    /// Emits the game's typed event for the move that led to the present position.
    virtual void emitEvent() = 0;
    /// Whether a human is to move at `position`, which may be up to length().
    virtual bool isHumansTurnAt(int /*position*/) const { return true; }

private:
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
