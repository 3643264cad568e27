// SPDX-License-Identifier: MIT
#include "app/storage/disk_queue.h"

#include <QPointer>
#include <QTimer>

using namespace std::chrono_literals;

namespace parlour {
namespace {

constexpr auto RetryInterval = 3s;
constexpr auto LongestCatchUp = 2s;

bool finishesWithin(const std::shared_future<void>& job, std::chrono::seconds time)
{
    return !job.valid() || job.wait_for(time) == std::future_status::ready;
}

} // namespace

DiskQueue::DiskQueue() : m_retry(new QTimer)
{
    m_retry->setSingleShot(true);
    m_retry->moveToThread(&m_thread);
    connect(m_retry, &QTimer::timeout, m_retry, [this] { tryWrites(Attempt::All); });
    connect(&m_thread, &QThread::finished, m_retry, &QObject::deleteLater);
    m_thread.start();
}

DiskQueue::~DiskQueue()
{
    drain();
    m_thread.quit();
    m_thread.wait();
}

std::shared_future<void> DiskQueue::post(const Job& job)
{
    const auto task = std::make_shared<std::packaged_task<void()>>(job);
    std::shared_future<void> done = task->get_future();
    QMetaObject::invokeMethod(
        m_retry, [task] { (*task)(); }, Qt::QueuedConnection);
    return done;
}

void DiskQueue::write(const Job& job, const QString& key)
{
    m_lastWrite = post([this, job, key] {
        m_waiting.remove_if([&](const Write& each) { return !key.isEmpty() && each.key == key; });
        m_waiting.push_back({job, key});
        // Older failures are left to the timer: each may be slow to fail, and a move waits for
        // this.
        tryWrites(Attempt::OnlyNew);
    });
}

void DiskQueue::tryWrites(Attempt attempt)
{
    bool isLineHeld = false;
    for (auto each = m_waiting.begin(); each != m_waiting.end();) {
        if ((isLineHeld && each->key.isEmpty()) || (each->failure && attempt == Attempt::OnlyNew)) {
            isLineHeld |= each->key.isEmpty();
            ++each;
            continue;
        }
        try {
            each->job();
            each = m_waiting.erase(each);
        } catch (const DiskError& error) {
            each->failure = error;
            isLineHeld |= each->key.isEmpty();
            ++each;
        }
    }
    warnOfNewCauses();
    if (!m_waiting.empty() && !m_retry->isActive())
        m_retry->start(RetryInterval);
}

void DiskQueue::warnOfNewCauses()
{
    std::set<DiskError::Cause> causes;
    for (const Write& write : m_waiting) {
        const std::optional<DiskError>& failure = write.failure;
        if (failure && causes.insert(failure->cause).second &&
            !m_causesTold.contains(failure->cause))
            notify(tr("Saving failed (%1). You can play on; saving resumes as soon as it can.")
                       .arg(failure->reason));
    }
    m_causesTold = causes;
}

void DiskQueue::read(const Job& job, QObject* context, const Job& then)
{
    post([this, job, then, context = QPointer<QObject>(context)] {
        try {
            job();
        } catch (const DiskError& error) {
            if (!m_causesTold.contains(error.cause) && !m_readErrorsTold.contains(error.reason))
                notify(tr("Reading failed (%1).").arg(error.reason));
            m_readErrorsTold.insert(error.reason);
        }
        const auto answer = [then, context] {
            if (context)
                then();
        };
        QMetaObject::invokeMethod(this, answer, Qt::QueuedConnection);
    });
}

void DiskQueue::catchUp()
{
    if (finishesWithin(m_overdue, 0s) && !finishesWithin(m_lastWrite, LongestCatchUp))
        m_overdue = m_lastWrite;
}

void DiskQueue::drain()
{
    post([this] { tryWrites(Attempt::All); }).wait();
}

void DiskQueue::notify(const QString& text)
{
    QMetaObject::invokeMethod(
        this, [this, text] { emit notice(text); }, Qt::QueuedConnection);
}

} // namespace parlour
