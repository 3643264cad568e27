// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/assessment.h"
#include "model/jacks/coach/finding.h"

#include <QCoreApplication>

namespace parlour::jacks {

/// The coach's words about one flight.
class JacksRemarks
{
    Q_DECLARE_TR_FUNCTIONS(JacksRemarks)

public:
    explicit JacksRemarks(const Attempt& attempt) : m_attempt(attempt) {}

    Reason about(const Finding& finding) const;
    /// For a flight with nothing to point at.
    Reason figures(int par) const;

private:
    Reason aboutMiss(const Finding& finding) const;
    Reason aboutSteps(const Finding& finding) const;
    Reason aboutTime(const Finding& finding) const;
    QString leftOutStop() const;
    QString stepsIn(Tick ticks) const;
    static QString secondsIn(Tick ticks);

    const Attempt& m_attempt;
};

} // namespace parlour::jacks
