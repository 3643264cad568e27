// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/record.h"

#include <QObject>

namespace parlour {

/// Why a move was not made, in the player's language.
struct Refusal {
    QString reason;
};

/// What the window and the tool know of any game: moves as text, and a place among them.
class Game : public QObject
{
    Q_OBJECT

public:
    /// The record that would start this game again.
    const Record& setup() const { return m_setup; }
    /// The set-up and the moves that led to the present position.
    Record record() const;

    /// How many moves led to the present position.
    int position() const { return m_position; }
    bool isInProgress() const;

    virtual bool isOver() const = 0;
    virtual QStringList legalMoves() const = 0;
    /// A refused move changes nothing.
    virtual std::optional<Refusal> playText(const QString& move) = 0;

    /// Whether the next move is one that no human makes.
    virtual bool awaitsComputer() const { return false; }
    /// Makes the computer's choice for whoever is to move. The game must not be over.
    virtual void playAutomatically() = 0;

signals:
    /// The position is another one. After a move, the game's own typed signal comes first.
    void changed();

protected:
    explicit Game(Record setup);

    void append(const QString& move);
    /// How many moves at the start belong to the deal rather than to a player.
    virtual int openingMoves() const { return 0; }

private:
    Record m_setup;
    QStringList m_moves;
    int m_position = 0;
};

} // namespace parlour
