// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/files.h"

#include <QMutex>
#include <QThread>

#include <functional>

class QTimer;

namespace parlour {

/// A thread that does jobs in the order given. A write that throws DiskError is kept and tried
/// again every few seconds, and holds back no other. Jobs may be given from any thread.
class DiskWorker
{
public:
    using Job = std::function<void()>;
    /// Called on the worker's thread after writes were tried, with all that are still failing.
    using Report = std::function<void(const QList<DiskError>&)>;

    explicit DiskWorker(Report report);
    ~DiskWorker();
    Q_DISABLE_COPY_MOVE(DiskWorker)

    /// A write that is still waiting under the same `key`, if there is one, is dropped. A slow disk
    /// therefore gets fewer writes, and never a growing backlog.
    void write(const Job& job, const QString& key);
    /// Runs once, after the writes before it have been tried. It must not throw.
    void run(const Job& job);
    /// Tries everything that is waiting, and returns when that is done.
    void drain();

private:
    struct Write {
        Job job;
        QString key;
    };
    struct Failure {
        Write write;
        DiskError error;
    };

    QList<Write> takeNewWrites();
    void tryWrites(const QList<Write>& writes);
    void retry();

    Report m_report;
    QThread m_thread;
    QMutex m_mutex;
    QList<Write> m_new; ///< guarded by the mutex

    // Only the worker's thread touches these.
    QTimer* m_retryTimer;
    QList<Failure> m_failures;
};

} // namespace parlour
