// SPDX-License-Identifier: MIT
#include "app/platform/system.h"

#include <QFile>

#include <fcntl.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace parlour::platform {

void returnFreedMemory()
{
#ifdef __GLIBC__
    // Left to itself, glibc raises this limit and then keeps the megabytes that thinking frees.
    mallopt(M_MMAP_THRESHOLD, 256 * 1024);
#endif
}

void prepareStandardStreams() {}

bool isTerminal(std::FILE* stream)
{
    return isatty(fileno(stream)) != 0;
}

void flushFolder(const QString& folder)
{
    const int handle = open(QFile::encodeName(folder).constData(), O_RDONLY | O_CLOEXEC);
    if (handle >= 0) {
        fsync(handle);
        close(handle);
    }
}

std::optional<QString> inputDeviceFolder()
{
#ifdef Q_OS_LINUX
    return "/dev/input";
#else
    return std::nullopt;
#endif
}

} // namespace parlour::platform
