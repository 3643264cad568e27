// SPDX-License-Identifier: MIT
#include "tests/support/dominoes_variants.h"
#include "tests/support/manual_clock.h"
#include "views/dominoes/line/line_painter.h"
#include "views/dominoes/rules/illustrations.h"
#include "views/dominoes/rules/rule_pages.h"
#include "views/dominoes/tile_art.h"
#include "views/style/shapes.h"

#include <QGraphicsScene>
#include <QTest>

using namespace parlour;
using namespace parlour::dominoes;
using namespace std::chrono_literals;

namespace {

constexpr QRect Felt({}, LineView::SmallestArea);

struct Pips {
    int count = 0;
    int pixels = 0;
};

/// Those on the upper half of an upright tile that stand clear of its edges and of each other.
Pips pipsOn(const Theme& theme, int number, int half, Shade shade = Shade::Bright)
{
    const QImage tile = tileFace(theme, number, 0, half, Qt::Vertical, shade).toImage();
    const auto isInk = [&](int x, int y) { return tile.pixelColor(x, y) == theme[Ink::Pip]; };
    Pips pips;
    for (int y = 2; y < half - 1; ++y) {
        for (int x = 2; x < half - 1; ++x) {
            const bool goesOn = isInk(x - 1, y) || isInk(x, y - 1) || isInk(x + 1, y - 1);
            pips.pixels += isInk(x, y);
            pips.count += isInk(x, y) && !goesOn;
        }
    }
    return pips;
}

/// A stage with nothing but a line on it.
struct Bench {
    Bench() { animator.setEnabled(true); }

    void lay(const QString& move)
    {
        line.lay(*Move::fromText(move));
        events.push_back({0, *Move::fromText(move), line});
        view.update(events, Felt, {});
    }
    void compose(const Drawing& drawing, const QRect& area,
                 Stage::Motion motion = Stage::Motion::Snap)
    {
        stage.begin(Theme::named({}, "dominoes"), motion);
        drawing(stage, area);
        stage.end();
    }
    void show(const LineLook& look, Stage::Motion motion = Stage::Motion::Snap)
    {
        compose([&](Stage&, const QRect&) { composeLine(stage, view, look); }, Felt, motion);
    }

    parlour::test::ManualClock clock;
    Animator animator{clock};
    QGraphicsScene scene;
    Stage stage{scene, animator};
    Line line;
    std::vector<Event> events;
    LineView view;
};

LineMark markOn(Tile tile)
{
    return {tile, Ink::Side1, QPixmap(7, 7), "Alf"};
}

QString rulesOf(const Variant& variant)
{
    QString text;
    for (const auto& page : rulePagesFor(dominoes::test::recordFor(variant, 1, {Player::Random})))
        text += page.text;
    return text;
}

} // namespace

class DominoesArtTest : public QObject
{
    Q_OBJECT

private slots:
    void pipsCanBeCountedAndNeverGrowCruder()
    {
        for (const QString& id : Theme::ids()) {
            const Theme& theme = Theme::named(id, "dominoes");
            for (int half = 8; half <= 40; ++half) {
                for (int number = 0; number <= 6; ++number) {
                    QCOMPARE(pipsOn(theme, number, half).count, number);
                    QCOMPARE(pipsOn(theme, number, half, Shade::Dimmed).count, number);
                }
                QCOMPARE_GE(pipsOn(theme, 1, half + 1).pixels, pipsOn(theme, 1, half).pixels);
            }
            QCOMPARE(pipsOn(theme, 1, 23).pixels, 4 * 4 - 4); // round, in every theme
        }
    }

    void theLineGlidesAsAWhole()
    {
        Bench bench;
        for (const char* move : {"0-1", "1-2 B", "2-3 B"})
            bench.lay(move);
        const LineLook look{.marks = {markOn({0, 1})}};
        bench.show(look);
        const QMap<QString, QRect> before = bench.stage.pieces();
        bench.lay("3-4 B");
        bench.show(look, Stage::Motion::Travel);
        QSet<int> shifts;
        while (bench.stage.isLanding()) {
            bench.clock.run(20ms);
            const auto shiftOf = [&](const QString& id) {
                return bench.stage.pieces()[id].topLeft() - before[id].topLeft();
            };
            for (const char* id : {"1-2", "mark 0-1", "tag 0-1", "letter A"})
                QCOMPARE(shiftOf(id), shiftOf("0-1"));
            shifts << shiftOf("0-1").x();
        }
        QCOMPARE_GT(shifts.size(), 3);
    }

    void labelsHideNoTile()
    {
        Bench bench;
        LineLook look;
        for (const char* move : {"6-6", "6-5 A", "6-4 B", "5-5 A", "4-3 B", "5-0 A", "3-3 B",
                                 "0-1 A", "3-2 B", "1-1 A", "2-0 B", "1-4 A", "0-0 B", "4-4 A"}) {
            bench.lay(move);
            look.marks << markOn(bench.events.back().move.tile);
            look.marks = look.marks.last(std::min<qsizetype>(3, look.marks.size()));
            look.ghosts.clear();
            for (const End end : bench.line.openEnds()) {
                const int number = bench.line.numberAt(end);
                look.ghosts.append(
                    {bench.view.spots({number, (number + 1) % 7}, end).front(), "+10", "6 + 4"});
            }
            bench.show(look);
            QCOMPARE(bench.stage.texts().count("+10"), 2);
            QList<QRect> labels;
            for (const LineMark& mark : look.marks)
                labels << bench.stage.pieces().value("tag " + mark.tile.toText());
            labels << bench.stage.pieces().value("letter A")
                   << bench.stage.pieces().value("letter B");
            for (const QRect& label : labels) {
                QVERIFY2(Felt.contains(label), move);
                for (const LineView::Shown& tile : bench.view.tiles())
                    QVERIFY2(!label.intersects(tile.area), move);
                for (const LineGhost& ghost : look.ghosts)
                    QVERIFY2(!label.intersects(ghost.spot.area), move);
            }
        }
    }

    void aScreenReaderIsToldWhoLaidAMarkedTile()
    {
        Bench bench;
        for (const char* move : {"6-6", "6-5 A"})
            bench.lay(move);
        bench.show({.marks = {markOn({5, 6})}});
        QStringList details;
        for (const Element& element : bench.stage.outline())
            details << element.detail;
        details.sort();
        QCOMPARE(details, QStringList({"In the line, the opening tile",
                                       "In the line, towards end A, laid by Alf"}));
    }

    void rulePagesTellOnlyTheRulesInPlay()
    {
        for (const Variant& variant : dominoes::test::everyVariant()) {
            const QString text = rulesOf(variant);
            QCOMPARE(text.contains("boneyard"), variant.hasDrawing());
            QCOMPARE(text.contains("spinner"), variant.hasSpinner());
            QCOMPARE(text.contains("Partners"), variant.partners);
            QCOMPARE(text.contains("You may also pass"), variant.hasFreePass());
            QVERIFY(text.contains(QString("dealt %1 tile").arg(variant.handSize())));
            QVERIFY(!text.contains("match."));
        }
        QVERIFY(rulesOf({.rules = RuleSet::Block, .target = 150}).contains("150 points"));
    }

    void picturesStayInTheirAreas()
    {
        Bench bench;
        const auto fits = [&](const Drawing& drawing, QSize size) {
            const QRect area({20, 30}, size);
            bench.compose(drawing, area);
            // An item claims one pixel more all round than it paints.
            return bench.scene.itemsBoundingRect() == grown(area, 1) &&
                   bench.stage.pieces().isEmpty();
        };
        for (const QSize size : {QSize(120, 70), QSize(200, 70), QSize(200, 130)})
            QVERIFY(fits(illustrations::poster, size));
        for (const Variant& variant : dominoes::test::everyVariant(61)) {
            const Record record = dominoes::test::recordFor(variant, 1, {Player::Human});
            for (const GameUi::RulePage& page : rulePagesFor(record)) {
                QVERIFY2(fits(page.picture, {360, 110}), qPrintable(page.title));
                QVERIFY2(fits(page.picture, {508, 200}), qPrintable(page.title));
            }
        }
    }

    void theExampleOfFivesIsScoredByTheRules()
    {
        Bench bench;
        bench.compose(illustrations::scoringEnds({.rules = RuleSet::Fives}), {0, 0, 508, 200});
        QCOMPARE(bench.stage.texts(), QStringList({"Scores 15", "12 + 3", "Scores 10", "6 + 4"}));
    }
};

QTEST_MAIN(DominoesArtTest)
#include "dominoes_art_test.moc"
