// SPDX-License-Identifier: MIT
#include "app/identity.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <memory>

namespace parlour {
namespace {

bool install(const QLocale& locale, const QString& name, const QString& folder)
{
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    return translator->load(locale, name, "_", folder) &&
           QCoreApplication::installTranslator(translator.release());
}

} // namespace

void setIdentity(const QString& program)
{
    QCoreApplication::setApplicationName(program);
    QCoreApplication::setApplicationVersion(PARLOUR_VERSION);
}

void installTranslations(const QString& language)
{
    const QLocale locale = language.isEmpty() ? QLocale::system() : QLocale(language);
    install(QLocale(QLocale::English), "pixel-parlour", ":/i18n");
    // Qt's own buttons follow only where we can, so that no dialog is in two languages.
    if (locale.language() != QLocale::English && install(locale, "pixel-parlour", ":/i18n"))
        install(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace parlour
