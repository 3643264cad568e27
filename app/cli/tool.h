// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

namespace parlour::cli {

/// Runs the command that the arguments name, and returns the exit status.
int run(const QStringList& arguments);

} // namespace parlour::cli
