// SPDX-License-Identifier: MIT
#include "model/session/clock.h"

#include <QFutureWatcher>
#include <QTimer>
#include <QtConcurrentRun>

namespace parlour {
namespace {

class SystemClock : public Clock
{
    std::chrono::milliseconds now() const override
    {
        return std::chrono::duration_cast<std::chrono::milliseconds>(
            std::chrono::steady_clock::now().time_since_epoch());
    }

    QDate today() const override { return QDate::currentDate(); }

    void after(std::chrono::milliseconds delay, QObject* context,
               std::function<void()> call) override
    {
        QTimer::singleShot(delay, Qt::PreciseTimer, context, std::move(call));
    }

    void inBackground(std::function<void()> work, QObject* context,
                      std::function<void()> call) override
    {
        auto* watcher = new QFutureWatcher<void>(context);
        QObject::connect(watcher, &QFutureWatcherBase::finished, context, std::move(call));
        QObject::connect(watcher, &QFutureWatcherBase::finished, watcher, &QObject::deleteLater);
        watcher->setFuture(QtConcurrent::run(std::move(work)));
    }
};

} // namespace

Clock& Clock::system()
{
    static SystemClock clock;
    return clock;
}

void Alarm::set(std::chrono::milliseconds delay, std::function<void()> call)
{
    m_clock.after(delay, this, [this, serial = ++m_serial, call = std::move(call)] {
        if (serial == m_serial)
            call();
    });
}

} // namespace parlour
