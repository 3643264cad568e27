// SPDX-License-Identifier: MIT
#include "app/launch/languages.h"

#include <QLocale>
#include <QTest>

#include <future>

using namespace parlour;

class LocaleTest : public QObject
{
    Q_OBJECT

    static QString digitsOf(QString text)
    {
        return text.removeIf([](QChar each) { return !each.isDigit(); });
    }

private slots:
    void theSystemsLocaleGivesOneKindOfDigit()
    {
        installTranslations();
        QCOMPARE(digitsOf(QString("%1 %L2").arg(12).arg(3456)), "123456");
    }

    void everyLocaleGivesOneKindOfDigitAndOneLanguage()
    {
        for (const QLocale& locale : QLocale::matchingLocales(
                 QLocale::AnyLanguage, QLocale::AnyScript, QLocale::AnyTerritory)) {
            installTranslations(locale.name());
            QCOMPARE(digitsOf(QLocale().toString(1234567890)), "1234567890");
            QCOMPARE(QLocale().toString(QDate(1984, 9, 1), "yyyy"), "1984");
            if (locale.language() != QLocale::C &&
                !languages().contains(locale.name().section(u'_', 0, 0)))
                QCOMPARE(QLocale().createSeparatedList({"A", "B"}), "A and B");
        }
    }

    void twoThreadsCanTranslateAtOnce()
    {
        installTranslations("de");
        const auto countUntranslated = [] {
            int count = 0;
            for (int each = 0; each < 200'000; ++each)
                count += int(QCoreApplication::translate(
                                 "Language", "English",
                                 "the name of this translation's language") != u"Deutsch");
            return count;
        };
        std::future<int> other = std::async(std::launch::async, countUntranslated);
        QCOMPARE(countUntranslated(), 0);
        QCOMPARE(other.get(), 0);
    }

    void aCountryKeepsItsWayOfWritingNumbers()
    {
        for (const char* name : {"de_DE", "de_CH", "en_IN", "es_MX", "fr_CA"}) {
            installTranslations(name);
            QCOMPARE(QLocale().toString(1234567), QLocale(name).toString(1234567));
        }
    }
};

QTEST_GUILESS_MAIN(LocaleTest)
#include "locale_test.moc"
