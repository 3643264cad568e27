// SPDX-License-Identifier: MIT
#pragma once

#include "model/session/coach.h"

#include <QCoreApplication>

namespace parlour {

/// What the coach says about the review as it stands.
class CoachWords
{
    Q_DECLARE_TR_FUNCTIONS(CoachWords)

public:
    /// The words about the decision at the cursor.
    struct Remark {
        QString step; ///< such as "Move 13"
        QString headline;
        QString cost = {};
        QString text = {};
        std::optional<Grade> grade = {}; ///< none while it is unknown or hidden

        QString labelledCost() const;
    };

    explicit CoachWords(const Coach& coach) : m_coach(coach), m_review(coach.review()) {}

    static QString nameOf(Grade grade);

    /// The accuracy or, until that is known, how far the review has got.
    QString heading() const;
    /// Whose play it is, in a game with several seats.
    QString player() const;
    /// A sentence on the play, and one on the luck.
    QString verdict() const;
    /// The heading of the list of faults.
    QString faultCount() const;
    QString stepName(int index) const;
    /// There must be a cursor.
    Remark remark() const;

    /// These two are for a screen reader.
    QStringList summaryPhrases() const;
    QStringList remarkPhrases() const;

private:
    QString playVerdict() const;
    Remark assessedRemark(const Assessment& assessment) const;

    const Coach& m_coach;
    const Review& m_review;
};

} // namespace parlour
