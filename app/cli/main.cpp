// SPDX-License-Identifier: MIT
#include "app/cli/tool.h"
#include "app/launch/identity.h"
#include "app/launch/languages.h"
#include "app/platform/system.h"

#include <QCoreApplication>

int main(int argc, char* argv[])
{
    parlour::platform::prepareStandardStreams();
    const QCoreApplication application(argc, argv);
    parlour::setIdentity("pixel-parlour-cli");
    parlour::installTranslations();
    return parlour::cli::run(QCoreApplication::arguments());
}
