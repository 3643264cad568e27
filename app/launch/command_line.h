// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

class QCommandLineParser;

/// What the two programs' command lines have in common.
namespace parlour {

enum class ExitStatus { Done = 0, BadInput = 1, BadUsage = 2 };

/// The program should print `text` and end.
struct EarlyExit {
    ExitStatus status;
    QString text;

    /// Prints to the stream that suits the status, and returns the exit status.
    int report() const;
};

/// One line on standard error, after the program's name.
void complain(const QString& reason);

/// Adds --help and --version, and throws EarlyExit for those and for a wrong option.
void parseOrExit(QCommandLineParser& parser, const QStringList& arguments);

} // namespace parlour
