// SPDX-License-Identifier: MIT
#pragma once

#include <QDate>
#include <QObject>

#include <chrono>
#include <functional>

namespace parlour {

/// Where games get their time, so that a test can supply its own.
class Clock
{
public:
    virtual ~Clock() = default;

    static Clock& system();

    virtual std::chrono::milliseconds now() const = 0;
    /// Where the player is. It may go back, when the clock is set or the time zone changes.
    virtual QDate today() const = 0;
    /// The call is dropped if `context` has gone by then.
    virtual void after(std::chrono::milliseconds delay, QObject* context,
                       std::function<void()> call) = 0;
    /// Does `work` on another thread, and then makes the call as after() does.
    virtual void inBackground(std::function<void()> work, QObject* context,
                              std::function<void()> call) = 0;
};

/// At most one pending call on a clock.
class Alarm : public QObject
{
public:
    explicit Alarm(Clock& clock) : m_clock(clock) {}

    void set(std::chrono::milliseconds delay, std::function<void()> call);
    void cancel() { ++m_serial; }

private:
    Clock& m_clock;
    int m_serial = 0;
};

} // namespace parlour
