// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

#include <optional>

namespace parlour {

enum class Grade : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };

/// The name that the tool prints.
QString idOf(Grade grade);

/// Why one move is better than another, from what the player could see. It is in their language.
struct Reason {
    QString headline; ///< up to about 20 letters, such as "Missed a run"
    QString text;     ///< one or two sentences, up to about 150 letters
    /// It names a fact of the position. Otherwise it says that the moves are close, or gives
    /// figures.
    bool isConcrete = false;
    /// The cards or tiles that it names, for the table to point out.
    QStringList pieces = {};

    bool operator==(const Reason&) const = default;
};

/// How good one choice was, on what its player could know.
struct Assessment {
    /// From 0 to 1, with the best move and with the one that was played.
    double chance = 0;
    double chanceAfter = 0;
    /// What the move gave up, from 0 to 1. It is the fall in the chance or, where the game is as
    /// good as decided, the loss of what is still at stake, on a like scale.
    double loss = 0;
    /// A loss up to this may be an accident of sampling, and so counts as none.
    double noise = 0;
    /// The loss in two or three words, such as "34% chance" or "3 cards".
    QString cost = {};
    /// The two choices, as the tool prints them.
    QString played = {};
    QString best = {};
    /// Legal moves from the same position that show the best choice, such as a whole run. They
    /// depend on nothing hidden.
    QStringList betterLine = {};
    Reason reason = {};

    double countedLoss() const { return loss > noise ? loss : 0; }
    Grade grade() const;
    /// An inaccuracy or worse.
    bool isFault() const { return grade() >= Grade::Inaccuracy; }
    /// From 0 to 100.
    double accuracy() const;

    bool operator==(const Assessment&) const = default;
};

/// From 0 to 100, or none if there was no real choice.
std::optional<double> accuracyOf(const QList<Assessment>& assessments);

} // namespace parlour
