// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/files.h"

#include <QSet>
#include <QThread>

#include <functional>
#include <future>
#include <list>
#include <optional>
#include <set>

class QTimer;

namespace parlour {

/// Does all writing in order, off the window's thread. A job may throw DiskError; a write that
/// does is kept and tried again, with one warning for each cause while it lasts.
class DiskQueue : public QObject
{
    Q_OBJECT

public:
    using Job = std::function<void()>;

    DiskQueue();
    /// Finishes what is queued.
    ~DiskQueue() override;

    /// A write that is still waiting under the same `key`, if there is one, is dropped. Writes
    /// without a key never overtake each other, even when one fails.
    void write(const Job& job, const QString& key = {});
    /// Runs once, after the writes before it, and then calls `then` on the window's thread.
    void read(const Job& job, QObject* context, const Job& then);

    /// Waits for the writes so far to have been tried, which is seldom any wait at all. A disk
    /// that hangs is waited for only once.
    void catchUp();
    /// Waits for as long as it takes.
    void drain();

    /// May be called from any thread, and before anyone is listening.
    void notify(const QString& text);

signals:
    void notice(const QString& text);

private:
    struct Write {
        Job job;
        QString key;
        std::optional<DiskError> failure = {};
    };

    std::shared_future<void> post(const Job& job);
    enum class Attempt { OnlyNew, All };

    void tryWrites(Attempt attempt);
    void warnOfNewCauses();

    QThread m_thread;
    std::shared_future<void> m_lastWrite;
    std::shared_future<void> m_overdue;

    // Only the worker touches these.
    QTimer* m_retry;
    std::list<Write> m_waiting;
    QSet<QString> m_readErrorsTold;
    std::set<DiskError::Cause> m_causesTold;
};

} // namespace parlour
