// SPDX-License-Identifier: MIT
#pragma once

#include <QPoint>

#include <chrono>

namespace parlour {

/// Many people double-click whatever they mean to click, and that must not be two moves. Nobody
/// clicks three times by habit, though, so a third click brings back the second.
class DoubleClickFilter
{
public:
    /// How many clicks a press at this place and time stands for: none, one or two.
    int clicksFor(QPoint point, std::chrono::milliseconds time);

private:
    QPoint m_point;
    std::chrono::milliseconds m_time{0};
    int m_pressesInSeries = 0;
};

} // namespace parlour
