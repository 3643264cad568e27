// SPDX-License-Identifier: MIT
#include "app/cli/tool.h"
#include "app/identity.h"
#include "app/languages.h"

#include <QCoreApplication>

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    parlour::setIdentity("pixel-parlour-cli");
    parlour::installTranslations();
    return parlour::cli::run(QCoreApplication::arguments());
}
