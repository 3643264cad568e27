// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/assessment.h"
#include "model/golf/coach/judgement.h"
#include "model/golf/coach/point.h"

#include <QCoreApplication>

namespace parlour::golf {

/// Puts into words why one run is better than another.
class Remarks
{
    Q_DECLARE_TR_FUNCTIONS(GolfRemarks)

public:
    /// What the coach says of a move.
    static Reason onMove(const Observation& seen, const Judgement& judgement);
    static QString costOf(const Judgement& judgement);
    /// Why the best plan is the best. It is empty if there is no choice or no simple reason.
    static Reason onHint(const Observation& seen, const Plans& plans);

private:
    Remarks(const Observation& seen, const Line& better, const Line& other);

    /// The fact alone, which reads the same whichever of the runs was played.
    Reason plain() const;
    /// These four need a point.
    QString fact() const;
    Card namedCard() const;
    QString headline() const;
    QStringList pieces() const;
    QString instruction(bool isFault) const;
    QString figures(const Judgement& judgement) const;

    Observation m_seen;
    Move m_better;
    Move m_other;
    std::optional<Point> m_point;
};

} // namespace parlour::golf
