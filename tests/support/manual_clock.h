// SPDX-License-Identifier: MIT
#pragma once

#include "model/session/clock.h"

#include <QPointer>

#include <map>

namespace parlour::test {

/// Time that passes only when a test says so.
class ManualClock : public Clock
{
public:
    std::chrono::milliseconds now() const override { return m_now; }
    void after(std::chrono::milliseconds delay, QObject* context,
               std::function<void()> call) override;
    /// On this thread at the next run(), unless useThreads() was called.
    void inBackground(std::function<void()> work, QObject* context,
                      std::function<void()> call) override;

    /// Makes each call that falls due, at its own moment.
    void run(std::chrono::milliseconds duration);
    /// Time passes and nothing runs, as when the program is stalled.
    void stall(std::chrono::milliseconds duration) { m_now += duration; }
    void useThreads() { m_usesThreads = true; }
    bool isIdle() const { return m_calls.empty(); }

private:
    struct Call {
        QPointer<QObject> context;
        std::function<void()> call;
    };

    std::chrono::milliseconds m_now{0};
    bool m_usesThreads = false;
    std::multimap<std::chrono::milliseconds, Call> m_calls;
};

} // namespace parlour::test
