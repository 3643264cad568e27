// SPDX-License-Identifier: MIT
#include "tests/support/manual_clock.h"

namespace parlour::test {

void ManualClock::after(std::chrono::milliseconds delay, QObject* context,
                        std::function<void()> call)
{
    m_calls.emplace(m_now + delay, Call{context, std::move(call)});
}

void ManualClock::inBackground(std::function<void()> work, QObject* context,
                               std::function<void()> call)
{
    if (m_usesThreads) {
        Clock::system().inBackground(std::move(work), context, std::move(call));
        return;
    }
    after({}, context, [work = std::move(work), call = std::move(call)] {
        work();
        call();
    });
}

void ManualClock::run(std::chrono::milliseconds duration)
{
    const std::chrono::milliseconds end = m_now + duration;
    while (!m_calls.empty() && m_calls.begin()->first <= end) {
        const auto due = m_calls.extract(m_calls.begin());
        m_now = std::max(m_now, due.key());
        if (due.mapped().context)
            due.mapped().call();
    }
    m_now = end;
}

} // namespace parlour::test
