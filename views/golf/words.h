// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/rules.h"

#include <QCoreApplication>

namespace parlour::golf {

/// Phrases that several parts of the table share.
struct GolfWords {
    Q_DECLARE_TR_FUNCTIONS(GolfWords)

public:
    static QString title(RuleSet rules);
    static QString explanation(RuleSet rules);
    /// An estimate, so never a flat zero, and 100 only when it is sure.
    static QString chanceToWin(double chance);
    /// Such as "1st", which no key is called.
    static QString ordinal(int number);

    /// While a deal is in play.
    static QString cardsLeft(int count);
    /// A deal's result, wherever it is told: the cards left, or the cards to spare.
    static QString result(int score);
    /// These two count holes from 0.
    static QString hole(int index);
    static QString holeResult(int index, int score);
    /// A round's result, wherever it is told.
    static QString againstPar(int over);
    /// A scorecard's number, with a true minus sign.
    static QString points(int score);

    /// What the player can do now. The hole must not be over.
    static QString prompt(const Observation& seen);
    /// What the still-winnable light says.
    static QString light(bool isWinnable);
    /// What a screen reader says of a position, a phrase at a time.
    static QStringList position(const Observation& seen, bool namesPlayable);
};

} // namespace parlour::golf
