// SPDX-License-Identifier: MIT
#include "app/catalog/catalog.h"
#include "app/launch/languages.h"
#include "tests/support/pages.h"
#include "tests/translations/messages.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QMenuBar>
#include <QProcess>
#include <QPushButton>
#include <QTest>

using namespace parlour;
using namespace parlour::test;

namespace {

Messages messagesIn(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? readMessages(file.readAll()) : Messages();
}

Messages messagesOf(const QString& language)
{
    return messagesIn(QString(PARLOUR_SOURCE "/translations/pixel-parlour_%1.ts").arg(language));
}

void addLanguageRows()
{
    QTest::addColumn<QString>("language");
    for (const QFileInfo& file : QDir(PARLOUR_SOURCE "/translations").entryInfoList({"*.ts"})) {
        const QString language = file.baseName().section(u'_', 1);
        QTest::newRow(qPrintable(language)) << language;
    }
}

/// QTest cuts a long message short, so each fault gets a line of its own.
bool hasNone(const QStringList& faults)
{
    for (const QString& fault : faults)
        qWarning().noquote() << fault;
    return faults.isEmpty();
}

/// Accelerators clash within one menu, and shortcuts anywhere in the window.
QStringList clashesIn(const QWidget& menu, QHash<QString, QString>& shortcuts)
{
    QStringList clashes;
    QHash<QString, QString> accelerators;
    for (const QAction* action : menu.actions()) {
        if (!action->isVisible())
            continue;
        const auto take = [&](QHash<QString, QString>& taken, const QString& key) {
            if (!key.isEmpty() && taken.contains(key))
                clashes.append(QString("%1: %2, %3").arg(key, taken[key], action->text()));
            taken.insert(key, action->text());
        };
        take(accelerators, acceleratorOf(action->text()));
        for (const QKeySequence& shortcut : action->shortcuts())
            take(shortcuts, shortcut.toString());
        if (action->menu())
            clashes += clashesIn(*action->menu(), shortcuts);
    }
    return clashes;
}

QList<Record> aGameOfEachRuleSet()
{
    QList<Record> records;
    for (const GameKind* kind : catalog::games()) {
        for (const QString& rules : kind->info().ruleSets) {
            const std::unique_ptr<Game> game =
                kind->load({.game = kind->id(), .rules = rules, .deal = DealNumber::from(3)});
            while (!game->isOver())
                game->playAutomatically();
            records.append(game->record());
        }
    }
    return records;
}

/// Each game at its start, half-way and at its end, with its rules and its history; then the pages
/// and home.
void visitEveryScreen(Parlour& parlour, const std::function<void()>& look)
{
    static const QList<Record> records = aGameOfEachRuleSet();
    for (const Record& whole : records) {
        for (const qsizetype made :
             {qsizetype(0), whole.moves.size() / 2, whole.moves.size() - 1}) {
            Record part = whole;
            part.moves.resize(made);
            parlour.window.launcher().start(part);
            look();
            parlour.game().playText(whole.moves[made]);
            look();
        }
        test::visitRules(parlour, look);
        parlour.window.navigator().showProgress();
        parlour.settle();
        look();
    }
    test::visitEveryPage(parlour, look);
    parlour.window.navigator().goHome();
    QVERIFY(QTest::qWaitFor(
        [&] { return !parlour.stage().targets().find("medals")->detail.isEmpty(); }));
    look();
    parlour.window.navigator().showCalendar();
    parlour.settle();
    look();
}

} // namespace

class TranslationsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QTemporaryDir scratch;
        const QString path = scratch.filePath("code.ts");
        QProcess lupdate;
        lupdate.setWorkingDirectory(PARLOUR_SOURCE);
        lupdate.start(PARLOUR_LUPDATE, {"-I", ".", "app", "model", "views", "-ts", path});
        QVERIFY(lupdate.waitForFinished(-1));
        m_inCode = messagesIn(path);
        m_warnings = QString::fromLocal8Bit(lupdate.readAllStandardError());
        QVERIFY2(!m_inCode.isEmpty(), qPrintable(m_warnings));
    }

    // Where it is confused, it files a string under a context that the program never asks for.
    void lupdateUnderstandsTheCode()
    {
        QVERIFY(hasNone(m_warnings.split(u'\n').filter(QRegularExpression(R"(\.(cpp|h):\d)"))));
    }

    void everyStringIsTranslated_data() { addLanguageRows(); }
    void everyStringIsTranslated()
    {
        QFETCH(QString, language);
        Messages wanted = m_inCode;
        if (language == "en")
            wanted.removeIf([](const Messages::iterator& each) { return !each->isPlural; });
        QVERIFY2(hasNone(faultsOf(messagesOf(language), wanted)), "see translations/README.md");
    }

    void eachFaultIsNoticed_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QStringList>("faults");
        const auto row = [](const char* name, const char* before, const char* after,
                            const QStringList& faults) {
            QTest::newRow(name) << QByteArray(before) << QByteArray(after) << faults;
        };
        row("another order", "%1 an %2", "%2 an %L1", {});
        row("reworded", "&amp;Quit", "&amp;Exit", {"missing: [C] &Quit", "stale: [C] &Exit"});
        row("unfinished", "<translation>%1", "<translation type='unfinished'>%1",
            {"unfinished: [C] %1 at %2"});
        row("empty", "%1 an %2", "", {"unfinished: [C] %1 at %2"});
        row("empty plural", "%n Augen", "", {"unfinished: [C] %n pip(s)"});
        row("lost argument", "%1 an %2", "%1 an %1", {"placeholders: [C] %1 at %2"});
        row("extra argument", "%1 an %2", "%1 an %2 %3", {"placeholders: [C] %1 at %2"});
        row("lost count", "%n Augen", "Augen", {"placeholders: [C] %n pip(s)"});
        row("lost accelerator", "&amp;Beenden", "Beenden", {"accelerator: [C] &Quit"});
    }
    void eachFaultIsNoticed()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QStringList, faults);
        const QByteArray whole = R"(<TS><context><name>C</name>
            <message><source>&amp;Quit</source><translation>&amp;Beenden</translation></message>
            <message><source>%1 at %2</source><translation>%1 an %2</translation></message>
            <message numerus="yes"><source>%n pip(s)</source><translation>
                <numerusform>%n Auge</numerusform><numerusform>%n Augen</numerusform>
            </translation></message></context></TS>)";
        const Messages changed = readMessages(QByteArray(whole).replace(before, after));
        QCOMPARE(faultsOf(changed, readMessages(whole)), faults);
    }

    void thePixelFontsHaveEveryCharacter_data() { addLanguageRows(); }
    void thePixelFontsHaveEveryCharacter()
    {
        QFETCH(QString, language);
        QString text;
        for (const Message& message : messagesOf(language))
            text += message.source + message.forms.join(u' ');
        text.remove(u'\n');
        text += text.toUpper(); // headings are set in capitals
        const QSet<QChar> characters(text.cbegin(), text.cend());

        QStringList lacking;
        for (const QString& theme : Theme::ids()) {
            for (const Face face : {Face::Text, Face::Title}) {
                for (const QChar character : characters) {
                    if (!Theme::named(theme).font(face).covers(character))
                        lacking.append(QString("%1 lacks %2").arg(theme, character));
                }
            }
        }
        QVERIFY(hasNone(lacking));
    }

    void theButtonsOfQtsOwnDialogsFollowTheLanguage()
    {
        Parlour parlour;
        for (const auto& [language, cancel] : {std::pair{"de", "Abbrechen"},
                                               {"es", "Cancelar"},
                                               {"fr", "Annuler"},
                                               {"en", "Cancel"}}) {
            parlour.window.language().choose(language);
            const QDialogButtonBox box(QDialogButtonBox::Cancel);
            QCOMPARE(box.button(QDialogButtonBox::Cancel)->text().remove(u'&'), cancel);
        }
    }

    void noTwoMenuItemsShareAKey_data() { addLanguageRows(); }
    void noTwoMenuItemsShareAKey()
    {
        QFETCH(QString, language);
        QVERIFY2(languages().contains(language), "it is not in translations/CMakeLists.txt");
        Parlour parlour;
        parlour.window.language().choose(language);
        QStringList clashes;
        for (const GameKind* kind : catalog::games()) {
            parlour.start(kind->id(), 1);
            QHash<QString, QString> shortcuts;
            clashes += clashesIn(*parlour.window.menuBar(), shortcuts);
        }
        clashes.removeDuplicates();
        QVERIFY(hasNone(clashes));
    }

    void nothingIsCutShortInTheSmallestWindow_data() { addLanguageRows(); }
    void nothingIsCutShortInTheSmallestWindow()
    {
        QFETCH(QString, language);
        QStringList misfits;
        for (const QString& theme : Theme::ids()) {
            Parlour parlour;
            parlour.window.language().choose(language);
            parlour.preferences.set(settings::ThemeId, theme);
            parlour.window.resize(1, 1);
            QCoreApplication::processEvents();
            visitEveryScreen(parlour, [&] {
                for (const QString& text : parlour.misfits())
                    misfits.append(theme + ": " + text);
            });
        }
        misfits.removeDuplicates();
        QVERIFY(hasNone(misfits));
    }

    // A page is laid out in several ways, of which the smallest window shows only one.
    void noPageIsCutShortInALargerWindow_data() { addLanguageRows(); }
    void noPageIsCutShortInALargerWindow()
    {
        QFETCH(QString, language);
        QStringList misfits;
        Parlour parlour;
        parlour.window.language().choose(language);
        for (const QSize size :
             {QSize(800, 700), QSize(1100, 660), QSize(1280, 720), QSize(1920, 990)}) {
            parlour.window.resize(size);
            QCoreApplication::processEvents();
            test::visitEveryPage(parlour, [&] {
                for (const QString& text : parlour.misfits())
                    misfits.append(QString("%1: %2").arg(size.width()).arg(text));
            });
        }
        misfits.removeDuplicates();
        QVERIFY(hasNone(misfits));
    }

private:
    Messages m_inCode;
    QString m_warnings;
};

QTEST_MAIN(TranslationsTest)
#include "translations_test.moc"
