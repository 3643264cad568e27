// SPDX-License-Identifier: MIT
#include "tests/support/dominoes_variants.h"
#include "views/dominoes/layout.h"
#include "views/dominoes/line/line_view.h"
#include "views/shell/chrome.h"
#include "views/shell/screen.h"
#include "views/style/shapes.h"

#include <QTest>

using namespace parlour;
using namespace parlour::dominoes;

namespace {

const QRect SmallestTable({}, Screen::SmallestSize - QSize(0, 2 * chrome::BarHeight));

int numberNear(const LineView& view, int index, QPoint point)
{
    const QPoint apart = point - middleOf(view.tileArea(index));
    const QSize size = view.tileArea(index).size();
    return view.numbersOn(
        index)[(size.width() > size.height() ? apart.x() : apart.y()) > 0 ? 1 : 0];
}

/// What is wrong with the line as it lies, or nothing.
QString faultIn(const LineView& view, const std::vector<Event>& laid, const QRect& area,
                bool hasSpinner = false)
{
    const Line& line = laid.back().line;
    const std::span<const End> ends = line.isEmpty() ? std::span(Ends).first(2) : line.openEnds();
    std::vector<QRect> all;
    for (const End end : ends)
        all.push_back(view.markerArea(end));
    const int spinner = int(
        std::ranges::find_if(laid, [](const Event& event) { return event.move.tile.isDouble(); }) -
        laid.begin());
    PerEnd<int> tips = {0, 0, spinner, spinner};
    for (int index = 0; index < int(laid.size()); ++index) {
        const QRect tile = view.tileArea(index);
        all.push_back(tile);
        if (index == 0)
            continue;
        const int neighbour = std::exchange(tips[int(laid[index].move.end)], index);
        const QRect joint = tile & view.tileArea(neighbour);
        // Above or below a spinner a double may turn the corner, and then lies along one and a
        // half.
        const auto turnsCorner = [&](int one) {
            return hasSpinner && laid[one].move.tile.isDouble();
        };
        if ((turnsCorner(index) || turnsCorner(neighbour)) &&
            joint.width() * joint.height() == view.half() * 3 / 2 + 1)
            continue;
        if (!line.isEmpty() && numberNear(view, index, middleOf(joint)) !=
                                   numberNear(view, neighbour, middleOf(joint)))
            return "two halves that touch differ";
        if (joint.width() * joint.height() != view.half() + 1)
            return "a tile does not meet its neighbour along one half";
        if (laid[index].move.tile.isDouble() &&
            (joint.width() == 1) != (tile.height() > tile.width()))
            return "a double is not crosswise";
    }
    for (const End end : ends) {
        if (!view.markerArea(end).intersects(view.tileArea(tips[int(end)])))
            return "a letter is not beside its end";
    }
    for (std::size_t one = 0; one < all.size(); ++one) {
        if (!area.contains(all[one]))
            return "something left the view";
        for (std::size_t other = 0; other < one; ++other) {
            if (grown(all[one], -1).intersects(all[other]))
                return "two things overlap";
        }
    }
    // Fourteen is the smallest half that still has three-pixel pips with a gap all round.
    return view.half() < 14 ? "the tiles are too small to read" : "";
}

} // namespace

class DominoesLineTest : public QObject
{
    Q_OBJECT

private slots:
    void randomSteeringNeverSpoilsTheLine()
    {
        Random random(11);
        const std::vector<Variant> variants = dominoes::test::everyVariant();
        for (int deal = 1; deal <= 800; ++deal) {
            const QSize extra =
                deal % 2 == 0 ? QSize() : QSize(random.below(300), random.below(130));
            const Variant& variant = variants[deal / 2 % variants.size()];
            const QRect area =
                Layout({{}, SmallestTable.size() + extra.expandedTo({0, 0})}, variant, 7).line;
            State state = dominoes::test::dealtState(variant, deal);
            std::vector<Event> laid;
            LineView view;
            while (!state.isOver()) {
                Move move = state.legalMoves().front();
                if (move.kind == Move::Kind::Play) {
                    move = random.pick(state.line.playsFrom(state.hands[state.turn]));
                    move.direction = Direction(random.below(8) % 5);
                }
                state = state.after(move);
                if (!move.laysTile())
                    continue;
                laid.push_back({0, move, state.line});
                view.update(laid, area, variant);
                const QString fault = faultIn(view, laid, area, variant.rules == RuleSet::Fives);
                QVERIFY2(fault.isEmpty(), qPrintable(QString("deal %1: %2").arg(deal).arg(fault)));
            }
        }
    }

    /// More than any hand reaches, and with the doubles anywhere.
    void allTwentyEightTilesStayReadable()
    {
        Random random(12);
        const QRect area = Layout(SmallestTable, {MostSeats}, 7).line;
        for (int trial = 0; trial < 200; ++trial) {
            std::vector<int> before(21);
            std::iota(before.begin(), before.end(), 0);
            random.shuffle(before);
            std::vector<Event> laid = {{0, Move::lead({6, 6}), {}}};
            for (const int number : before) {
                const End end = trial % 4 == 0 ? End::A : End(random.below(2));
                laid.push_back({0, Move::play({1, 2}, end), {}});
                if (number < 6)
                    laid.push_back({0, Move::play({1, 1}, end), {}});
            }
            QCOMPARE(laid.size(), TileCount);
            LineView view;
            view.update(laid, area, {MostSeats});
            QCOMPARE(faultIn(view, laid, area), "");
        }
    }
};

QTEST_GUILESS_MAIN(DominoesLineTest)
#include "dominoes_line_test.moc"
