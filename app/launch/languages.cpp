// SPDX-License-Identifier: MIT
#include "app/launch/languages.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QMutex>
#include <QTranslator>

#include <memory>

namespace parlour {
namespace {

constexpr QLatin1String Folder(":/i18n");
constexpr QLatin1String English("en");

/// Qt 6.11's translator does not wait for another thread that is using it, but answers that it has
/// no translation. The coach and the storage find their words on other threads.
class PatientTranslator : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override
    {
        const QMutexLocker lock(&m_mutex);
        return QTranslator::translate(context, source, disambiguation, count);
    }

private:
    mutable QMutex m_mutex;
};

void install(const QString& file, const QString& folder)
{
    auto translator = std::make_unique<PatientTranslator>(QCoreApplication::instance());
    if (translator->load(file, folder))
        QCoreApplication::installTranslator(translator.release());
}

/// The first of the locale's languages that we have.
QString bestFor(const QLocale& locale)
{
    const QStringList known = languages();
    for (const QString& wanted : locale.uiLanguages()) {
        if (QString code = wanted.section(u'-', 0, 0); known.contains(code))
            return code;
    }
    return English;
}

/// Numbers, dates and lists follow the language that is shown, in the manner of the player's
/// country. The locale itself may have other words, and even other digits.
QLocale formatsFor(const QString& code, const QLocale& locale)
{
    return locale.language() == QLocale::C ? QLocale::c()
                                           : QLocale(QLocale(code).language(), locale.territory());
}

} // namespace

QStringList languages()
{
    QStringList codes;
    for (const QFileInfo& file : QDir(Folder).entryInfoList())
        codes.append(file.baseName().section(u'_', 1));
    return codes;
}

QString nameOfLanguage(const QString& code)
{
    // Not QLocale's, which are "American English" and "español de España".
    constexpr struct {
        const char* source;
        const char* comment;
    } Name = QT_TRANSLATE_NOOP3("Language", "English", "the name of this translation's language");
    QTranslator translator;
    const QString name = translator.load("pixel-parlour_" + code, Folder)
                             ? translator.translate("Language", Name.source, Name.comment)
                             : QString();
    return name.isEmpty() ? Name.source : name;
}

void installTranslations(const QString& language)
{
    for (QTranslator* old :
         QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly)) {
        QCoreApplication::removeTranslator(old); // first, as another thread may be using it
        delete old;
    }
    const QLocale locale = language.isEmpty() ? QLocale::system() : QLocale(language);
    const QString code = bestFor(locale);
    QLocale::setDefault(formatsFor(code, locale));
    install("pixel-parlour_" + English, Folder);
    // Qt's own buttons follow only where we can, so that no dialog is in two languages.
    if (code != English) {
        // Not "qtbase_", which windeployqt merges into this.
        install("qt_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        install("pixel-parlour_" + code, Folder);
    }
}

} // namespace parlour
