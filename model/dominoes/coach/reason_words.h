// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/assessment.h"
#include "model/dominoes/coach/comparison.h"
#include "model/dominoes/coach/facts.h"
#include "model/dominoes/setup.h"

namespace parlour::dominoes {

/// Puts facts about the moves from one position into words, for the coach and for hints.
class ReasonWords
{
    Q_DECLARE_TR_FUNCTIONS(DominoesReasons)

public:
    /// Both must outlive this.
    ReasonWords(const Observation& seen, const Setup& seating) : m_seen(seen), m_setup(seating) {}

    /// A short sentence in the move's favour, without its full stop. It is empty if there is
    /// nothing simple to say.
    QString meritOf(const Move& move) const;
    /// For Expert's move, which always has something to be said for it.
    QString meritOfBest(const Move& move) const;
    /// For a move that cannot be told apart from Expert's.
    Reason praise(const Move& played, const Move& experts) const;
    /// For a move that is worse than Expert's.
    Reason criticism(const Move& played, const Comparison& comparison) const;
    Reason explanation(const Fact& fact, const Move& better, const Move& worse) const;
    static QString costOf(const Comparison& comparison);

private:
    static QString nameOf(const Move& move);
    QString meritIn(const Fact& fact) const;
    /// Each of these knows some kinds of fact, and has no words for the others.
    Reason onScores(const Fact& fact, const QString& better, const QString& worse) const;
    Reason onEnds(const Fact& fact, const QString& better, const QString& worse) const;
    static Reason onHand(const Fact& fact, const QString& better, const QString& worseTile,
                         const QString& worse);

    const Observation& m_seen;
    const Setup& m_setup;
};

} // namespace parlour::dominoes
