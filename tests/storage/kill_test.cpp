// SPDX-License-Identifier: MIT
#include "app/storage/backup.h"
#include "model/core/line_of_play.h"
#include "tests/storage/home.h"
#include "tests/storage/samples.h"

#include <QApplication>
#include <QJsonDocument>
#include <QProcess>
#include <QRandomGenerator>

#include <csignal>

using namespace parlour;
using namespace parlour::test;

namespace {

constexpr int Kills = 210;
constexpr int LongestPlayMs = 80;
constexpr int PatienceMs = 60'000;
constexpr int GamesInABackup = 20;
const Scope Imported{"golf", "strict"};

/// When the kill comes. In a rush, moves are made faster than any disk can take them.
enum class Aim : std::uint8_t { AnyMove, Rush, Ending, Replacing, Importing };
constexpr int AimCount = 5;
/// What the child prints just before it does what the kill is aimed at.
constexpr auto Signal = "now\n";

/// A game and a setting, as the window showed them or as the disk has them.
struct Moment {
    Record record;
    bool isOver = false;
    bool isInProgress = false;
    bool isInMidAction = false;
    int volume = settings::Volume.fallback;

    static Moment of(const Game* game, const Preferences& preferences)
    {
        const int volume = preferences.get(settings::Volume);
        if (!game)
            return {{}, true, false, false, volume};
        return {game->record(), game->isOver(), game->isInProgress(), game->isInMidAction(),
                volume};
    }

    static Moment fromLine(const QByteArray& line)
    {
        const QJsonArray fields = QJsonDocument::fromJson(line).array();
        return {Record::fromJson(fields[0].toObject()), fields[1].toBool(), fields[2].toBool(),
                fields[3].toBool(), fields[4].toInt()};
    }

    QByteArray toLine() const
    {
        const QJsonArray fields{record.toJson(), isOver, isInProgress, isInMidAction, volume};
        return QJsonDocument(fields).toJson(QJsonDocument::Compact) + '\n';
    }

    /// Whether `next` is one step on, which may be saved before it is shown.
    bool leadsTo(const Record& next) const
    {
        if (next.id != record.id)
            return !next.id.isEmpty() && next.moves.isEmpty();
        return !next.moves.isEmpty() && next.moves.first(next.moves.size() - 1) == record.moves;
    }
};

int volumeAfter(int volume)
{
    return (volume + 1) % 100;
}

bool print(const char* text)
{
    return std::fputs(text, stdout) >= 0 && std::fflush(stdout) == 0;
}

/// The child. It prints each moment after painting it, until it is killed or nobody is listening.
int playUntilKilled(const QString& home, const QString& kind, Aim aim, quint32 seed)
{
    QRandomGenerator random(seed);
    Parlour parlour({}, home);
    // From all the deals, since one that came up twice would count as helped.
    const auto deal = [&] { parlour.start(kind, random.bounded(1, DealNumber::Last)); };
    parlour.storage.saved(kind).canContinue() ? parlour.click(kind) : deal();
    for (int step = 0;; ++step) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const QStringList notices = parlour.window.findChild<NoticeBar*>()->notices();
        if (notices != notices.filter("to your history"))
            qFatal("%s", qPrintable(notices.join(u'\n')));
        parlour.window.view().viewport()->repaint();
        if (!print(Moment::of(&parlour.game(), parlour.preferences).toLine()))
            return 1;
        if (aim != Aim::Rush)
            parlour.storage.queue().drain(DiskQueue::Lane::Files); // a person is slower than that

        if (aim == Aim::Importing && step == 1) {
            print(Signal);
            parlour.storage.importHistory(home + "/backup.jsonl", &parlour.window, [] {});
        }
        const bool leaves =
            aim == Aim::Replacing && parlour.game().isInProgress() && random.bounded(4) == 0;
        if (leaves)
            print(Signal);
        leaves || parlour.game().isOver() ? deal() : playOneMove(parlour.game());
        if (aim == Aim::Ending && parlour.game().isOver())
            print(Signal);
        if (random.bounded(8) == 0)
            parlour.preferences.set(settings::Volume,
                                    volumeAfter(parlour.preferences.get(settings::Volume)));
    }
}

} // namespace

/// Kills the real window at random moments of play, always on the same home.
class KillTest : public QObject
{
    Q_OBJECT

    Home m_home;
    QRandomGenerator m_random{1984};
    QMap<QString, Moment> m_past; ///< the last that was seen of each game that ended or was left
    int m_movesShown = 0;
    int m_killsOnTheWayIn = 0;
    int m_importsDone = 0;
    int m_importsUndone = 0;

    Moment stored(const QString& kind, QStringList& notices) const
    {
        Storage storage(m_home.folders());
        Moment moment = Moment::of(storage.saved(kind).current().get(), storage.preferences());
        notices += noticesOf(storage);
        return moment;
    }

    void writeBackup()
    {
        QByteArray bytes;
        for (int deal = 1; deal <= GamesInABackup; ++deal)
            bytes += Record{"golf", Imported.category, DealNumber::from(deal), {}, {"0"},
                            {},     Record::newId()}
                         .toFile();
        writeFile(m_home.path() + "/backup.jsonl", bytes);
    }

    void playAndKill(const QString& kind, Aim aim, QList<Moment>& shown)
    {
        QProcess child;
        const QTemporaryDir litter; // a killed child cannot remove its own scratch folder
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", litter.path());
        child.setProcessEnvironment(environment);
        child.start(QCoreApplication::applicationFilePath(),
                    {"--play", m_home.path(), kind, QString::number(int(aim)),
                     QString::number(m_random.generate())});
        QVERIFY(child.waitForStarted(PatienceMs));
        QByteArray output;
        if (aim == Aim::AnyMove || aim == Aim::Rush) {
            // Some kills are timed from the launch rather than from the first picture.
            if (m_random.bounded(5) != 0)
                QVERIFY2(child.waitForReadyRead(PatienceMs), child.readAllStandardError());
            QVERIFY2(!child.waitForFinished(m_random.bounded(LongestPlayMs)),
                     child.readAllStandardError());
        } else {
            for (; !output.contains(Signal); output += child.readAll())
                QVERIFY2(child.waitForReadyRead(PatienceMs), child.readAllStandardError());
        }
        QThread::usleep(
            m_random.bounded(1 << m_random.bounded(9, 19))); // at every scale up to 0.3 s
        child.kill();                                        // SIGKILL
        QVERIFY(child.waitForFinished(PatienceMs));
        QCOMPARE(child.exitCode(), SIGKILL);
        const QByteArrayList lines = output.append(child.readAll()).replace(Signal, "").split('\n');
        for (const QByteArray& line : lines.first(lines.size() - 1))
            shown.append(Moment::fromLine(line));
    }

    /// Nothing may be lost but the last move, and in Jacks the steps of the last flight.
    static void checkLittleWasLost(const QList<Moment>& shown, qsizetype back, int volume)
    {
        const qsizetype last = shown.size() - 1;
        for (qsizetype lost = back + 1; lost < last; ++lost)
            QVERIFY2(shown[lost].isInMidAction, shown[lost].toLine());
        QVERIFY(volume == shown.value(last - 1, shown[last]).volume ||
                volume == shown[last].volume || volume == volumeAfter(shown[last].volume));
    }

    void checkIsInHistory(const Moment& moment) const
    {
        const QByteArray kept = m_home.history().recordOf(moment.record.id);
        QVERIFY2(!kept.isEmpty(), moment.toLine());
        QVERIFY2(line_of_play::continues(load::fromBytes(kept)->record(), moment.record), kept);
    }

    void killOnce(const QString& kind, Aim aim)
    {
        QStringList notices;
        const Moment start = stored(kind, notices);
        const int imported = m_home.statistics(Imported).tally.played;
        writeBackup();
        QList<Moment> shown = {start};
        playAndKill(kind, aim, shown);
        if (QTest::currentTestFailed())
            return;
        m_killsOnTheWayIn += QDir(m_home.folders().data + "/waiting").isEmpty() ? 0 : 1;
        const Moment back = stored(kind, notices);
        QCOMPARE(notices, QStringList());
        if (shown.size() > 1 && !start.isOver)
            QCOMPARE(shown[1].record, start.record);
        m_movesShown += int(std::max<qsizetype>(0, shown.size() - 2));

        qsizetype place = shown.size() - 1;
        while (place >= 0 && shown[place].record != back.record)
            --place;
        if (place < 0 && shown.last().leadsTo(back.record)) {
            place = shown.size();
            shown.append(back);
        }
        QVERIFY2(place >= 0, "Stored, but never shown: " + back.toLine());
        if (aim != Aim::Rush)
            checkLittleWasLost(shown, place, back.volume);

        for (qsizetype index = 0; index <= place; ++index) {
            const Moment& moment = shown[index];
            const bool wasLeft = index < place && shown[index + 1].record.id != moment.record.id;
            if (!moment.record.id.isEmpty() && (moment.isOver || (wasLeft && moment.isInProgress)))
                checkIsInHistory(m_past[moment.record.id] = moment);
        }

        if (aim == Aim::Importing) {
            const int added = m_home.statistics(Imported).tally.played - imported;
            QVERIFY2(added == 0 || added == GamesInABackup, "An import is all or nothing");
            ++(added == 0 ? m_importsUndone : m_importsDone);
            Backup::read(m_home.history(), m_home.path() + "/backup.jsonl");
            QCOMPARE(m_home.statistics(Imported).tally.played, imported + GamesInABackup);
        }
    }

private slots:
    void everyMoveShownComesBackLessAtMostTheLast()
    {
        const auto& kinds = catalog::games();
        for (int kill = 0; kill < Kills; ++kill) {
            killOnce(kinds[kill % kinds.size()]->id(), Aim(kill % AimCount));
            if (QTest::currentTestFailed())
                return;
        }
        qInfo("%d kills, %d moves shown, %d games ended or left; %d kills found a game on its way "
              "to the history; %d imports were complete and %d not begun or rolled back",
              Kills, m_movesShown, int(m_past.size()), m_killsOnTheWayIn, m_importsDone,
              m_importsUndone);

        QVERIFY(!m_past.isEmpty());
        for (const Moment& moment : std::as_const(m_past))
            checkIsInHistory(moment);
        for (const Scope& scope : {Golf, Dominoes, Jacks}) {
            for (const PastGame& game : m_home.games(scope))
                QVERIFY2(!game.helped, m_home.history().recordOf(game.id));
        }
        QCOMPARE(m_home.files().keys().filter(".damaged"), QStringList());
    }
};

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    if (const QStringList words = QApplication::arguments(); words.value(1) == u"--play")
        return playUntilKilled(words.value(2), words.value(3), Aim(words.value(4).toInt()),
                               words.value(5).toUInt());
    KillTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "kill_test.moc"
