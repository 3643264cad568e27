// SPDX-License-Identifier: MIT
#include "app/storage/disk_queue.h"

#include <QPointer>

namespace parlour {

void DiskQueue::write(const Job& job, const QString& key, Lane lane)
{
    (lane == Lane::Files ? m_files : m_history).write(job, key);
}

void DiskQueue::runOnce(Lane lane, const Job& job, QObject* context, const Answer& answer)
{
    const auto task = [this, job, answer, context = QPointer<QObject>(context)] {
        std::optional<DiskError> failure;
        try {
            job();
        } catch (const DiskError& error) {
            failure = error;
        }
        const auto reply = [answer, context, failure] {
            if (context)
                answer(failure);
        };
        QMetaObject::invokeMethod(this, reply, Qt::QueuedConnection);
    };
    if (lane == Lane::Files)
        m_files.run(task);
    else // by way of the files, where games that have just ended may still be on their way
        m_files.run([this, task] { m_history.run(task); });
}

void DiskQueue::drain(Lane upTo)
{
    m_files.drain();
    if (upTo == Lane::History)
        m_history.drain();
}

void DiskQueue::notify(const QString& text)
{
    QMetaObject::invokeMethod(
        this, [this, text] { emit notice(text); }, Qt::QueuedConnection);
}

void DiskQueue::notifyOfUnreadHistory(const DiskError& error)
{
    const QMutexLocker lock(&m_mutex);
    if (!hasWarnedOf(error.cause) && !m_readErrorsTold.contains(error.reason))
        notify(tr("Your history cannot be read just now (%1).").arg(error.reason));
    m_readErrorsTold.insert(error.reason);
}

DiskWorker::Report DiskQueue::reportFor(Lane lane)
{
    return [this, lane](const QList<DiskError>& errors) {
        const QMutexLocker lock(&m_mutex);
        std::set<DiskError::Cause> causes;
        for (const DiskError& error : errors) {
            if (causes.insert(error.cause).second && !hasWarnedOf(error.cause))
                notify(tr("Saving failed (%1). You can play on; saving resumes as soon as it can.")
                           .arg(error.reason));
        }
        m_causes[std::size_t(lane)] = causes;
    };
}

bool DiskQueue::hasWarnedOf(DiskError::Cause cause) const
{
    return std::ranges::any_of(m_causes,
                               [cause](const auto& causes) { return causes.contains(cause); });
}

} // namespace parlour
