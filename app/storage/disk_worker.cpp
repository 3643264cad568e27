// SPDX-License-Identifier: MIT
#include "app/storage/disk_worker.h"

#include <QTimer>

using namespace std::chrono_literals;

namespace parlour {

DiskWorker::DiskWorker(Report report) : m_report(std::move(report)), m_retryTimer(new QTimer)
{
    m_retryTimer->setSingleShot(true);
    m_retryTimer->setInterval(3s);
    m_retryTimer->moveToThread(&m_thread);
    QObject::connect(m_retryTimer, &QTimer::timeout, m_retryTimer, [this] { retry(); });
    QObject::connect(&m_thread, &QThread::finished, m_retryTimer, &QObject::deleteLater);
    m_thread.start();
}

DiskWorker::~DiskWorker()
{
    drain();
    m_thread.quit();
    m_thread.wait();
}

void DiskWorker::write(const Job& job, const QString& key)
{
    const QMutexLocker lock(&m_mutex);
    m_new.removeIf([&](const Write& each) { return !key.isEmpty() && each.key == key; });
    m_new.append({job, key});
    run([this] { tryWrites(takeNewWrites()); });
}

void DiskWorker::run(const Job& job)
{
    QMetaObject::invokeMethod(m_retryTimer, job, Qt::QueuedConnection);
}

void DiskWorker::drain()
{
    QMetaObject::invokeMethod(
        m_retryTimer, [this] { retry(); }, Qt::BlockingQueuedConnection);
}

QList<DiskWorker::Write> DiskWorker::takeNewWrites()
{
    const QMutexLocker lock(&m_mutex);
    return std::exchange(m_new, {});
}

void DiskWorker::tryWrites(const QList<Write>& writes)
{
    for (const Write& write : writes) {
        m_failures.removeIf([&](const Failure& each) {
            return !write.key.isEmpty() && each.write.key == write.key;
        });
        try {
            write.job();
        } catch (const DiskError& error) {
            m_failures.append({write, error});
        }
    }

    QList<DiskError> errors;
    for (const Failure& failure : std::as_const(m_failures))
        errors.append(failure.error);
    m_report(errors);
    if (!errors.isEmpty() && !m_retryTimer->isActive())
        m_retryTimer->start();
}

void DiskWorker::retry()
{
    QList<Write> writes;
    for (const Failure& failure : std::exchange(m_failures, {}))
        writes.append(failure.write);
    tryWrites(writes);
}

} // namespace parlour
