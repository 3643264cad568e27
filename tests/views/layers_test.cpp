// SPDX-License-Identifier: MIT
#include "app/screens/game_uis.h"
#include "tests/support/pages.h"

#include <QMenuBar>
#include <QTest>

using namespace parlour;
using namespace std::chrono_literals;
using test::Parlour;

namespace {

/// A panel with one command, as docs/developers/architecture.md would have it written.
class Bell : public Layer
{
public:
    explicit Bell(Screen& screen, Kind kind = Kind::Panel) : Layer(screen, kind) {}

    void compose(Stage& /*stage*/, const QRect& /*area*/) override {}
    QStringList description() const override { return {"A bell"}; }
    Commands commands() override
    {
        return {{.id = "ring",
                 .label = "Ring",
                 .keys = {Qt::Key_N},
                 .action = [this] { ++rings; },
                 .help = {"Ring the bell"},
                 .menuItem = {"Ring the &Bell"}}};
    }

    int rings = 0;
};

/// It wants the focus on a target that only the pointer can reach.
class Stubborn : public Layer
{
public:
    explicit Stubborn(Screen& screen) : Layer(screen, Kind::Panel) {}

    void compose(Stage& stage, const QRect& area) override
    {
        stage.targets().add({"far", "Far", area, [] {}, {}, Target::Reach::KeyOrPointer});
        stage.targets().add({"near", "Near", area, [] {}});
        stage.targets().preferFocus("far");
    }
};

} // namespace

/// The stack of layers, and the commands that they declare.
class LayersTest : public QObject
{
    Q_OBJECT

private slots:
    void oneDeclarationFeedsKeyBarMenuAndHelp()
    {
        Parlour parlour({.game = "golf"});
        Screen& screen = *parlour.gameScreen();
        const Bell& bell = screen.layers().open(new Bell(screen, Layer::Kind::Overlay));
        parlour.type("n");
        parlour.click("bar-ring");
        parlour.choose("Ring the Bell");
        QCOMPARE(bell.rings, 3);
        QVERIFY(!parlour.offers("bar-new")); // whose key it has taken
        QVERIFY(findCommand(screen.commandList().forHelp(), "ring"));
    }

    void aPanelTakesTheKeysButLeavesTheMenus()
    {
        Parlour parlour({.game = "golf", .deal = DealNumber()});
        Screen& screen = *parlour.gameScreen();
        parlour.type("0");
        screen.layers().open(new Bell(screen));
        parlour.type("0u");
        QCOMPARE(parlour.game().position(), 1);
        parlour.choose("Undo");
        QCOMPARE(parlour.game().position(), 0);
    }

    void aQuestionStaysOnTopUntilItIsAnswered()
    {
        Parlour parlour({.game = "golf", .deal = DealNumber()});
        parlour.type("0n");
        parlour.choose("Copy Board (Peeks at the Stock)");
        for (const char* item : {"Undo", "Progress", "Home", "Dominoes"})
            parlour.choose(item);
        parlour.gameScreen()->layers().open(new Bell(*parlour.gameScreen()));
        QVERIFY(parlour.shows("Start a new game?"));
        QCOMPARE(parlour.game().position(), 1);
        parlour.type("y");
        QVERIFY(parlour.game().header().deal != DealNumber());
    }

    void aQuestionStopsTheComputerAndGivesTheFocusBack()
    {
        Parlour dominoes({.game = "dominoes", .deal = DealNumber::from(5)});
        dominoes.clock.run(10s);
        dominoes.game().playAutomatically();
        const int position = dominoes.game().position();
        dominoes.type("n");
        dominoes.clock.run(10s);
        QCOMPARE(dominoes.game().position(), position);
        dominoes.type("n");
        dominoes.clock.run(10s);
        QCOMPARE(dominoes.game().position(), position + 1);

        Parlour golf({.game = "golf", .deal = DealNumber()});
        golf.gameScreen()->focusTarget("column-4");
        golf.type("0nn");
        QCOMPARE(golf.stage().targets().shownFocus(), "column-4");
    }

    void describingReadsWhatIsOnTop_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QJsonObject>("details");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("words");
        QTest::newRow("a question") << "golf" << QJsonObject() << "0n"
                                    << "Start a new game?";
        QTest::newRow("a scorecard") << "golf" << QJsonObject{{"holes", 9}} << "s"
                                     << "Scorecard of round 1";
        QTest::newRow("a result") << "golf" << QJsonObject() << QString(17, '0') + "y"
                                  << "This deal is lost";
        QTest::newRow("the moves") << "dominoes" << QJsonObject() << "l"
                                   << "Moves";
        QTest::newRow("best scores") << "jacks" << QJsonObject() << "s"
                                     << "Best scores";
    }

    void describingReadsWhatIsOnTop()
    {
        QFETCH(const QString, game);
        QFETCH(const QJsonObject, details);
        QFETCH(const QString, keys);
        QFETCH(const QString, words);
        Parlour parlour;
        parlour.start(game, 1, details);
        parlour.clock.run(5s);
        parlour.type(keys);
        parlour.choose("Describe the Table");
        QVERIFY2(parlour.spoken.last().startsWith(words), qPrintable(parlour.spoken.last()));
        parlour.press(Qt::Key_Escape); // closes only the description
        QVERIFY(!parlour.offers("note"));
        QVERIFY(parlour.shows(words));
    }

    void theFocusGoesOnlyWhereItCanStay()
    {
        Parlour parlour;
        Screen& screen = *parlour.window.view().presented();
        screen.layers().open(new Stubborn(screen));
        QCOMPARE(screen.targets().focused()->id, "near");
    }

    void aMenuItemWorksWhateverItIsCalledByNow()
    {
        Parlour parlour({.game = "golf", .deal = DealNumber()});
        auto* hint = parlour.window.menuBar()->findChild<QAction*>("hint");
        parlour.window.language().choose("de");
        hint->trigger();
        parlour.clock.run(0ms);
        QVERIFY(parlour.game().header().helped);
    }

    void theRulesPageListsTheKeysThatTheTableDeclares()
    {
        Parlour parlour;
        for (const GameUi* ui : catalog::uis()) {
            parlour.window.launcher().open(*ui);
            QString page;
            test::visitRules(parlour, [&] { page += parlour.readable(); });
            const Commands commands = parlour.gameScreen()->commandList().forHelp();
            QVERIFY(findCommand(commands, "home"));
            QSet<QString> keys;
            for (const Command& command : commands) {
                const QString key =
                    command.help.keys.isEmpty() ? command.keyCap() : command.help.keys;
                QVERIFY2(!key.isEmpty(), qPrintable(command.id));
                QVERIFY2(!keys.contains(key), qPrintable(key + " is listed twice"));
                keys << key;
                QVERIFY2(page.contains(command.help.text), qPrintable(command.id));
            }
        }
    }

    void theMarkShowsFromTheMomentThatAGameIsHelped()
    {
        Parlour parlour({.game = "golf", .deal = DealNumber()});
        parlour.type("002u");
        QVERIFY(!parlour.shows("Helped"));
        parlour.type("u");
        QVERIFY(parlour.shows("Helped"));
        parlour.type("uy");
        QCOMPARE(parlour.spoken.filter("counts as helped").size(), 1);
        parlour.click("helped");
        QVERIFY(parlour.shows("cannot be your best score"));
    }
};

QTEST_MAIN(LayersTest)
#include "layers_test.moc"
