// SPDX-License-Identifier: MIT
#include "model/dominoes/game.h"
#include "model/golf/deals.h"
#include "tests/support/pages.h"

#include <QJsonDocument>
#include <QTest>

using namespace parlour;
using namespace std::chrono_literals;
using dominoes::DominoesGame;
using dominoes::Variant;
using test::Parlour;

namespace {

const dominoes::Setup& tableOf(const Parlour& parlour)
{
    return parlour.game<DominoesGame>().setup();
}

Variant variantOf(const Parlour& parlour)
{
    return parlour.game<DominoesGame>().state().variant;
}

void clickAll(const Parlour& parlour, const QStringList& targets)
{
    for (const QString& target : targets)
        parlour.click(target);
}

} // namespace

/// The pages on which a game is chosen.
class ChooserTest : public QObject
{
    Q_OBJECT

private slots:
    void twoPeopleAreATeamThreeClicksFromTheFirstLaunch()
    {
        const Parlour parlour;
        parlour.click("dominoes");
        QVERIFY(parlour.shows("Who is playing?"));
        clickAll(parlour, {"team", "start"});
        QVERIFY(tableOf(parlour).isTeamOfTwo());
        QVERIFY(tableOf(parlour).open);
    }

    void theQuestionIsAskedOnceAndOneKeyDealsTheSameTable()
    {
        const Parlour parlour;
        clickAll(parlour, {"dominoes", "team", "seat-2", "name"});
        parlour.enter("<b>Bob");
        clickAll(parlour, {"portrait-4", "done", "start"});
        const Record first = parlour.game().header();
        parlour.press(Qt::Key_Escape);
        parlour.type("2");
        QCOMPARE(parlour.game().header().deal, first.deal);
        parlour.type("n");
        QVERIFY(parlour.game().header().deal != first.deal);
        QCOMPARE(parlour.game().header().details, first.details);
        QCOMPARE(tableOf(parlour).seats[2].name, "<b>Bob");
        QCOMPARE(tableOf(parlour).portraitOf(2), 4);
    }

    void aNameOutlastsAGameAlone()
    {
        const Parlour parlour;
        clickAll(parlour, {"dominoes", "rivals", "seat-1", "name"});
        parlour.enter("Bob");
        clickAll(parlour, {"done", "start"});
        for (const char* party : {"alone", "team"}) {
            parlour.type("t");
            clickAll(parlour, {party, "start"});
        }
        QCOMPARE(tableOf(parlour).seats[2].name, "Bob");
    }

    void whoeverGivesUpASeatIsRemembered()
    {
        const Parlour parlour;
        clickAll(parlour, {"dominoes", "rivals"});
        for (const auto& [seat, name] : {std::pair("seat-1", "Bob"), {"seat-0", "Ann"}}) {
            clickAll(parlour, {seat, "name"});
            parlour.enter(name);
            parlour.click("done");
        }
        clickAll(parlour, {"seat-0", "expert", "done", "team", "start"});
        QCOMPARE(tableOf(parlour).nameOf(0), "Bob");
        QCOMPARE(tableOf(parlour).nameOf(2), "Ann");
    }

    void theNamesThatTheFirstReleaseStoredAreKept()
    {
        const Parlour parlour;
        const QByteArray stored = R"({"chosenFor": "classic", "secondName": "Bob", "seats": [
            {"player": "human", "name": "Ann"}, {"player": "random"}]})";
        parlour.preferences.set(Setting<QJsonObject>{"dominoes.setup", {}},
                                QJsonDocument::fromJson(stored).object());
        clickAll(parlour, {"more-dominoes", "team", "start"});
        QCOMPARE(tableOf(parlour).nameOf(0), "Ann");
        QCOMPARE(tableOf(parlour).nameOf(2), "Bob");
    }

    void aPastedNumberIsADealOfTheGameBeingChosen()
    {
        Parlour parlour({.game = "golf"});
        parlour.type("t");
        parlour.click("strict");
        parlour.choose("Copy Board (Peeks at the Stock)");
        QVERIFY(!parlour.game().header().helped); // the table is out of sight
        parlour.window.launcher().startDealAfterAsking(DealNumber());
        QCOMPARE(parlour.game().header().rules, "strict");
        QCOMPARE(parlour.game().header().deal, DealNumber());
    }

    void anyTableCanBeSet()
    {
        const Parlour parlour;
        clickAll(parlour, {"dominoes", "fives", "seats-3", "expert", "other-target"});
        parlour.enter("0");
        QVERIFY(parlour.shows("cannot be played"));
        parlour.enter("120");
        clickAll(parlour, {"seat-1", "person", "done", "start"});
        QCOMPARE(variantOf(parlour), (Variant{3, false, dominoes::RuleSet::Fives, 120}));
        QCOMPARE(tableOf(parlour).humanCount(), 2);
        QVERIFY(tableOf(parlour).coversHands());
        QVERIFY(tableOf(parlour).seats[2].player == dominoes::Player::Expert);
    }

    void aTableOfComputersIsWatchedUntilAPersonPlays()
    {
        const Parlour parlour({.game = "dominoes"});
        parlour.type("t");
        clickAll(parlour, {"watch", "start"});
        QVERIFY(parlour.shows("Demonstration"));
        parlour.type("n");
        QVERIFY(!parlour.game().hasHuman());
        parlour.press(Qt::Key_Return);
        parlour.type("n");
        QVERIFY(parlour.game().hasHuman());
    }

    void theArrowsAndEnterAreAllThatAChooserNeeds()
    {
        const Parlour parlour;
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_Return, Qt::Key_Right,
                                  Qt::Key_Down, Qt::Key_Right, Qt::Key_Return})
            parlour.press(key);
        QVERIFY(tableOf(parlour).isTeamOfTwo());
        QCOMPARE(parlour.game().header().rules, "block");
    }

    void everyCardStartsAGameByMouseAlone()
    {
        for (const GameUi* ui : catalog::uis()) {
            const QString link = "more-" + ui->kind().id();
            Parlour parlour;
            parlour.click(link);
            QSet<QString> rules;
            QSet<Mode> modes;
            for (const QString& id : test::choicesOn(parlour)) {
                parlour.window.navigator().goHome();
                parlour.click(link);
                if (!parlour.offers(id) || id == "start")
                    continue;
                parlour.click(id);
                if (!parlour.offers("start"))
                    continue; // it asks something more
                parlour.click("start");
                parlour.settle(); // the daily game first asks the history for an earlier attempt
                QVERIFY(parlour.gameOnScreen());
                QCOMPARE(parlour.game().header().game, ui->kind().id());
                rules << parlour.game().header().rules;
                modes << parlour.session().mode();
            }
            QCOMPARE(rules.size(), ui->kind().info().ruleSets.size());
            QVERIFY(modes == QSet({Mode::Play, Mode::Demonstration}));
        }
    }

    void aTypedNumberIsThatDealEvenWithRoundsChosen()
    {
        const Parlour parlour;
        clickAll(parlour, {"more-golf", "round", "number"});
        parlour.enter("617");
        QVERIFY(parlour.shows("Deal 617"));
        QVERIFY(!golf::Setup::of(parlour.game().header()).isRound);
    }

    void sayingNoLeavesTheGameAndTheChoicesAlone()
    {
        const Parlour parlour({.game = "golf", .deal = DealNumber()});
        parlour.type("0t");
        clickAll(parlour, {"round", "start", "no"});
        QVERIFY(parlour.offers("start"));
        parlour.press(Qt::Key_Escape);
        QCOMPARE(parlour.game().position(), 1);
        QVERIFY(!golf::Choices::read(parlour.preferences).isRound);
    }

    void theGameWaitsUnderAPageAndIsNotDealtAgain()
    {
        Parlour parlour({.game = "golf", .deal = DealNumber(), .demonstration = true});
        parlour.preferences.set(settings::ReducedMotion, false);
        parlour.press(Qt::Key_F1);
        parlour.clock.run(10s);
        QCOMPARE(parlour.game().position(), 0);
        parlour.press(Qt::Key_Escape);
        QVERIFY(!parlour.stage().isLanding());
        parlour.clock.run(10s);
        QVERIFY(parlour.game().position() > 0);
    }

    void aScreenReaderHearsWhatIsChosen()
    {
        Parlour parlour;
        clickAll(parlour, {"dominoes", "team"});
        QVERIFY(parlour.spoken.join(u' ').contains("Ways to play"));
        QVERIFY(parlour.stage().targets().find("team")->detail.contains("Chosen"));
        QVERIFY(!parlour.stage().targets().find("alone")->detail.contains("Chosen"));
        parlour.choose("Describe the Table");
        QVERIFY(parlour.spoken.last().contains("Two of us, as a team"));
    }

    void theRulesAreThoseOfTheGameBeingChosen()
    {
        const Parlour parlour;
        clickAll(parlour, {"dominoes", "fives"});
        QString read;
        test::visitRules(parlour, [&] { read += parlour.readable(); });
        QVERIFY(read.contains("spinner"));
        parlour.click("block");
        read.clear();
        test::visitRules(parlour, [&] { read += parlour.readable(); });
        QVERIFY(!read.contains("spinner"));
    }
};

QTEST_MAIN(ChooserTest)
#include "chooser_test.moc"
