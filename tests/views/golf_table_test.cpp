// SPDX-License-Identifier: MIT
#include "tests/support/golf_lines.h"
#include "views/golf/card_art.h"
#include "views/golf/table_style.h"
#include "views/golf/ui.h"
#include "views/style/shapes.h"
#include "views/table/coach/coach_panel.h"

#include <QPainter>
#include <QTest>

using namespace parlour;
using namespace parlour::golf;
using namespace std::chrono_literals;
using test::Parlour;

namespace {

QRect tableOf(QSize screen)
{
    return QRect({}, screen).adjusted(0, chrome::BarHeight, 0, -chrome::BarHeight);
}

Screen& screenOf(const Parlour& parlour)
{
    return *parlour.window.view().presented();
}

Layout layoutOf(const Parlour& parlour)
{
    return TableStyle(parlour.preferences)
        .layout(tableOf(screenOf(parlour).sceneRect().size().toSize()));
}

/// The screen at one pixel to an art pixel.
QImage pictureOf(const Parlour& parlour)
{
    QImage image(screenOf(parlour).sceneRect().size().toSize(), QImage::Format_RGB32);
    QPainter painter(&image);
    screenOf(parlour).render(&painter);
    return image;
}

/// Whether every part lies on the table, and on no other part.
bool isTidy(const Layout& layout, const QRect& table)
{
    QList<QRect> parts = {layout.fan(), layout.stock, layout.counts, layout.message, layout.tally};
    for (int column = 0; column < ColumnCount; ++column)
        parts << layout.column(column);
    parts.removeIf([](const QRect& part) { return part.isEmpty(); });
    while (!parts.isEmpty()) {
        const QRect part = parts.takeLast();
        const auto touches = [&](const QRect& other) { return other.intersects(part); };
        if (!table.contains(part) || std::ranges::any_of(parts, touches))
            return false;
    }
    return true;
}

/// The pieces that show something other than their own face just now.
int countFaceDown(const Parlour& parlour)
{
    return int(std::ranges::count_if(screenOf(parlour).items(), [](QGraphicsItem* item) {
        const auto* piece = dynamic_cast<Piece*>(item);
        return piece && piece->pixmap().cacheKey() != piece->look().cacheKey();
    }));
}

/// The rows of a character that have ink, less the blank columns at their sides.
QStringList shapeOf(const PixelFont& font, const QString& character)
{
    QImage image(font.width(character), font.height(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    font.draw(painter, {}, character, Qt::black);
    QStringList rows;
    for (int y = 0; y < image.height(); ++y) {
        QString row;
        for (int x = 0; x < image.width(); ++x)
            row += image.pixelColor(x, y) == Qt::black ? u'#' : u' ';
        rows << row.trimmed();
    }
    rows.removeAll(QString());
    return rows;
}

} // namespace

/// Where things lie on Golf's table, how they look and move, and its comforts.
class GolfTableTest : public QObject
{
    Q_OBJECT

private slots:
    void nothingOverlapsOrLeavesTheTable()
    {
        for (int bits = 0; bits < 16; ++bits) {
            const Layout::Options options{bool(bits & 1), bool(bits & 2), bool(bits & 4),
                                          bool(bits & 8)};
            for (int width = Screen::SmallestSize.width(); width < 1300; width += 23) {
                for (int height = Screen::SmallestSize.height(); height < 800; height += 13) {
                    const QRect whole = tableOf({width, height});
                    const QRect table = options.isReview ? CoachPanel::tableArea(whole) : whole;
                    if (!isTidy(Layout(table, options), table))
                        QFAIL(qPrintable(QString("%1×%2, %3").arg(width).arg(height).arg(bits)));
                }
            }
        }
    }

    void theTutorsBoxHidesNoRankThatMatters()
    {
        constexpr QSize Box(380, 40);
        for (int bits = 0; bits < 8; ++bits) {
            for (const QSize screen : {Screen::SmallestSize, QSize(400, 300), QSize(640, 344)}) {
                const Layout layout(tableOf(screen),
                                    {bool(bits & 1), bool(bits & 2), bool(bits & 4)});
                const QRect box = centredIn(layout.freeArea(Box.width()), Box);
                const auto indexOf = [&](const QRect& card) {
                    return QRect(card.topLeft(), QSize(card.width(), indexHeight(card.size())));
                };
                QVERIFY(!box.intersects(indexOf(layout.pile)));
                QVERIFY(!box.intersects(indexOf(layout.card(3, ColumnHeight - 1))));
            }
        }
    }

    void aLostDealLeavesThePileInView()
    {
        Parlour parlour;
        parlour.window.resize(800, 600);
        QCoreApplication::processEvents();
        for (const bool isLeftHanded : {false, true}) {
            parlour.preferences.set(LeftHanded, isLeftHanded);
            parlour.start("golf", 1);
            parlour.type("00515" + QString(14, '0'));
            const QRect pile = grown(layoutOf(parlour).pile, -3); // less the result's shadow
            const QImage before = pictureOf(parlour).copy(pile);
            parlour.type("0Y");
            QVERIFY(parlour.shows("This deal is lost"));
            QCOMPARE(pictureOf(parlour).copy(pile), before);
        }
    }

    void aLargerWindowNeverHasCruderCards()
    {
        const auto isFine = [](QSize window) {
            const int scale = ScreenView::scaleFor(window);
            const QSize screen(window.width() / scale, window.height() / scale);
            return hasFinestArt(Layout(tableOf(screen), {}).cardSize);
        };
        constexpr int Step = 20;
        for (int width = 800; width <= 3840; width += Step) {
            for (int height = 520; height <= 2160; height += Step) {
                if (isFine({width, height}) &&
                    !(isFine({width + Step, height}) && isFine({width, height + Step})))
                    QFAIL(qPrintable(QString("%1×%2").arg(width).arg(height)));
            }
        }
        QVERIFY(isFine({1280, 690}));
        QVERIFY(isFine({1920, 1000}));
    }

    void aNarrowWindowShowsAllOfTheTable()
    {
        Parlour parlour;
        parlour.window.resize(683, 750);
        QTRY_COMPARE(parlour.window.view().width(), 683);
        parlour.start("golf", 1);
        const ScreenView& view = parlour.window.view();
        const QRect seen = view.mapToScene(view.viewport()->rect()).boundingRect().toRect();
        for (const QString& theme : Theme::ids()) {
            parlour.preferences.set(settings::ThemeId, theme);
            QCOMPARE(parlour.misfits(), QStringList());
            QVERIFY(seen.contains(parlour.stage().targets().find("stock")->area));
            for (const QRect& card : parlour.stage().pieces())
                QVERIFY(seen.contains(card));
        }
    }

    void theOriginalsCardsAreRuledOffInTheirOwnColour()
    {
        Parlour parlour;
        parlour.preferences.set(settings::ThemeId, QString("1984"));
        parlour.start("golf", 1);
        const QImage picture = pictureOf(parlour);
        const QMap<QString, QRect> cards = parlour.stage().pieces();
        const auto above = [&](const char* card) {
            return picture.pixelColor(cards[card].topRight() - QPoint(0, 1));
        };
        QCOMPARE(above("AS"), QColor("#c00000")); // the king of hearts
        QCOMPARE(above("4H"), QColor("#000000")); // the ace of spades
        QVERIFY(parlour.shows("CARDS IN STOCK: 16"));
        QCOMPARE(picture.pixelColor(layoutOf(parlour).counts.bottomLeft()), QColor("#00c000"));
    }

    void theOriginalsRankStandsAboveItsSuit()
    {
        const auto cell = [](const char* card, int row) {
            return cardFace(Theme::named("1984", "golf"), *Card::fromText(card), {48, 80})
                .toImage()
                .copy(0, 16 * row, 48, 16);
        };
        QCOMPARE(cell("5S", 0), cell("5C", 0));
        QVERIFY(cell("5S", 0) != cell("6S", 0));
        QCOMPARE(cell("5S", 1), cell("6S", 1));
        QVERIFY(cell("5S", 1) != cell("5C", 1));
    }

    void theZeroIsNarrowAndHollowInEveryFace()
    {
        const auto widthOf = [](const QStringList& rows) {
            return std::ranges::max(rows, {}, &QString::size).size();
        };
        for (const QString& theme : Theme::ids()) {
            for (const Face face : {Face::Text, Face::Title}) {
                const PixelFont& font = Theme::named(theme).font(face);
                const QStringList zero = shapeOf(font, "0");
                QCOMPARE_LT(widthOf(zero), widthOf(shapeOf(font, "O")));
                QCOMPARE_LT(widthOf(zero), widthOf(shapeOf(font, "8")));
                for (const QString& row : zero.mid(2, zero.size() - 4))
                    QCOMPARE(row, zero[2]);
                QVERIFY(zero[2].contains("  "));
            }
        }
    }

    void withNothingToPlayItSaysToTurnTheStock()
    {
        Parlour parlour({.game = "golf", .deal = DealNumber::from(974690883)});
        QVERIFY(parlour.shows("No card fits. Turn the stock."));
        parlour.preferences.set(settings::ShowTips, true);
        QVERIFY(parlour.stage().targets().find("note")->name.contains("Turn the stock"));
        QVERIFY(!parlour.readable().contains("Play a card"));

        parlour.preferences.set(settings::ShowTips, false);
        parlour.start("golf", 1);
        parlour.type("0");
        QVERIFY(parlour.shows("Turned the eight of hearts"));
        QVERIFY(!parlour.shows("Turn the stock")); // a seven is free
        parlour.type("0000000");
        QVERIFY(parlour.shows("Turned the queen of spades. No card fits. Turn the stock."));
        parlour.start("golf", 5);
        QVERIFY(parlour.shows("Play a card"));
    }

    void aTypedNumberIsOneDealEvenWithRoundsChosen()
    {
        Parlour parlour;
        parlour.preferences.set(Setting<QJsonObject>{"golf.setup", {}}, {{"holes", Round::Holes}});
        parlour.start("golf", 1, {{"holes", Round::Holes}});
        parlour.window.launcher().startDealAfterAsking(*DealNumber::from(617));
        QVERIFY(parlour.shows("Deal 617"));
        QVERIFY(!golfState(parlour).round);
    }

    void spaceTheRightButtonAndADragEachTurnTheStock()
    {
        for (const bool isLeftHanded : {false, true}) {
            Parlour parlour;
            parlour.preferences.set(LeftHanded, isLeftHanded);
            parlour.start("golf", 1);
            const Layout layout = layoutOf(parlour);
            QCOMPARE(layout.stock.left() < layout.pile.left(), isLeftHanded);

            parlour.press(Qt::Key_Right); // the focus is on a column
            parlour.press(Qt::Key_Space);
            QCOMPARE(golfState(parlour).seen.stockLeft, StockSize - 1);
            QTest::mouseClick(parlour.window.view().viewport(), Qt::RightButton);
            QCOMPARE(golfState(parlour).seen.stockLeft, StockSize - 2);
            parlour.drag(layout.stock.center(), layout.pile.center());
            QCOMPARE(golfState(parlour).seen.stockLeft, StockSize - 3);
            parlour.drag(layout.stock.center(), parlour.placeOf("column-4"));
            QCOMPARE(parlour.game().position(), 3);
        }
    }

    void thePileFansOutItsLatestCards()
    {
        Parlour parlour;
        parlour.start("golf", 1);
        parlour.type("00");
        const QMap<QString, QRect> cards = parlour.stage().pieces();
        QCOMPARE(cards["8H"].left() - cards["TH"].left(), FanStep);
        QCOMPARE(cards["2C"].left() - cards["8H"].left(), FanStep);
        QVERIFY(parlour.readable().contains("on top of: eight of hearts, ten of hearts"));
    }

    void theTallyCountsRanksAndBetraysNoOrder()
    {
        Parlour parlour;
        parlour.start("golf", 1);
        QVERIFY(!parlour.shows("Cards not yet seen"));
        parlour.choose("Count the Cards Not Yet Seen");
        QVERIFY(parlour.readable().contains("A ×0, 2 ×2, 3 ×1, 4 ×0, 5 ×0, 6 ×4, 7 ×1, 8 ×4"));
        parlour.type("0");
        QVERIFY(parlour.readable().contains("7 ×1, 8 ×3"));
        QVERIFY(!parlour.game().header().helped);

        const auto pictureFor = [](const Board& board) {
            Parlour other;
            other.preferences.set(ShowTally, true);
            other.window.launcher().start({"golf", {}, {}, {{"board", board.toText()}}});
            return pictureOf(other);
        };
        Board board = Board::deal(DealNumber());
        const QImage picture = pictureFor(board);
        std::ranges::reverse(std::span(board.stock).last(board.stockSize));
        QCOMPARE(pictureFor(board), picture);
    }

    void everyFeltAndBackChangesTheTable()
    {
        Parlour parlour;
        parlour.start("golf", 1);
        for (const GameUi::Look& look : gameUi().looks()) {
            QList<QImage> pictures;
            for (const GameUi::Look::Swatch& swatch : look.swatches) {
                parlour.preferences.set(look.setting, swatch.id);
                QVERIFY2(!pictures.contains(pictureOf(parlour)), qPrintable(swatch.id));
                pictures << pictureOf(parlour);
            }
            QCOMPARE(pictures.size(), 4);
            parlour.preferences.set(look.setting, QString("unknown"));
            QCOMPARE(pictureOf(parlour), pictures.first());
        }
    }

    void aHintAddsNoFigureThatCouldBeAKey()
    {
        Parlour parlour;
        parlour.window.resize(1280, 720); // where the bar names Space for the stock, and not 0
        QCoreApplication::processEvents();
        parlour.start("golf", 1);
        parlour.type("00H");
        parlour.clock.run(0ms);
        const QStringList texts = parlour.stage().texts();
        QVERIFY(texts.contains("1st") && texts.contains("2nd"));
        QCOMPARE(texts.filter(QRegularExpression("^\\d+$")).join(QString()), "1234567");
    }

    void aTipCoversOnlyTheMessage()
    {
        Parlour parlour;
        parlour.preferences.set(settings::ShowTips, true);
        parlour.preferences.set(ShowTally, true);
        parlour.start("golf", 5);
        for (const QString& theme : Theme::ids()) {
            parlour.preferences.set(settings::ThemeId, theme);
            for (const QSize size : {Screen::SmallestSize, Screen::RoomySize, QSize(683, 720)}) {
                screenOf(parlour).resize(size);
                const Target* tip = parlour.stage().targets().find("note");
                QVERIFY(tip && layoutOf(parlour).message.contains(tip->area));
                QCOMPARE(parlour.misfits(), QStringList());
            }
        }
    }

    void cardsAreDealtFaceDownAndFlip()
    {
        Parlour parlour;
        parlour.preferences.set(settings::ReducedMotion, false);
        parlour.start("golf", 1, {{"holes", Round::Holes}});
        const Layout layout = layoutOf(parlour);
        for (int hole = 0; hole < 2; ++hole) {
            QCOMPARE(countFaceDown(parlour), DeckSize - StockSize);
            for (const QRect& card : parlour.stage().pieces())
                QCOMPARE(card, layout.stock);
            parlour.clock.run(2s);
            QCOMPARE(countFaceDown(parlour), 0);

            parlour.type("0");
            QCOMPARE(countFaceDown(parlour), 1);
            parlour.clock.run(1s);
            QCOMPARE(parlour.stage().pieces()[golfState(parlour).seen.top.toText()], layout.pile);
            playGolfPerfectly(parlour);
            parlour.clock.run(10s);
            parlour.click("next");
        }
    }

    void aResultWaitsForItsMoveAndThenCountsUp()
    {
        Parlour parlour;
        parlour.start("golf", 1);
        const QString keys = test::bestKeys(1);
        parlour.type(keys.chopped(1));
        parlour.preferences.set(settings::ReducedMotion, false);
        parlour.type(keys.back());
        QVERIFY(!parlour.shows("You won!"));
        for (int frames = 0; frames < 500 && !parlour.shows("You won!"); ++frames)
            parlour.clock.run(16ms);
        QVERIFY(parlour.shows("0 cards to spare"));
        parlour.clock.run(10s);
        QVERIFY(parlour.shows("3 cards to spare"));
        QVERIFY(parlour.clock.isIdle());
    }

    void aResultHasTheSameWordsEverywhere()
    {
        Parlour parlour;
        parlour.start("golf", 1);
        QCOMPARE(gameUi().standing(parlour.game()), "35 cards left");
        parlour.type("00515" + QString(15, '0') + "Y");
        QVERIFY(parlour.shows("32 cards left"));
        QCOMPARE(gameUi().scoreText("wrap", 32), "32 cards left");
        QCOMPARE(gameUi().scoreText("wrap", -1), "1 card to spare");
        QCOMPARE(gameUi().scoreText("wrap-round", -17), "26 under par");
    }

    void theRulePagesShowTheRulesInPlay()
    {
        const auto wordsFor = [](Record header) {
            header.deal = DealNumber();
            const Parlour parlour;
            QGraphicsScene scene;
            Stage stage(scene, screenOf(parlour).animator());
            stage.begin(Theme::named({}), Stage::Motion::Snap);
            QStringList words;
            for (const GameUi::RulePage& page : gameUi().rulePages(header)) {
                page.picture(stage, {0, 0, 360, 110});
                words << page.title;
            }
            stage.end();
            return words + stage.texts();
        };
        QCOMPARE(wordsFor({"golf", "wrap"}).count("Fits"), 3);
        QCOMPARE(wordsFor({"golf", "queens-on-kings"}).count("Fits"), 2);
        QCOMPARE(wordsFor({"golf", "strict"}).count("Fits"), 1);
        QVERIFY(!wordsFor({"golf", "wrap"}).contains("A round"));
        QVERIFY(wordsFor({"golf", "wrap", {}, {{"holes", Round::Holes}}}).contains("A round"));
    }
};

QTEST_MAIN(GolfTableTest)
#include "golf_table_test.moc"
