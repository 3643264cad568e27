// SPDX-License-Identifier: MIT
#include "app/catalog/catalog.h"
#include "app/screens/game_uis.h"
#include "tests/support/parlour.h"

#include <QMenuBar>
#include <QSemaphore>
#include <QTest>
#include <QThread>

#include <cmath>

using namespace parlour;
using namespace std::chrono_literals;
using test::Parlour;

namespace {

/// As WCAG 2 defines it.
double contrast(const QColor& one, const QColor& other)
{
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.05 + 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    };
    const double ratio = luminance(one) / luminance(other);
    return std::max(ratio, 1 / ratio);
}

} // namespace

class PreferencesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyChangeAppliesAtOnce()
    {
        Parlour parlour;
        parlour.start("golf", 1);
        parlour.choose("Preferences");
        parlour.answer("High contrast");
        QCOMPARE(&parlour.stage().theme(), &Theme::named("contrast", "golf"));
        parlour.answer("Fast");
        parlour.answer("1984 beeps");
        parlour.answer("40%");
        parlour.click(settings::ReducedMotion.key);
        QCOMPARE(parlour.preferences.get(settings::AnimationSpeed), 200);
        QCOMPARE(parlour.preferences.get(settings::SoundSetId), "original");
        QCOMPARE(parlour.preferences.get(settings::Volume), 40);
        QVERIFY(!parlour.preferences.get(settings::ReducedMotion));
    }

    void everyGamesOwnChoicesAreOffered()
    {
        const Parlour parlour;
        parlour.type("o");
        for (const GameUi* ui : catalog::uis()) {
            parlour.answer(ui->title());
            for (const GameUi::Option& option : ui->options()) {
                parlour.click(option.setting.key);
                QCOMPARE(parlour.preferences.get(option.setting), !option.setting.fallback);
            }
            for (const GameUi::Look& look : ui->looks()) {
                parlour.click(look.setting.key + u'=' + look.swatches.last().id);
                QCOMPARE(parlour.preferences.get(look.setting), look.swatches.last().id);
            }
        }
    }

    void theMenusTakeTheThemesColours()
    {
        const Parlour parlour;
        for (const QString& id : Theme::ids()) {
            parlour.preferences.set(settings::ThemeId, id);
            const QMenuBar* bar = parlour.window.menuBar();
            QCOMPARE(bar->palette().color(QPalette::Window), Theme::named(id)[Ink::Bar]);
            QCOMPARE(bar->findChild<QMenu*>()->palette().color(QPalette::Highlight),
                     Theme::named(id)[Ink::Accent]);
        }
    }

    void theLanguageChangesUnderARunningGameAndIsRemembered()
    {
        const QTemporaryDir home;
        {
            Parlour parlour({}, home.path());
            parlour.start("golf", 1);
            parlour.type("04");
            parlour.choose("Preferences");
            parlour.answer("Deutsch");
            QCoreApplication::processEvents();
            QVERIFY(parlour.shows("EINSTELLUNGEN"));
            parlour.press(Qt::Key_Escape);
            QCOMPARE(parlour.window.menuBar()->actions().first()->text(), "&Spiel");
            QVERIFY(parlour.shows("Talon: 15"));
            QVERIFY(!parlour.shows("Played"));
            QCOMPARE(parlour.game().position(), 2);
            parlour.settle();
        }
        {
            const Parlour again({.game = "golf"}, home.path());
            QVERIFY(again.shows("Talon: 15"));
        }
        Parlour overridden({.game = "golf", .language = "es_MX"}, home.path());
        QVERIFY(overridden.shows("Mazo: 15"));
        QCOMPARE(overridden.preferences.get(settings::Language), "de");
        overridden.window.language().choose("it"); // which we lack
        QVERIFY(overridden.shows("Stock: 15"));
    }

    void highContrastHasFourSuitsAndClearWords()
    {
        const Theme& theme = Theme::named("contrast");
        QSet<QRgb> suits;
        for (const Ink suit : {Ink::Clubs, Ink::Diamonds, Ink::Hearts, Ink::Spades}) {
            QCOMPARE_GE(contrast(theme[suit], theme[Ink::Paper]), 7);
            suits << theme[suit].rgb();
        }
        QCOMPARE(suits.size(), 4);
        for (const Ink ground : {Ink::Backdrop, Ink::Raised, Ink::Bar, Ink::Table, Ink::Panel}) {
            for (const Ink ink : {Ink::Text, Ink::Dim, Ink::Accent, Ink::Warning, Ink::Good})
                QCOMPARE_GE(contrast(theme[ink], theme[ground]), 7);
        }
    }

    void aTipIsShownOnceAndHoldsNothingUp()
    {
        Parlour parlour;
        parlour.preferences.set(settings::ShowTips, true);
        parlour.start("golf", 1);
        const QString first = parlour.stage().targets().find("note")->name;
        QCOMPARE(parlour.spoken.count(first), 1);
        parlour.type("1"); // refused, which matters more
        QVERIFY(!parlour.offers("note"));
        parlour.type("0");
        QCOMPARE(parlour.game().position(), 1);
        for (int tips = 0; parlour.offers("note"); ++tips) {
            QVERIFY(tips < 5);
            parlour.click("note");
        }
        QCOMPARE(parlour.game().position(), 1);

        parlour.start("golf", 1);
        parlour.type("0u");
        const qsizetype heard = parlour.spoken.count(first);
        parlour.start("golf", 1);
        QVERIFY(!parlour.readable().contains(first));
        QCOMPARE(parlour.spoken.count(first), heard);
    }

    void everyTableIsDescribedAndEveryWordOnItCanBeRead()
    {
        for (const GameUi* ui : catalog::uis()) {
            Parlour parlour;
            parlour.start(ui->kind().id(), 1);
            parlour.clock.run(5s);
            QVERIFY(!parlour.readable().contains(u'‹'));
            QStringList texts = parlour.stage().texts();
            for (const QString& text : texts.replaceInStrings("‹ ", ""))
                QVERIFY2(parlour.readable().contains(text, Qt::CaseInsensitive) || text.size() < 6,
                         qPrintable(text));

            parlour.spoken.clear();
            parlour.choose("Describe the Table");
            QCOMPARE(parlour.spoken.size(), 1);
            QCOMPARE(parlour.stage().targets().find("note")->name, parlour.spoken.first());
            QCOMPARE(parlour.misfits(), QStringList());
            parlour.press(Qt::Key_Escape);
            QVERIFY(parlour.gameScreen());
            QVERIFY(!parlour.offers("note"));
        }
    }

    void aDescriptionDoesNotOutliveWhatAMenuChanges()
    {
        Parlour parlour;
        parlour.start("golf", 1);
        parlour.type("0");
        for (const char* item : {"Undo", "Redo", "Hint"}) {
            parlour.choose("Describe the Table");
            QVERIFY(parlour.offers("note"));
            parlour.choose(item);
            QVERIFY2(!parlour.offers("note"), item);
        }
    }

    void refusalsAreSpokenEachTime()
    {
        Parlour parlour;
        parlour.start("golf", 1);
        parlour.spoken.clear();
        parlour.type("22");
        QCOMPARE(parlour.spoken.size(), 2);
        QVERIFY(parlour.spoken.first().contains("ace of clubs"));
    }

    void tabMovesTheFocus()
    {
        const Parlour parlour;
        parlour.press(Qt::Key_Tab);
        QCOMPARE(parlour.stage().targets().shownFocus(), catalog::ids()[1]);
    }

    void aThoughtThatIsReplacedIsStoppedAndNeverAnswers()
    {
        QSemaphore started;
        QSemaphore stopped;
        const Thought<int> endless = [&](const std::stop_token& stop) {
            started.release();
            while (!stop.stop_requested())
                QThread::yieldCurrentThread();
            stopped.release();
            return 1;
        };
        QList<int> answers;
        const auto keep = [&](int answer) { answers << answer; };
        Thinker thinker(Clock::system());
        thinker.think(endless, keep);
        started.acquire();
        thinker.think(decided(2), keep);
        stopped.acquire();
        QTRY_VERIFY(!thinker.isThinking());
        QCOMPARE(answers, QList{2});
    }
};

QTEST_MAIN(PreferencesTest)
#include "preferences_test.moc"
