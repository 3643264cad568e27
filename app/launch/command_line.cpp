// SPDX-License-Identifier: MIT
#include "app/launch/command_line.h"

#include <QCommandLineParser>
#include <QTextStream>

namespace parlour {

int EarlyExit::report() const
{
    if (status == ExitStatus::Done)
        QTextStream(stdout) << text.trimmed() << '\n';
    else
        complain(text);
    return int(status);
}

void complain(const QString& reason)
{
    QTextStream(stderr) << QCoreApplication::applicationName() << ": " << reason.simplified()
                        << '\n';
}

void parseOrExit(QCommandLineParser& parser, const QStringList& arguments)
{
    parser.addOption({{"h", "help"}, QCoreApplication::translate("Usage", "Show this help.")});
    parser.addOption({{"v", "version"}, QCoreApplication::translate("Usage", "Show the version.")});
    if (!parser.parse(arguments))
        throw EarlyExit{ExitStatus::BadUsage, parser.errorText()};
    if (parser.isSet("help"))
        throw EarlyExit{ExitStatus::Done, parser.helpText()};
    if (parser.isSet("version")) {
        throw EarlyExit{ExitStatus::Done, QCoreApplication::applicationName() + u' ' +
                                              QCoreApplication::applicationVersion()};
    }
}

} // namespace parlour
