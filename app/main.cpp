// SPDX-License-Identifier: MIT
#include "app/gamepad/remote.h"
#include "app/launch/identity.h"
#include "app/launch/languages.h"
#include "app/launch/launch_options.h"
#include "app/window/main_window.h"

#include <QApplication>
#include <QFontDatabase>

#include <thread>

#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace parlour;

int main(int argc, char* argv[])
{
#ifdef __GLIBC__
    // Left to itself, glibc raises this limit and then keeps the megabytes that thinking frees.
    mallopt(M_MMAP_THRESHOLD, 256 * 1024);
#endif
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
    // The system's fonts take as long to list as the table takes to set, so do both at once.
    const std::jthread fonts([] { QFontDatabase::families(); });
    QApplication::setDesktopFileName("pixel-parlour");
    installTranslations(options.language); // for what is said of the settings themselves
    Storage storage(Folders::standard());
    MainWindow window(storage, Clock::system());
    window.launch(options);
    gamepad::Watcher pads(Clock::system());
    gamepad::Remote remote(window.view(), *window.menuBar(), pads);
    return QApplication::exec();
}
