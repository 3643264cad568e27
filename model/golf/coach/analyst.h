// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/analyst.h"

namespace parlour::golf {

/// Judges each deal or hole by the caddie.
class GolfAnalyst : public Analyst
{
    Q_DECLARE_TR_FUNCTIONS(GolfAnalyst)

public:
    Terms terms(const Game& game) const override;
    QList<Passage> passages(const Game& game) const override;
    std::optional<Decision> decisionAt(const Game& game, int position) const override;
    Thought<Assessment> assess(const Game& game, const Decision& decision) const override;
    Thought<Hindsight> hindsight(const Game& game, const Passage& passage, int seat,
                                 const QList<Assessment>& assessments) const override;
};

} // namespace parlour::golf
