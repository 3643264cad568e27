// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/analyst.h"

#include <QCoreApplication>

namespace parlour::dominoes {

class DominoesGame;
struct Luck;

/// Reviews a hand at a time, by comparing each choice with Expert's.
class DominoesAnalyst : public Analyst
{
    Q_DECLARE_TR_FUNCTIONS(DominoesAnalyst)

public:
    Terms terms(const Game& game) const override;
    QList<Passage> passages(const Game& game) const override;
    std::optional<Decision> decisionAt(const Game& game, int position) const override;
    Thought<Assessment> assess(const Game& game, const Decision& decision) const override;
    Thought<Hindsight> hindsight(const Game& game, const Passage& passage, int seat,
                                 const QList<Assessment>& assessments) const override;
    QString seatName(const Game& game, int seat) const override;

private:
    static QString remarkOn(const Luck& luck);
    QString hiddenTiles(const DominoesGame& game, const Passage& passage, int seat,
                        const QList<Assessment>& assessments) const;
};

} // namespace parlour::dominoes
