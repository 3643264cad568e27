// SPDX-License-Identifier: MIT
#include "app/platform/system.h"

#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>

namespace parlour::platform {
namespace {

HANDLE handleOf(std::FILE* stream)
{
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

} // namespace

void returnFreedMemory() {}

void prepareStandardStreams()
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    if (DWORD mode = 0; GetConsoleMode(handleOf(stderr), &mode))
        SetConsoleMode(handleOf(stderr), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

// Not _isatty(), which takes NUL for a terminal.
bool isTerminal(std::FILE* stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
}

// NTFS keeps a journal of its folders.
void flushFolder(const QString& /*folder*/) {}

std::optional<QString> inputDeviceFolder()
{
    return std::nullopt;
}

} // namespace parlour::platform
