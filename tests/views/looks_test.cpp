// SPDX-License-Identifier: MIT
#include "app/catalog/catalog.h"
#include "app/catalog/load.h"
#include "app/screens/game_uis.h"
#include "tests/support/parlour.h"
#include "tests/support/plain_play.h"
#include "tests/support/won_games.h"
#include "views/golf/card_art.h"

#include <QFile>
#include <QPainter>
#include <QTest>

using namespace parlour;
using namespace std::chrono_literals;
using test::Parlour;

namespace {

using Look = std::function<void(const QString& where)>;

/// The pages and tables that no game shows in its plain form.
void visitTheOtherWaysToPlay(Parlour& parlour, const Look& look)
{
    parlour.window.navigator().goHome();
    parlour.window.navigator().showCalendar();
    parlour.settle();
    look("the calendar");
    for (const char* page : {"house", "seat-0"}) {
        parlour.window.launcher().showChooser(*catalog::ui("dominoes"));
        parlour.click(page);
        look(page);
    }
    for (const char* challenge :
         {"dominoes?rules=fives-and-threes&target=61", "jacks?rules=contest&rival=average",
          "jacks?rules=fancies&start_level=2", "golf?course=meadow&score=3&by=Ann"}) {
        parlour.window.launcher().start(
            load::fromBytes("pixel-parlour:" + QByteArray(challenge) + "&deal=1")->record());
        parlour.clock.run(5s);
        look(challenge);
    }
    parlour.type("s");
    look("the map of a course");
    parlour.window.launcher().start(
        load::openFile(PARLOUR_FIXTURES "/v2/golf-mid-game.parlour").game->record());
    test::playOut(parlour.game());
    parlour.gameScreen()->runCommand("coach");
    parlour.clock.run(5s);
    QVERIFY(parlour.session().isReview());
    look("the coach");
}

/// Shows home, Progress, and each game's pages and the game in play and finished, in every
/// theme.
void visitEveryScreen(Parlour& parlour, const Look& look)
{
    const auto inEveryTheme = [&](const QString& where) {
        for (const QString& theme : Theme::ids()) {
            parlour.preferences.set(settings::ThemeId, theme);
            look(where + " in " + theme);
        }
    };
    inEveryTheme("home");
    for (const GameKind* kind : catalog::games()) {
        parlour.window.launcher().showChooser(*catalog::ui(kind->id()));
        inEveryTheme(kind->id() + "'s chooser");
        for (const Qt::Key key : {Qt::Key_F1, Qt::Key_O}) {
            parlour.press(key);
            inEveryTheme(kind->id() + "'s page behind " + keyName(key));
            parlour.press(Qt::Key_Escape);
        }
        parlour.start(kind->id(), 1);
        parlour.clock.run(5s);
        inEveryTheme(kind->id());
        test::playOut(parlour.game());
        inEveryTheme(kind->id() + ", finished,");
    }
    parlour.window.navigator().showProgress();
    parlour.settle();
    inEveryTheme("the results");
    for (const QChar key : QString("htm")) {
        parlour.type(key);
        parlour.settle();
        inEveryTheme(QString("the section of Progress behind ") + key);
    }
    visitTheOtherWaysToPlay(parlour, inEveryTheme);
}

int residentMebibytes()
{
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        qFatal("The process's status cannot be read");
    return QString(status.readAll()).section("VmRSS:", 1).section("kB", 0, 0).toInt() / 1024;
}

/// The screen at one pixel to an art pixel, on nothing.
QImage artOf(Screen& screen)
{
    QImage image(screen.sceneRect().size().toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    screen.render(&painter);
    return image;
}

/// Where, in a period of `scale` pixels, a row of the image ever changes colour.
QSet<int> edgesOf(const QImage& image, int scale)
{
    QSet<int> phases;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 1; x < image.width(); ++x) {
            if (image.pixel(x, y) != image.pixel(x - 1, y))
                phases.insert(x % scale);
        }
    }
    return phases;
}

int scaleOf(const ScreenView& view)
{
    return qRound(view.transform().m11() * view.devicePixelRatioF());
}

/// Whether every pixel of the art is shown at one size, with no seam between.
bool hasEvenPixels(Parlour& parlour)
{
    const ScreenView& view = parlour.window.view();
    const qreal ratio = view.devicePixelRatioF();
    const QRect table(view.mapTo(&parlour.window, QPoint(1, 1)) * ratio,
                      (view.size() - QSize(2, 2)) * ratio);
    const QImage shown = parlour.window.grab().toImage().copy(table);
    return edgesOf(shown, scaleOf(view)).size() == 1 &&
           edgesOf(shown.transformed(QTransform().rotate(90)), scaleOf(view)).size() == 1;
}

bool hasColour(const QImage& image, const QColor& colour)
{
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.pixel(x, y) == colour.rgb())
                return true;
        }
    }
    return false;
}

/// Which pixels stand out from the paper in grey.
QByteArray shapeOf(const QImage& image, const QColor& paper)
{
    constexpr int Step = 48; // of 255 greys
    QByteArray shape;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            shape += std::abs(qGray(image.pixel(x, y)) - qGray(paper.rgb())) >= Step ? '#' : ' ';
    }
    return shape;
}

} // namespace

/// What reaches the display. CTest also runs the test of pixels at other display scales.
class LooksTest : public QObject
{
    Q_OBJECT

private slots:
    /// It comes first, while there is no freed memory to use again.
    void memoryStaysModestInTheLargestWindow()
    {
        constexpr int OnePicture = 3840 * 2160 * 4 / (1024 * 1024);
        Parlour parlour;
        const int before = residentMebibytes();
        parlour.window.resize(3840, 2160);
        for (const GameKind* kind : catalog::games()) {
            parlour.start(kind->id(), 1);
            QCoreApplication::processEvents();
            parlour.window.repaint();
            const int growth = residentMebibytes() - before;
            QVERIFY2(growth < 2 * OnePicture,
                     qPrintable(QString("%1 MiB in %2").arg(growth).arg(kind->id())));
        }
    }

    void everyScreenComesToRest()
    {
        Parlour parlour;
        parlour.preferences.set(settings::ReducedMotion, false);
        visitTheOtherWaysToPlay(parlour, [&](const QString& where) {
            parlour.settle();
            parlour.clock.run(20s);
            QVERIFY2(parlour.clock.isIdle(), qPrintable(where));
        });
    }

    void everyPixelIsPaintedAndEven()
    {
        Parlour parlour;
        parlour.window.resize(811, 577);
        QCoreApplication::processEvents();
        visitEveryScreen(parlour, [&](const QString& where) {
            const ScreenView& view = parlour.window.view();
            QVERIFY2(!QPixmap::fromImage(artOf(*view.presented())).hasAlphaChannel(),
                     qPrintable(where));
            QCOMPARE(parlour.misfits(), QStringList());
            QCOMPARE(scaleOf(view), int(2 * view.devicePixelRatioF()));
            QVERIFY2(hasEvenPixels(parlour), qPrintable(where));
        });

        parlour.window.resize(2411, 1377);
        for (const QString& game : catalog::ids()) {
            parlour.start(game, 1);
            QCoreApplication::processEvents();
            QVERIFY2(hasEvenPixels(parlour), qPrintable(game + " in a large window"));
        }
    }

    // A large window leaves out whatever is covered, which must make no difference.
    void aLargePictureIsASmallOneEnlarged()
    {
        Parlour parlour;
        parlour.preferences.set(settings::ReducedMotion, false);
        const auto compare = [&](const QString& where) {
            constexpr int Scale = 5;
            Screen& screen = *parlour.window.view().presented();
            const QImage small = artOf(screen);
            QImage large(small.size() * Scale, small.format());
            large.fill(Qt::transparent);
            QPainter painter(&large);
            screen.render(&painter);
            painter.end();
            QVERIFY2(large == small.scaled(large.size()), qPrintable(where));
        };
        for (const QString& game : catalog::ids()) {
            bool wasCelebrated = false;
            const auto watch = [&](const QString& what) {
                for (int look = 0; look < 10; ++look) {
                    parlour.clock.run(170ms);
                    compare(game + what);
                    wasCelebrated |= parlour.stage().isCelebrating();
                }
            };
            parlour.window.launcher().start(test::wonGame(game).restarted());
            watch(" as it is dealt");
            test::playToWin(parlour.game());
            watch(" as it is won");
            QVERIFY2(wasCelebrated, qPrintable(game));
        }
        parlour.preferences.set(settings::ReducedMotion, true);
        parlour.window.navigator().goHome();
        visitEveryScreen(parlour, compare);
    }

    void everyWordCanBeReadInGrey()
    {
        Parlour parlour;
        QStringList faint;
        visitEveryScreen(parlour, [&](const QString& where) {
            Screen& screen = *parlour.window.view().presented();
            const QImage art = artOf(screen);
            for (QGraphicsItem* item : screen.items()) {
                const auto* still = dynamic_cast<StillItem*>(item);
                const auto* text =
                    still ? std::get_if<StillItem::Text>(&still->content()) : nullptr;
                if (!text || text->text.isEmpty())
                    continue;
                // Words that lie under a panel or a veil are not meant to be read.
                item->hide();
                const QImage without = artOf(screen).copy(still->area());
                item->show();
                const QImage with = art.copy(still->area());
                const bool isBare = with != without && hasColour(with, text->colour);
                if (isBare && !shapeOf(with, without.pixel(without.rect().center())).contains('#'))
                    faint << text->text + " on " + where;
            }
        });
        QCOMPARE(faint.join("; "), QString());
    }

    void everyCardHasAShapeOfItsOwnInGrey()
    {
        for (const QString& id : Theme::ids()) {
            const Theme& theme = Theme::named(id, "golf");
            QSet<QByteArray> shapes;
            for (int rank = int(golf::Rank::Ace); rank <= int(golf::Rank::King); ++rank) {
                for (int suit = 0; suit < 4; ++suit) {
                    const golf::Card card{golf::Rank(rank), golf::Suit(suit)};
                    const QImage top = cardFace(theme, card, {44, 60}).toImage().copy(0, 0, 44, 18);
                    shapes << shapeOf(top, theme[Ink::Paper]);
                }
            }
            QCOMPARE(shapes.size(), 52);
        }
    }
};

QTEST_MAIN(LooksTest)
#include "looks_test.moc"
