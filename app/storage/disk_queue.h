// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/disk_worker.h"
#include "app/storage/notice_topic.h"

#include <QSet>

#include <array>
#include <optional>
#include <set>

namespace parlour {

/// Does the work on the disk off the window's thread, and tells the player what goes wrong. A job
/// may throw DiskError; a write that does is tried again, with one warning for each cause while it
/// lasts.
class DiskQueue : public QObject
{
    Q_OBJECT

public:
    using Job = DiskWorker::Job;
    /// Is given the error, if the job threw one.
    using Answer = std::function<void(const std::optional<DiskError>&)>;
    /// Each has a thread of its own, so that a locked or busy history never delays an autosave.
    enum class Lane : std::uint8_t { Files, History };

    /// A write that is still waiting under the same `key`, if there is one, is dropped. May be
    /// called from any thread.
    void write(const Job& job, const QString& key = {}, Lane lane = Lane::Files);
    /// Runs `job` once, after the writes before it, and then calls `answer` on the window's thread
    /// unless `context` has gone.
    void runOnce(Lane lane, const Job& job, QObject* context, const Answer& answer);

    /// Waits until everything so far has been tried, for as long as it takes. The destructor does
    /// the same; the window never does.
    void drain(Lane upTo = Lane::History);

    /// May be called from any thread, and before anyone is listening.
    void notify(const QString& text, NoticeTopic topic = NoticeTopic::Other);
    /// Tells of a failed reading once, unless a warning has already given the cause.
    void notifyOfUnreadHistory(const DiskError& error);

signals:
    void notice(const QString& text, parlour::NoticeTopic topic);
    /// Everything that failed has now been written, so its warning no longer holds.
    void recovered(parlour::NoticeTopic topic);

private:
    DiskWorker::Report reportFor(Lane lane);
    void warn(Lane lane, const DiskError& error);
    /// A warning about the files covers the history too, but not the other way round.
    bool hasWarnedOf(DiskError::Cause cause, Lane lane) const;

    QSet<QString> m_readErrorsTold;
    QMutex m_mutex;
    std::array<std::set<DiskError::Cause>, 2> m_causes; ///< by lane; guarded by the mutex
    // The files' worker gives jobs to the history's, and so must be destroyed first.
    DiskWorker m_history{reportFor(Lane::History)};
    DiskWorker m_files{reportFor(Lane::Files)};
};

} // namespace parlour
