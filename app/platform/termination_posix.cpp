// SPDX-License-Identifier: MIT
#include "app/platform/termination.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <unistd.h>

namespace parlour::platform {
namespace {

constexpr std::array EndingSignals = {SIGTERM, SIGINT, SIGHUP};

std::atomic<int> receivedSignal = 0;
/// A handler may not call Qt, so it wakes the event loop through this. It is never closed.
std::array<int, 2> wakingPipe{};

void noteSignal(int number)
{
    const int interruptedError = errno;
    receivedSignal = number;
    [[maybe_unused]] const ssize_t written = write(wakingPipe[1], "!", 1);
    errno = interruptedError;
}

void replaceHandler(void (*from)(int), void (*to)(int))
{
    for (const int number : EndingSignals) {
        struct sigaction action = {};
        sigaction(number, nullptr, &action);
        if (action.sa_handler != from)
            continue; // such as one that nohup has us ignore
        action.sa_handler = to;
        action.sa_flags = SA_RESTART | SA_RESETHAND;
        sigaction(number, &action, nullptr);
    }
}

} // namespace

OrderlyTermination::OrderlyTermination()
{
    if (pipe(wakingPipe.data()) != 0)
        return;
    auto* notifier = new QSocketNotifier(wakingPipe[0], QSocketNotifier::Read, this);
    // Not quit(), which an open dialog could refuse.
    connect(notifier, &QSocketNotifier::activated, this, [] { QCoreApplication::exit(); });
    replaceHandler(SIG_DFL, noteSignal);
}

OrderlyTermination::~OrderlyTermination()
{
    replaceHandler(noteSignal, SIG_DFL);
    if (receivedSignal != 0)
        std::raise(receivedSignal);
}

} // namespace parlour::platform
