// SPDX-License-Identifier: MIT
#include "app/catalog/catalog.h"
#include "tests/storage/home.h"

#include <QApplication>
#include <QJsonDocument>
#include <QProcess>
#include <QRandomGenerator>
#include <QSignalSpy>

using namespace parlour;
using namespace parlour::test;

namespace {

constexpr int Kills = 200;
constexpr int LongestPlayMs = 80;
constexpr int PatienceMs = 60'000;

/// A game and a setting, as the window showed them or as the disk has them.
struct Moment {
    Record record;
    bool isOver = false;
    int volume = settings::Volume.fallback;

    static Moment of(const Game* game, const Preferences& preferences)
    {
        return {game ? game->record() : Record(), !game || game->isOver(),
                preferences.get(settings::Volume)};
    }

    static Moment fromLine(const QByteArray& line)
    {
        const QJsonArray fields = QJsonDocument::fromJson(line).array();
        return {Record::fromJson(fields[0].toObject()), fields[1].toBool(), fields[2].toInt()};
    }

    QByteArray toLine() const
    {
        const QJsonArray fields{record.toJson(), isOver, volume};
        return QJsonDocument(fields).toJson(QJsonDocument::Compact) + '\n';
    }

    /// Whether `next` is one step on, which may be saved before it is shown.
    bool leadsTo(const Record& next) const
    {
        if (isOver)
            return !next.id.isEmpty() && next.id != record.id && next.moves.isEmpty();
        return next.id == record.id && !next.moves.isEmpty() &&
               next.moves.first(next.moves.size() - 1) == record.moves;
    }
};

int volumeAfter(int volume)
{
    return (volume + 1) % 100;
}

/// The child. It prints each moment after painting it, until it is killed or nobody is listening.
int playUntilKilled(const QString& home, const QString& kind, quint32 seed)
{
    QRandomGenerator random(seed);
    Parlour parlour({}, home);
    // From all the deals, since one that came up twice would count as helped.
    const auto deal = [&] { parlour.start(kind, random.bounded(1, DealNumber::Last)); };
    parlour.storage.saved(kind).canContinue() ? parlour.click(kind) : deal();
    while (parlour.window.findChild<NoticeBar*>()->notices().isEmpty()) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        parlour.window.view().viewport()->repaint();
        const QByteArray line = Moment::of(&parlour.game(), parlour.preferences).toLine();
        if (std::fputs(line.constData(), stdout) < 0 || std::fflush(stdout) != 0)
            return 1;

        parlour.game().isOver() ? deal() : playOneMove(parlour.game());
        if (random.bounded(8) == 0)
            parlour.preferences.set(settings::Volume,
                                    volumeAfter(parlour.preferences.get(settings::Volume)));
    }
    qCritical() << noticesOf(parlour);
    return 1;
}

} // namespace

/// Kills the real window at random moments of play, always on the same home.
class KillTest : public QObject
{
    Q_OBJECT

    Home m_home;
    QRandomGenerator m_random{1984};
    int m_movesShown = 0;
    int m_lastMovesLost = 0;
    QMap<QString, Record> m_finished;

    Moment stored(const QString& kind, QStringList& notices) const
    {
        Storage storage(m_home.folders());
        const QSignalSpy spy(&storage.queue(), &DiskQueue::notice);
        Moment moment = Moment::of(storage.saved(kind).current().get(), storage.preferences());
        storage.queue().drain();
        QCoreApplication::processEvents();
        for (const QVariantList& notice : spy)
            notices.append(notice[0].toString());
        return moment;
    }

    void playAndKill(const QString& kind, QList<Moment>& shown)
    {
        QProcess child;
        const QTemporaryDir litter; // a killed child cannot remove its own scratch folder
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", litter.path());
        child.setProcessEnvironment(environment);
        child.start(QCoreApplication::applicationFilePath(),
                    {"--play", m_home.path(), kind, QString::number(m_random.generate())});
        QVERIFY(child.waitForStarted(PatienceMs));
        // One kill in ten is timed from the launch rather than from the first picture.
        if (m_random.bounded(10) != 0)
            QVERIFY2(child.waitForReadyRead(PatienceMs), child.readAllStandardError());
        QVERIFY2(!child.waitForFinished(m_random.bounded(LongestPlayMs)),
                 child.readAllStandardError());
        QThread::usleep(m_random.bounded(1000));
        child.kill(); // SIGKILL
        QVERIFY(child.waitForFinished(PatienceMs));
        while (child.canReadLine())
            shown.append(Moment::fromLine(child.readLine()));
    }

    void killOnce(const QString& kind)
    {
        QStringList notices;
        const Moment start = stored(kind, notices);
        QList<Moment> shown = {start};
        playAndKill(kind, shown);
        const Moment back = stored(kind, notices);
        QCOMPARE(notices, QStringList());
        if (shown.size() > 1 && !start.isOver)
            QCOMPARE(shown[1].record, start.record);

        const Moment last = shown.takeLast();
        const Moment before = shown.isEmpty() ? last : shown.last();
        const bool isWhole = back.record == last.record || last.leadsTo(back.record);
        QVERIFY2(isWhole || back.record == before.record,
                 QByteArray("Shown: " + last.toLine() + "Stored: " + back.toLine()));
        QVERIFY(back.volume == before.volume || back.volume == last.volume ||
                back.volume == volumeAfter(last.volume));
        m_movesShown += int(std::max<qsizetype>(0, shown.size() - 1));
        m_lastMovesLost += isWhole ? 0 : 1;

        if (isWhole)
            shown.append(last);
        for (const Moment& moment : shown << back) {
            if (moment.isOver && !moment.record.id.isEmpty()) {
                QCOMPARE(m_home.history().recordOf(moment.record.id), moment.record.toFile());
                m_finished[moment.record.id] = moment.record;
            }
        }
    }

private slots:
    void everyMoveShownComesBackLessAtMostTheLast()
    {
        const auto& kinds = catalog::games();
        for (int kill = 0; kill < Kills; ++kill) {
            killOnce(kinds[kill % kinds.size()]->id());
            if (QTest::currentTestFailed())
                return;
        }
        qInfo("%d moves shown, %d games finished; the last move was lost in %d of %d kills",
              m_movesShown, int(m_finished.size()), m_lastMovesLost, Kills);

        QVERIFY(!m_finished.isEmpty());
        for (const Record& record : std::as_const(m_finished))
            QCOMPARE(m_home.history().recordOf(record.id), record.toFile());
        for (const Scope& scope : {Golf, Dominoes, Jacks}) {
            for (const PastGame& game : m_home.games(scope)) {
                const QByteArray record = m_home.history().recordOf(game.id);
                QVERIFY2(game.outcome != Summary::Outcome::Unfinished, record);
                QVERIFY2(!game.helped, record);
            }
        }
        QCOMPARE(m_home.files().keys().filter(".damaged"), QStringList());
    }
};

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    if (const QStringList words = QApplication::arguments(); words.value(1) == u"--play")
        return playUntilKilled(words.value(2), words.value(3), words.value(4).toUInt());
    KillTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "kill_test.moc"
