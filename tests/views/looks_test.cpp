// SPDX-License-Identifier: MIT
#include "app/catalog/catalog.h"
#include "app/screens/game_uis.h"
#include "tests/support/parlour.h"
#include "tests/support/plain_play.h"
#include "views/golf/card_art.h"

#include <QPainter>
#include <QTest>

using namespace parlour;
using namespace std::chrono_literals;
using test::Parlour;

namespace {

/// Shows home, Progress, and each game's pages and the game in play and finished, in every
/// theme.
void visitEveryScreen(Parlour& parlour, const std::function<void(const QString&)>& look)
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

/// What reaches the display. CTest also runs the first test at other display scales.
class LooksTest : public QObject
{
    Q_OBJECT

private slots:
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

            const qreal ratio = view.devicePixelRatioF();
            const int scale = qRound(view.transform().m11() * ratio);
            QCOMPARE(scale, int(2 * ratio));
            const QRect table(view.mapTo(&parlour.window, QPoint(1, 1)) * ratio,
                              (view.size() - QSize(2, 2)) * ratio);
            const QImage shown = parlour.window.grab().toImage().copy(table);
            QVERIFY2(edgesOf(shown, scale).size() == 1, qPrintable(where));
            QVERIFY2(edgesOf(shown.transformed(QTransform().rotate(90)), scale).size() == 1,
                     qPrintable(where));
        });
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
