// SPDX-License-Identifier: MIT
#include "app/catalog/load.h"
#include "tests/support/dominoes_variants.h"
#include "views/dominoes/line/line_view.h"
#include "views/style/shapes.h"

#include <QTest>

using namespace parlour;
using namespace parlour::dominoes;

namespace {

constexpr QRect SmallestFelt(QPoint(40, 50), LineView::SmallestArea);
constexpr int Hands = 5120;
constexpr int PlainHalf = 12;
/// The smallest at which every pip stands clear, as dominoes_art_test shows.
constexpr int ReadableHalf = 8;

int numberNear(const LineView::Shown& tile, QPoint point)
{
    const QPoint apart = point - middleOf(tile.area);
    return tile.numbers[(tile.area.width() > tile.area.height() ? apart.x() : apart.y()) > 0];
}

/// Lays tiles in the smallest window, and keeps the first thing that it finds wrong.
class Inspector
{
public:
    explicit Inspector(const Variant& variant)
        : m_variant(variant),
          m_line(variant.hasSpinner() ? Line::Shape::WithSpinner : Line::Shape::TwoEnds)
    {
    }

    const LineView& view() const { return m_view; }
    const Line& line() const { return m_line; }
    const std::vector<Event>& events() const { return m_events; }
    QString fault() const { return m_fault; }

    void lay(const Move& move)
    {
        const std::vector<Placement> before = m_view.layout().placements();
        const int pitchBefore = m_view.pitch();
        const Placement promised = before.empty() ? Placement() : m_view.spotFor(move).placement;
        if (move.tile.isDouble() && !std::exchange(m_hasDouble, true))
            m_tips[int(End::C)] = m_tips[int(End::D)] = before.size();
        m_neighbours.push_back(std::exchange(m_tips[int(move.end)], before.size()));
        m_line.lay(move);
        m_events.push_back({0, move, m_line});
        m_view.update(m_events, SmallestFelt, m_variant);
        m_tiles = m_view.tiles();

        const std::vector<Placement>& now = m_view.layout().placements();
        require(std::equal(before.begin(), before.end(), now.begin()), "a laid tile moved");
        require(before.empty() || promised == now.back(), "a tile is not where its ghost was");
        checkPicture();
        const std::size_t first = m_view.pitch() == pitchBefore ? before.size() : 1;
        for (std::size_t index = std::max<std::size_t>(first, 1); index < now.size(); ++index)
            checkTile(index);
        for (const End end : m_line.openEnds())
            checkEnd(end);
    }

private:
    void require(bool holds, const char* otherwise)
    {
        if (!holds && m_fault.isEmpty())
            m_fault = QString("tile %1: %2").arg(m_events.size()).arg(otherwise);
    }

    /// The picture is the layout, enlarged and shifted as a whole.
    void checkPicture()
    {
        const std::vector<Placement>& placements = m_view.layout().placements();
        const auto shiftOf = [&](std::size_t index) {
            return QRectF(m_tiles[index].area).center() -
                   QRectF(placements[index].cells()).center() * m_view.pitch() / Square;
        };
        for (std::size_t index = 0; index < m_tiles.size(); ++index) {
            const QPointF error = shiftOf(index) - shiftOf(0);
            require(std::abs(error.x()) <= 1 && std::abs(error.y()) <= 1, "a tile is out of place");
            require(SmallestFelt.contains(m_tiles[index].area), "a tile is out of sight");
        }
    }

    void checkTile(std::size_t index)
    {
        const LineView::Shown& tile = m_tiles[index];
        const LineView::Shown& neighbour = m_tiles[m_neighbours[index]];
        const QRect joint = grown(tile.area, 2) & grown(neighbour.area, 2);
        require(std::max(joint.width(), joint.height()) > m_view.half(), "a tile is not joined");
        require(numberNear(tile, middleOf(joint)) == numberNear(neighbour, middleOf(joint)),
                "two halves that touch differ");
        require(!tile.move.tile.isDouble() ||
                    (joint.width() < joint.height()) == (tile.area.width() < tile.area.height()),
                "a double is not crosswise");
        // Only neighbours may touch, and then share no more than an outline.
        for (std::size_t other = 0; other < index; ++other) {
            const int reach = other == m_neighbours[index] ? -1 : 1;
            require(!grown(tile.area, reach).intersects(m_tiles[other].area), "two tiles collide");
        }
    }

    void checkEnd(End end)
    {
        const QRect letter = m_view.letterArea(end);
        require(grown(SmallestFelt, 2).contains(letter), "a letter is out of sight");
        for (std::size_t index = 0; index < m_tiles.size(); ++index) {
            const QRect tile = m_tiles[index].area;
            if (index == m_tips[int(end)])
                require(grown(letter, 3).intersects(tile) && !grown(letter, -1).intersects(tile),
                        "a letter is not against its end");
            else
                require(!grown(letter, 1).intersects(tile), "a letter touches another tile");
        }
        for (const End other : m_line.openEnds().first(int(end)))
            require(!letter.intersects(m_view.letterArea(other)), "two letters overlap");
        require(SmallestFelt.contains(m_view.spotFor(Move::play({0, 1}, end)).area),
                "the next tile's place is out of sight");
    }

    Variant m_variant;
    Line m_line;
    LineView m_view;
    std::vector<Event> m_events;
    std::vector<LineView::Shown> m_tiles;
    std::vector<std::size_t> m_neighbours;
    PerEnd<std::size_t> m_tips = {};
    bool m_hasDouble = false;
    QString m_fault;
};

enum class Play : std::uint8_t { Unsteered, Steered, AllAtOneEnd, AllAtBothEnds };

void playHand(Inspector& table, State state, bool steers, Random& random)
{
    while (!state.isHandOver()) {
        Move move = state.legalMoves().front();
        if (move.kind == Move::Kind::Play) {
            move = random.pick(state.line.playsFrom(state.hands[state.turn]));
            if (steers)
                move = random.pick(table.view().spots(move.tile, move.end)).move;
            // A record may ask for any direction, on offer or not.
            if (steers && random.below(4) == 0)
                move.direction = Direction(random.below(4));
        }
        state.apply(move);
        if (move.laysTile())
            table.lay(move);
    }
}

/// Hierholzer's walk, which uses up the whole set in one ring of numbers.
void walkFrom(int number, TileSet& used, std::vector<int>& ring, Random& random)
{
    std::array others = {0, 1, 2, 3, 4, 5, 6};
    random.shuffle(others);
    for (const int other : others) {
        if (!used.contains({number, other})) {
            used.insert({number, other});
            walkFrom(other, used, ring, random);
        }
    }
    ring.push_back(number);
}

/// More than nearly any hand reaches, with the doubles anywhere.
void layWholeSet(Inspector& table, bool usesBothEnds, Random& random)
{
    TileSet used;
    std::vector<int> ring;
    walkFrom(random.below(7), used, ring, random);
    table.lay(Move::lead({ring[0], ring[1]}));
    const bool frontIsA = table.line().numberAt(End::A) == ring[1];
    for (std::size_t front = 1, back = ring.size() - 1; front < back;) {
        const bool isAtBack = usesBothEnds && random.below(2) == 0;
        const std::size_t from = isAtBack ? --back : front++;
        table.lay(Move::play({ring[from], ring[from + 1]}, frontIsA != isAtBack ? End::A : End::B));
    }
}

std::vector<QRect> areasOf(const LineView& view)
{
    std::vector<QRect> areas;
    for (const LineView::Shown& tile : view.tiles())
        areas.push_back(tile.area);
    return areas;
}

Inspector inspected(const DominoesGame& game)
{
    Inspector table(game.state().variant);
    for (const Event& event : game.events()) {
        if (event.move.laysTile())
            table.lay(event.move);
    }
    return table;
}

} // namespace

class DominoesLineTest : public QObject
{
    Q_OBJECT

private slots:
    void theLineStaysSound_data()
    {
        QTest::addColumn<Play>("play");
        QTest::newRow("unsteered") << Play::Unsteered;
        QTest::newRow("steered") << Play::Steered;
        QTest::newRow("all at one end") << Play::AllAtOneEnd;
        QTest::newRow("all at both ends") << Play::AllAtBothEnds;
    }

    void theLineStaysSound()
    {
        QFETCH(Play, play);
        Random random(11);
        const std::vector<Variant> variants = dominoes::test::everyVariant();
        std::array<QMap<int, int>, 2> handsByHalf;
        for (int deal = 1; deal <= Hands; ++deal) {
            const Variant& variant = variants[deal % variants.size()];
            Inspector table(variant);
            if (play == Play::Unsteered || play == Play::Steered)
                playHand(table, dominoes::test::dealtState(variant, deal), play == Play::Steered,
                         random);
            else
                layWholeSet(table, play == Play::AllAtBothEnds, random);
            QVERIFY2(table.fault().isEmpty(),
                     qPrintable(QString("deal %1, %2").arg(deal).arg(table.fault())));
            ++handsByHalf[variant.hasSpinner()][table.view().half()];
        }
        qInfo() << "two ends:" << handsByHalf[0] << "spinner:" << handsByHalf[1];
        QCOMPARE_GE(handsByHalf[0].firstKey(), play == Play::Steered ? ReadableHalf : PlainHalf);
        QCOMPARE_GE(handsByHalf[1].firstKey(), ReadableHalf);
    }

    /// Release 1.0.0 laid this line out anew at its last tile.
    void laidTilesStayInDeal599291302()
    {
        Record record = dominoes::test::recordFor({.seats = 4}, 599291302, {Player::Human});
        record.moves = QString("4-4,pass,1-4 A,0-4 B,1-3 A,0-2 B,0-3 A,0-6 A,2-2 B,1-6 A,0-1 A,"
                               "0-0 A,2-3 B,0-5 A,5-5 A,1-5 A,3-5 B,1-1 A")
                           .split(u',');
        const Inspector table = inspected(*dominoes::test::loaded(record));
        QCOMPARE(std::ssize(table.events()), 17);
        QCOMPARE(table.fault(), "");
    }

    void aLineThatCurlsBackKeepsItsLettersApart()
    {
        Inspector table({});
        table.lay(Move::lead({0, 1}));
        for (const char* move : {"1-2 B", "2-3 B", "3-4 B down", "4-5 B left", "5-6 B left",
                                 "6-0 B left", "0-2 B up", "2-4 B right"})
            table.lay(*Move::fromText(move));
        QCOMPARE(table.view().layout().placements()[6].heading, stepOf(Direction::Left));
        QCOMPARE(table.fault(), "");
    }

    void steeringIsOfferedOnlyWhereItLeavesAWayOn()
    {
        Inspector table({});
        table.lay(Move::lead({0, 1}));
        const auto offered = [&](Tile tile) {
            QStringList moves;
            for (const LineView::Spot& spot : table.view().spots(tile, End::B))
                moves << spot.move.toText();
            return moves;
        };
        QCOMPARE(offered({1, 2}), QStringList({"1-2 B", "1-2 B down", "1-2 B up"}));
        QCOMPARE(offered({1, 1}), QStringList{"1-1 B"});
        for (const char* move : {"1-2 B down", "2-3 B left", "3-4 B left"})
            table.lay(*Move::fromText(move));
        // Upwards it would run into end A, so a record that asks for that is not followed.
        const auto headingOf = [&](const char* move) {
            return directionOf(table.view().spotFor(*Move::fromText(move)).placement.heading);
        };
        QVERIFY(!offered({4, 5}).contains("4-5 B up"));
        QCOMPARE(headingOf("4-5 B up"), Direction::Left);
        QCOMPARE(headingOf("4-5 B down"), Direction::Down);
    }

    void aSavedGameResumesWithTheSameShape()
    {
        Random random(13);
        for (const Variant& variant : dominoes::test::everyVariant()) {
            Inspector table(variant);
            const auto game =
                dominoes::test::loaded(dominoes::test::recordFor(variant, 3, {Player::Random}));
            while (!game->isOver()) {
                Move move = game->automaticMove();
                if (move.kind == Move::Kind::Play)
                    move = random.pick(table.view().spots(move.tile, move.end)).move;
                game->play(move);
                if (move.laysTile())
                    table.lay(move);
            }
            const auto resumed = dominoes::test::loaded(Record::fromJson(game->record().toJson()));
            LineView view;
            view.update(resumed->events(), {0, 0, 900, 400}, variant);
            QVERIFY(view.layout().placements() == table.view().layout().placements());
            view.update(resumed->events(), SmallestFelt, variant);
            QCOMPARE(areasOf(view), areasOf(table.view()));
        }
    }

    void anUndoRestoresThePicture()
    {
        Random random(14);
        Inspector table({});
        layWholeSet(table, true, random);
        const std::vector<Event> early(table.events().begin(), table.events().begin() + 5);
        LineView undone = table.view();
        undone.update(early, SmallestFelt, {});
        LineView fresh;
        fresh.update(early, SmallestFelt, {});
        QCOMPARE(areasOf(undone), areasOf(fresh));
        QCOMPARE_GT(undone.half(), table.view().half());
    }

    /// These are steered into spirals, which that release's records could hold.
    void steeredRecordsOfVersion1StillOpen()
    {
        for (const QString name : {"dominoes-steered", "dominoes-steered-spinner"}) {
            const auto game = load::openFile(PARLOUR_FIXTURES "/v1/" + name + ".parlour").game;
            const Inspector table = inspected(game->as<DominoesGame>());
            QCOMPARE(std::ssize(table.events()), 22);
            QCOMPARE(table.fault(), "");
            QCOMPARE_GE(table.view().half(), ReadableHalf);
        }
    }

    void aLargerWindowNeverShowsSmallerTiles()
    {
        Random random(15);
        for (const Variant& variant : dominoes::test::everyVariant()) {
            Inspector table(variant);
            playHand(table, dominoes::test::dealtState(variant, 5), true, random);
            LineView view = table.view();
            for (QRect area = SmallestFelt; area.width() < 1200;) {
                const int before = view.half();
                area.adjust(0, 0, random.below(20), random.below(10));
                view.update(table.events(), area, variant);
                QCOMPARE_GE(view.half(), before);
                QVERIFY(area.contains(view.bounds()));
            }
            QCOMPARE_GE(view.half(), 28);
        }
    }
};

QTEST_GUILESS_MAIN(DominoesLineTest)
#include "dominoes_line_test.moc"
