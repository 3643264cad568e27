// SPDX-License-Identifier: MIT
#include "app/cli/output.h"

#include "app/launch/command_line.h"
#include "app/platform/system.h"

#include <QCoreApplication>
#include <QJsonDocument>

#include <cstdio>

using namespace std::chrono_literals;

namespace parlour::cli {

Output::Output(std::optional<int> total) : m_total(total), m_nextReport(QDeadlineTimer::Forever)
{
    if (platform::isTerminal(stderr))
        m_nextReport.setRemainingTime(1s);
}

Output::~Output()
{
    eraseProgress();
}

void Output::write(const QByteArray& bytes)
{
    if (m_isShowingProgress && platform::isTerminal(stdout))
        eraseProgress();
    if (std::fwrite(bytes.data(), bytes.size(), 1, stdout) != 1 || std::fflush(stdout) != 0) {
        throw EarlyExit{ExitStatus::BadInput,
                        QCoreApplication::translate("Output", "cannot write the output: %1")
                            .arg(qt_error_string())};
    }
}

void Output::print(const QJsonObject& object)
{
    write(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
}

void Output::complain(const QString& reason)
{
    eraseProgress();
    parlour::complain(reason);
}

void Output::progress()
{
    ++m_done;
    if (!m_nextReport.hasExpired())
        return;
    m_nextReport.setRemainingTime(200ms);
    m_isShowingProgress = true;
    const QString total = m_total ? " / " + QString::number(*m_total) : QString();
    std::fprintf(stderr, "\r%lld%s", m_done, qPrintable(total));
}

void Output::eraseProgress()
{
    if (std::exchange(m_isShowingProgress, false))
        std::fputs("\r\033[K", stderr);
}

} // namespace parlour::cli
