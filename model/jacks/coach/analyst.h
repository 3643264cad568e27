// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/analyst.h"
#include "model/jacks/coach/finding.h"

namespace parlour::jacks {

/// Judges each flight, from its bounce to its end, against the shortest route.
class JacksAnalyst : public Analyst
{
    Q_DECLARE_TR_FUNCTIONS(JacksAnalyst)

public:
    static Attempt attemptOf(const Game& game, const Decision& decision);

    Terms terms(const Game& game) const override;
    QList<Passage> passages(const Game& game) const override;
    std::optional<Decision> decisionAt(const Game& game, int position) const override;
    Thought<Assessment> assess(const Game& game, const Decision& decision) const override;
    Thought<Hindsight> hindsight(const Game& game, const Passage& passage, int seat,
                                 const QList<Assessment>& assessments) const override;
    QString seatName(const Game& game, int seat) const override;
    bool canTutor() const override { return false; }

private:
    static Assessment assessed(const Attempt& attempt, const QStringList& made);
};

} // namespace parlour::jacks
