// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/history.h"

namespace parlour {

/// The whole history as a file of records, one a line. Each call waits for the disk, may throw
/// DiskError, and returns what to tell the player.
class Backup
{
    Q_DECLARE_TR_FUNCTIONS(Backup)

public:
    static QString write(const History& history, const QString& path);
    /// A line that cannot be used is reported, and the others are still added.
    static QString read(const History& history, const QString& path);
};

} // namespace parlour
