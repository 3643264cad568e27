// SPDX-License-Identifier: MIT
#include "app/catalog/catalog.h"
#include "app/window/notice_bar.h"
#include "model/core/occasion/challenge.h"
#include "tests/support/census.h"
#include "tests/support/plain_play.h"
#include "tests/support/random_hands.h"

#include <QClipboard>
#include <QDialog>
#include <QRegularExpression>
#include <QTest>
#include <QThreadPool>

using namespace parlour;

namespace {

constexpr auto Sources = PARLOUR_FIXTURES "/../..";

/// Mixes blind deeds with some that get it further. The choices are seeded; when a thought ends is
/// not.
class Monkey : public test::RandomHands
{
public:
    using RandomHands::RandomHands;

    void act()
    {
        using Deed = void (Monkey::*)();
        static const QList<std::pair<int, Deed>> deeds = {{200, &Monkey::pressKey},
                                                          {200, &Monkey::clickTarget},
                                                          {259, &Monkey::trySomethingNew},
                                                          {2, &Monkey::askTheCoach},
                                                          {30, &Monkey::clickAnywhere},
                                                          {10, &Monkey::rightClick},
                                                          {40, &Monkey::drag},
                                                          {10, &Monkey::useScreenReader},
                                                          {40, &Monkey::watch},
                                                          {100, &Monkey::lookAway},
                                                          {30, &Monkey::awaitDisk},
                                                          {14, &Monkey::playOn},
                                                          {30, &Monkey::chooseFromMenu},
                                                          {8, &Monkey::pasteEnding},
                                                          {12, &Monkey::pasteSample},
                                                          {5, &Monkey::pasteChallenge},
                                                          {4, &Monkey::resize},
                                                          {4, &Monkey::switchGame},
                                                          {2, &Monkey::reopen}};
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            dialog->reject(); // it must not write where it likes
        } else if (parlour().field() && random().below(2) == 0) {
            typeInto(*parlour().field());
        } else {
            int roll = random().below(1000);
            const auto chosen = std::ranges::find_if(
                deeds, [&](const auto& deed) { return (roll -= deed.first) < 0; });
            (this->*chosen->second)();
        }
        look();
    }

    const test::Census& census() const { return m_census; }

private:
    /// Something that the screen offers now, and how to take it up.
    struct Offer {
        QString id;
        std::function<void()> take;
    };

    void look()
    {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        m_census.lookAt(screen());
    }

    /// Of the screen's keys and targets, the one that has been used least. Chance alone seldom gets
    /// three pages deep.
    void trySomethingNew()
    {
        QList<Offer> offers;
        Commands commands = screen().commandList().forBar();
        for (Layer* layer : screen().layers().listening())
            commands += layer->commands();
        for (const Command& command : commands) {
            if (command.canRun() && !command.keys.isEmpty())
                offers.append(
                    {command.id, [this, key = command.keys[0]] { parlour().press(key); }});
        }
        for (const Target& target : screen().targets().all()) {
            if (!target.area.isEmpty())
                offers.append(
                    {target.id, [this, area = target.area] { parlour().click(middleOf(area)); }});
        }
        // The days of a calendar, like the tiles of a rack, are all one thing.
        static const QRegularExpression numbers("[0-9]+");
        const Game* game = parlour().gameOnScreen();
        const QString category =
            game ? game->summary().categoryUnder(game->header().rules) : QString();
        for (Offer& offer : offers)
            offer.id = offer.id.remove(numbers) + u' ' + category;
        random().shuffle(offers);
        const auto rarest = std::ranges::min_element(
            offers, {}, [this](const Offer& offer) { return m_uses.value(offer.id); });
        if (rarest == offers.end())
            return;
        const Screen* before = &screen();
        rarest->take();
        m_uses[rarest->id] += before == &screen() ? 1 : 3; // so that it stays to look round
    }

    static void awaitThoughts()
    {
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::FutureCallOut);
    }

    bool mayMove() const
    {
        return parlour().gameScreen() && !parlour().session().isWatching() &&
               !parlour().game().isOver() &&
               std::ranges::none_of(screen().layers().shown(), &Layer::isModal);
    }

    /// A run of legal moves, since chance alone seldom ends a game.
    void makeMoves(int most)
    {
        for (int left = 1 + random().below(most); left > 0 && mayMove(); --left) {
            Session& session = parlour().session();
            const int position = session.game().position();
            const QStringList moves = session.game().legalMoves();
            if (session.isHumansTurn())
                session.playText(random().below(3) == 0 ? moves[0] : random().pick(moves));
            if (session.game().position() == position) { // the computer or the tutor is thinking
                awaitThoughts();
                lookAway();
            }
        }
    }

    void playOn()
    {
        makeMoves(50);
        lookAway();
        lookAway();
        look();
        // Marking every finished game would take longer than all the rest of a run.
        if (random().below(4) > 0)
            parlour().window.navigator().scribe().stopAssessing();
        if (random().below(3) == 0)
            askTheCoach();
        else if (random().below(2) == 0)
            screen().runCommand("replay");
        trySomethingNew();
    }

    /// If it is on offer. It goes to the first mistake that is found, and tries that again.
    void askTheCoach()
    {
        screen().runCommand("coach");
        look();
        for (int thought = 0; thought < 8 && isLookingAtReview(); ++thought) {
            awaitThoughts();
            parlour().press(Qt::Key_Down);
            parlour().press(Qt::Key_Return);
            look();
        }
        makeMoves(2);
    }
    bool isLookingAtReview() const
    {
        return parlour().gameScreen() && parlour().session().isReview() &&
               parlour().session().isWatching();
    }

    /// It mostly agrees to give up its game for this.
    void paste(const QString& text)
    {
        QGuiApplication::clipboard()->setText(random().below(8) == 0 ? text.left(text.size() / 2)
                                                                     : text);
        parlour().window.findChild<QAction*>("paste")->trigger();
        look();
        if (screen().layers().shows(Layer::Kind::Question) && random().below(8) > 0)
            parlour().press(Qt::Key_Y);
        look();
    }

    /// The game on the screen, played on until just before its end, and mostly finished.
    void pasteEnding()
    {
        const GameScreen* table = parlour().gameScreen();
        if (!table || table->session().game().isOver())
            return;
        constexpr int LongestGame = 2000;
        const std::unique_ptr<Game> game =
            table->ui().kind().load(table->session().game().record());
        while (!game->isOver() && game->position() < LongestGame)
            test::playOneMove(*game);
        Record record = game->record();
        const QString last = record.moves.takeLast();
        record.undone.clear();
        paste(record.toFile());
        if (mayMove() && parlour().game().record().moves == record.moves && random().below(4) > 0)
            parlour().session().playText(last);
        playOn();
    }

    /// Each of the fuzzer's records and boards in turn, and the key that begins most games.
    /// A page that only a rare position leads to needs a sample of that position.
    void pasteSample()
    {
        const QFileInfoList samples =
            QDir(Sources + QString("/tests/fuzz/seeds")).entryInfoList(QDir::Files);
        QFile file(samples[m_samplesPasted++ % samples.size()].filePath());
        QVERIFY(file.open(QIODevice::ReadOnly));
        parlour().preferences.set(settings::ShowTips, true); // some pages are only for beginners
        paste(QTextStream(&file).readAll());
        parlour().press(Qt::Key_Space);
    }

    /// Under the rules that have been played least.
    void pasteChallenge()
    {
        const GameKind& kind = *random().pick(catalog::games());
        const QString rules = std::ranges::min(kind.info().ruleSets, {}, [&](const QString& id) {
            return m_census.countOf(kind.id() + u' ' + id);
        });
        const NewGameOptions options{rules, DealNumber::from(1 + random().below(1000))};
        paste(challenge::write(kind, *kind.load(kind.newGame(Preferences(), options)), "Ann").line);
        playOn();
    }

    QHash<QString, int> m_uses;
    int m_samplesPasted = 0;
    test::Census m_census{Sources};
};

int settingOr(const char* variable, int fallback)
{
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : fallback;
}

} // namespace

class MonkeyTest : public QObject
{
    Q_OBJECT

private slots:
    void nothingThatHandsCanDoBreaksIt()
    {
        // Those let through come from having no display.
        QTest::failOnWarning(
            QRegularExpression("^(?!This plugin does not support|QStandardPaths)"));
        Monkey monkey(settingOr("MONKEY_SEED", 1));
        const int events = settingOr("MONKEY_EVENTS", 2000);
        for (int event = 0; event < events && !QTest::currentTestFailed(); ++event) {
            monkey.act();
            // A notice here would mean that the game could not read back what it saved.
            QCOMPARE(monkey.parlour().window.findChild<NoticeBar*>()->notices(), QStringList());
        }
        constexpr int LongRun = 20000;
        const QStringList missed = monkey.census().missed();
        QTextStream(stdout) << "Times reached:\n" << monkey.census().report() << Qt::endl;
        if (events >= LongRun)
            QVERIFY2(missed.isEmpty(), qPrintable("Never reached: " + missed.join(", ")));
        for (const GameKind* kind : catalog::games())
            QVERIFY2(!missed.contains(kind->id() + " play"), qPrintable(kind->id()));
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
