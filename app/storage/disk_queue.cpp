// SPDX-License-Identifier: MIT
#include "app/storage/disk_queue.h"

#include <QPointer>

namespace parlour {
namespace {

NoticeTopic topicOf(DiskQueue::Lane lane)
{
    return lane == DiskQueue::Lane::Files ? NoticeTopic::Saving : NoticeTopic::History;
}

} // namespace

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

void DiskQueue::notify(const QString& text, NoticeTopic topic)
{
    QMetaObject::invokeMethod(
        this, [this, text, topic] { emit notice(text, topic); }, Qt::QueuedConnection);
}

void DiskQueue::notifyOfUnreadHistory(const DiskError& error)
{
    const QMutexLocker lock(&m_mutex);
    if (!hasWarnedOf(error.cause, Lane::History) && !m_readErrorsTold.contains(error.reason))
        notify(tr("Your history cannot be read just now (%1).").arg(error.reason),
               NoticeTopic::History);
    m_readErrorsTold.insert(error.reason);
}

DiskWorker::Report DiskQueue::reportFor(Lane lane)
{
    return [this, lane](const QList<DiskError>& errors) {
        const QMutexLocker lock(&m_mutex);
        std::set<DiskError::Cause> causes;
        for (const DiskError& error : errors) {
            if (causes.insert(error.cause).second && !hasWarnedOf(error.cause, lane))
                warn(lane, error);
        }
        if (!std::exchange(m_causes[std::size_t(lane)], causes).empty() && causes.empty()) {
            QMetaObject::invokeMethod(
                this, [this, lane] { emit recovered(topicOf(lane)); }, Qt::QueuedConnection);
        }
    };
}

void DiskQueue::warn(Lane lane, const DiskError& error)
{
    const QString text =
        lane == Lane::Files
            ? tr("Saving failed (%1). You can play on; saving resumes as soon as it can.")
            : tr("Your history cannot be written just now (%1). Finished games are kept, and join "
                 "it as soon as they can.");
    notify(text.arg(error.reason), topicOf(lane));
}

bool DiskQueue::hasWarnedOf(DiskError::Cause cause, Lane lane) const
{
    return m_causes[std::size_t(Lane::Files)].contains(cause) ||
           m_causes[std::size_t(lane)].contains(cause);
}

} // namespace parlour
