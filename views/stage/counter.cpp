// SPDX-License-Identifier: MIT
#include "views/stage/counter.h"

#include <QEasingCurve>

#include <algorithm>
#include <cmath>

using namespace std::chrono_literals;

namespace parlour {

Counter::Counter(Animator& animator, int value)
    : m_timeline(animator), m_from(value), m_to(value), m_value(value)
{
}

int Counter::shown() const
{
    const double eased =
        QEasingCurve(QEasingCurve::OutQuad).valueForProgress(m_timeline.progress());
    return qRound(std::lerp(double(m_from), double(m_to), eased));
}

void Counter::setValue(int value)
{
    m_value = value;
    if (value < m_to)
        finish();
}

void Counter::start()
{
    if (m_value == m_to)
        return;
    m_from = shown();
    m_to = m_value;
    m_timeline.start(std::min<Timeline::Seconds>(60ms * (double(m_to) - m_from), 700ms));
}

void Counter::finish()
{
    m_from = m_to = m_value;
    m_timeline.stop();
}

} // namespace parlour
