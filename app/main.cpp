// SPDX-License-Identifier: MIT
#include "app/gamepad/remote.h"
#include "app/launch/identity.h"
#include "app/launch/languages.h"
#include "app/launch/launch_options.h"
#include "app/platform/key_tables.h"
#include "app/platform/system.h"
#include "app/platform/termination.h"
#include "app/window/main_window.h"
#include "views/input/keyboard.h"

#include <QApplication>
#include <QFontDatabase>

#include <thread>

using namespace parlour;

int main(int argc, char* argv[])
{
    platform::returnFreedMemory();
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
    const platform::OrderlyTermination termination;
    // The system's fonts take as long to list as the table takes to set, so do both at once.
    const std::jthread fonts([] { QFontDatabase::families(); });
    QApplication::setDesktopFileName("pixel-parlour");
    installTranslations(options.language); // for what is said of the settings themselves
    Keyboard::setTable(platform::nativeKeys());
    Storage storage(Folders::standard());
    MainWindow window(storage, Clock::system());
    window.launch(options);
    // At logout nobody closes the window, and closing is what saves its place.
    QObject::connect(&application, &QApplication::aboutToQuit, &window, [&window] {
        if (window.isVisible())
            window.close();
    });
    gamepad::Watcher pads(Clock::system(), platform::inputDeviceFolder());
    gamepad::Remote remote(window.view(), *window.menuBar(), pads);
    return QApplication::exec();
}
