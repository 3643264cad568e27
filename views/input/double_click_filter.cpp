// SPDX-License-Identifier: MIT
#include "views/input/double_click_filter.h"

using namespace std::chrono_literals;

namespace parlour {
namespace {

/// Shorter than the system's double click, which allows time to see a card and click again.
constexpr auto HabitTime = 220ms;
constexpr int HabitDistance = 4;

} // namespace

int DoubleClickFilter::clicksFor(QPoint point, std::chrono::milliseconds time)
{
    const bool isInSeries = time > m_time && time - m_time <= HabitTime &&
                            (point - m_point).manhattanLength() <= HabitDistance;
    m_pressesInSeries = isInSeries ? m_pressesInSeries + 1 : 1;
    m_point = point;
    m_time = time;
    return m_pressesInSeries == 2 ? 0 : m_pressesInSeries == 3 ? 2 : 1;
}

} // namespace parlour
