// SPDX-License-Identifier: MIT
#pragma once

#include "model/session/clock.h"

#include <QDateTime>
#include <QPointer>
#include <QTimeZone>

#include <map>

namespace parlour::test {

/// Time that passes only when a test says so.
class ManualClock : public Clock
{
public:
    std::chrono::milliseconds now() const override { return m_now; }
    QDate today() const override { return m_start.addMSecs(m_now.count()).date(); }
    void after(std::chrono::milliseconds delay, QObject* context,
               std::function<void()> call) override;
    /// On this thread at the next run(), unless useThreads() was called.
    void inBackground(std::function<void()> work, QObject* context,
                      std::function<void()> call) override;

    /// Makes each call that falls due, at its own moment.
    void run(std::chrono::milliseconds duration);
    /// Time passes and nothing runs, as when the program is stalled.
    void stall(std::chrono::milliseconds duration) { m_now += duration; }
    /// What the clock on the wall says now, in its own time zone. It runs on with the other.
    void setWallTime(const QDateTime& time) { m_start = time.addMSecs(-m_now.count()); }
    void useThreads() { m_usesThreads = true; }
    bool isIdle() const { return m_calls.empty(); }

private:
    struct Call {
        QPointer<QObject> context;
        std::function<void()> call;
    };

    std::chrono::milliseconds m_now{0};
    QDateTime m_start{QDate(2027, 3, 10), QTime(12, 0), QTimeZone::utc()};
    bool m_usesThreads = false;
    std::multimap<std::chrono::milliseconds, Call> m_calls;
};

} // namespace parlour::test
