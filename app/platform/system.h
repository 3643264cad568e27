// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

#include <cstdio>
#include <optional>

/// Whatever differs between Linux, Windows and macOS and has no class in Qt.
namespace parlour::platform {

/// Has large blocks of memory go back to the system when they are freed.
void returnFreedMemory();

/// Has the standard streams pass bytes unchanged, and a terminal obey escape codes.
void prepareStandardStreams();

bool isTerminal(std::FILE* stream);

/// Makes the names in a folder outlast a power cut, where the system leaves that to us.
void flushFolder(const QString& folder);

/// The folder in which a gamepad appears when it is plugged in, if this system has one.
std::optional<QString> inputDeviceFolder();

} // namespace parlour::platform
