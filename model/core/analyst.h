// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/assessment.h"
#include "model/core/game.h"

namespace parlour {

/// A stretch of a game that is reviewed by itself: a deal, a hole, a hand or a run.
struct Passage {
    QString title; ///< such as "Hole 3"; empty if the game has no other
    int start = 0; ///< the position before its first move
    int end = 0;   ///< the position after its last, or as far as the record goes
    /// Nothing is being decided at its end, so a review is no hint.
    bool isFinished = true;
    /// Showing it would give one person's hidden pieces away to another.
    bool keepsSecrets = false;

    bool operator==(const Passage&) const = default;
};

/// A real choice: one where the player could have done something that makes a difference.
struct Decision {
    int position = 0;
    int seat = 0;
    int number = 0;        ///< as the player counts within the passage, from 1
    QStringList made = {}; ///< one move, or all those of a flight in Jacks
};

/// What can be said once all the choices of a passage are assessed. It may look at what was hidden.
struct Hindsight {
    /// The chance that was gained or lost through no choice of the player's, from −1 to 1.
    double luck = 0;
    /// A sentence on that, such as "The stock was against you."
    QString luckRemark = {};
    /// What only someone who sees everything knows. It is shown apart, under a label.
    QString allSeeing = {};
    /// Where the chart of the chance ends, if the passage is finished.
    std::optional<double> finalChance = {};
};

/// Judges the play of one kind of game. It reads a game's whole line of moves, with those that can
/// be redone, wherever the game stands. Only hindsight() may depend on anything hidden.
class Analyst
{
public:
    /// The game's own words for the coach's panel.
    struct Terms {
        QString chance;               ///< "Chance to win"
        QString step;                 ///< "Move"
        QString nthStep;              ///< "Move %1"
        QString previousPassage = {}; ///< "Last hole"
        QString nextPassage = {};
    };

    virtual ~Analyst() = default;

    virtual Terms terms(const Game& game) const = 0;
    /// In order, and at least one. This and decisionAt() are quick.
    virtual QList<Passage> passages(const Game& game) const = 0;
    /// The real choice that begins with the move from `position`, if there is one and it has been
    /// carried through. `position` is less than the game's length().
    virtual std::optional<Decision> decisionAt(const Game& game, int position) const = 0;
    virtual Thought<Assessment> assess(const Game& game, const Decision& decision) const = 0;
    /// `assessments` are those of all the seat's decisions in the passage, in order.
    virtual Thought<Hindsight> hindsight(const Game& game, const Passage& passage, int seat,
                                         const QList<Assessment>& assessments) const = 0;
    /// What to call a seat, in a game that has several.
    virtual QString seatName(const Game& /*game*/, int /*seat*/) const { return {}; }
    /// Whether a move can be held back while it is assessed, which a falling ball does not allow.
    virtual bool canTutor() const { return true; }
};

} // namespace parlour
