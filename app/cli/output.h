// SPDX-License-Identifier: MIT
#pragma once

#include <QDeadlineTimer>
#include <QJsonObject>

#include <optional>

namespace parlour::cli {

/// Results on standard output and, if standard error is a terminal, a long run's progress there.
class Output
{
public:
    explicit Output(std::optional<int> total = {});
    ~Output();
    Q_DISABLE_COPY_MOVE(Output)

    /// Throws EarlyExit if it cannot be written.
    void write(const QByteArray& bytes);
    void print(const QJsonObject& object);
    void complain(const QString& reason);
    /// One more item is done.
    void progress();

private:
    void eraseProgress();

    std::optional<int> m_total;
    qint64 m_done = 0;
    QDeadlineTimer m_nextReport;
    bool m_isShowingProgress = false;
};

} // namespace parlour::cli
