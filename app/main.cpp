// SPDX-License-Identifier: MIT
#include "app/gamepad/remote.h"
#include "app/identity.h"
#include "app/languages.h"
#include "app/launch_options.h"
#include "app/main_window.h"

#include <QApplication>

using namespace parlour;

int main(int argc, char* argv[])
{
    setIdentity("pixel-parlour");
    const auto parsed = [&] {
        const QCoreApplication withoutDisplay(argc, argv);
        installTranslations();
        return parseLaunchOptions(QCoreApplication::arguments());
    }();
    if (const auto* exit = std::get_if<EarlyExit>(&parsed))
        return exit->report();
    const LaunchOptions& options = *std::get_if<LaunchOptions>(&parsed);

    setIdentity("pixel-parlour");
    const QApplication application(argc, argv);
    QApplication::setDesktopFileName("pixel-parlour");
    installTranslations(options.language); // for what is said of the settings themselves
    Storage storage(Folders::standard());
    MainWindow window(storage, Clock::system());
    window.launch(options);
    gamepad::Watcher pads(Clock::system());
    gamepad::Remote remote(window, pads);
    return QApplication::exec();
}
