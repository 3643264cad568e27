// SPDX-License-Identifier: MIT
#include "app/catalog/load.h"
#include "model/core/review.h"
#include "model/golf/board_text.h"
#include "model/golf/game.h"
#include "model/golf/players/caddie.h"
#include "model/golf/players/players.h"
#include "model/golf/players/solver.h"
#include "tests/formats/samples.h"

#include <QFile>
#include <QTest>

using namespace parlour;
using namespace parlour::golf;
using namespace parlour::test;

namespace {

/// A position as PySolFC prints it or, with a colon before each column, black-hole-solver.
QString printed(const State& state, const QString& columnMark = {})
{
    const auto lineOf = [](const QString& label, std::span<const Card> cards) {
        QStringList words = {label};
        for (const Card card : cards)
            words.append(card.toText());
        return words.join(u' ').trimmed() + u'\n';
    };
    const Observation& seen = state.seen;
    QString text;
    if (seen.stockLeft > 0)
        text = lineOf("Talon:", std::span(state.stock).last(seen.stockLeft));
    text += lineOf("Foundations:", {&seen.top, 1});
    for (int column = 0; column < ColumnCount; ++column)
        text += lineOf(columnMark, std::span(seen.columns[column]).first(seen.heights[column]));
    return text;
}

std::vector<State> statesOfBestPlay(DealNumber deal, RuleSet rules)
{
    std::vector<State> states = {State::from(Board::deal(deal), rules)};
    for (const Move& move : solve(states.front()).line)
        states.push_back(states.back().after(move));
    return states;
}

QString reasonFor(const QString& text)
{
    try {
        return "opens as " + readBoard(text).toText();
    } catch (const BadRecord& fault) {
        return fault.reason;
    }
}

} // namespace

/// Golf boards that lack the cards already played.
class BoardTest : public QObject
{
    Q_OBJECT

private slots:
    void everyPositionReadsAsItself()
    {
        Random random(1);
        for (int count = 0; count < 12; ++count) {
            int turns = 0;
            for (const State& state : statesOfBestPlay(unbiasedDeal(random), RuleSet::Wrap)) {
                const QString text = printed(state);
                const QString marked = printed(state, ":");
                const Board board = readBoard(text);
                QCOMPARE(printed(State::from(board)), text);
                QCOMPARE(State::from(board).seen.unseen, state.seen.unseen);
                QCOMPARE(board.cardsGone(), turns++);
                for (const QString& form : QStringList{
                         board.toText(), marked.trimmed(), edited(text, "\n", "\r\n"),
                         "[START BOARD]\n" + marked + "[END BOARD]\n\n", "Try this: " + text,
                         "Hello,\n\n" + text + "\n\nGood luck!", "```\n" + text + "```",
                         "Al wrote:\n> " + edited(text, "\n", "\n> ") + "Bye\n",
                         edited(marked, "\n", "\n\n")})
                    QCOMPARE(reasonFor(form), "opens as " + board.toText());
            }
        }
    }

    void itIsSolvedAndAdvisedAsThePositionThatItCameFrom()
    {
        Random random(2);
        for (const RuleSet rules : RuleSets) {
            const std::vector<State> states = statesOfBestPlay(unbiasedDeal(random), rules);
            for (std::size_t index = 0; index + 1 < states.size(); index += 4) {
                const State& played = states[index];
                const State opened = State::from(readBoard(printed(played)), rules);
                QCOMPARE(opened.legalMoves(), played.legalMoves());
                QCOMPARE(solve(opened).score, solve(played).score);
                QCOMPARE(solve(opened).line, solve(played).line);
                QCOMPARE(greedyMove(opened.seen), greedyMove(played.seen));
                QCOMPARE(advise(opened.seen).run(), advise(played.seen).run());
                QCOMPARE(advise(opened.seen).chance, advise(played.seen).chance);
            }
        }
    }

    void hintsPlayItOutAndItCanBeReviewed()
    {
        const std::unique_ptr<Game> game = load::fromBytes(LateGame.toUtf8());
        const auto& golf = game->as<GolfGame>();
        while (!game->isOver())
            QVERIFY(!game->playText(caddieMove(golf.state().seen).toText()));
        const Analyst& analyst = *gameKind().analyst();
        const Review review = Review::whole(analyst, golf, analyst.passages(golf).constFirst(), 0);
        QVERIFY(!review.assessments.isEmpty());
        QCOMPARE(review.faults(), QList<int>());
        QCOMPARE(review.hindsight->finalChance, golf.state().isWon() ? 1.0 : 0.0);
    }

    void onlyABoardInMidGameNeedsVersionTwo()
    {
        const auto versionOf = [](const QString& text) {
            return load::fromBytes(text.toUtf8())->record().toJson()["version"].toInt();
        };
        QCOMPARE(versionOf(LateGame), 2);
        QCOMPARE(versionOf(DealOne), 1);
        for (const QString& text : {GolfText, DominoesText, JacksText})
            QCOMPARE(versionOf(edited(text, "\"version\": 1", "\"version\": 2")), 1);
    }

    void theVersionTwoFixtureOpensAndIsSavedAsItWas()
    {
        QFile file(PARLOUR_FIXTURES "/v2/golf-mid-game.parlour");
        load::openForReading(file);
        const QByteArray bytes = file.readAll();
        const std::unique_ptr<Game> game = load::fromBytes(bytes);
        QCOMPARE(game->as<GolfGame>().state().seen.cardsLeft(), 3);
        QCOMPARE(game->record().toFile(), bytes);
    }

    void noDealOpensWithItsEndCutOff()
    {
        for (qsizetype size = DealOne.indexOf("Foundations"); size < DealOne.size() - 1; ++size) {
            const QString reason = reasonFor(DealOne.left(size) + QString(ColumnCount, u'\n'));
            QVERIFY2(!reason.startsWith("opens"), qPrintable(reason));
        }
    }

    void aBoardThatIsAListMayBeWrapped()
    {
        const QString list = edited(DealOne.trimmed(), "\n", "\", \"");
        const QString record =
            edited("{'format': 'pixel-parlour', 'version': 1, 'game': 'golf', 'board': ['%1']}",
                   "'", "\"")
                .arg(list);
        QCOMPARE(load::fromBytes(edited(record, " ", "\n").toUtf8())->record(),
                 load::fromBytes(record.toUtf8())->record());
    }

    void whatMightBeMisreadIsRefused_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("reason");
        const QString six = edited(DealOne, "7C QC JS QH 4S\n", "");
        const QString cut = "the board is cut short: it has 6 of its seven columns. An empty "
                            "column is a blank line or a lone colon";
        QTest::newRow("six columns") << six << cut;
        QTest::newRow("six, then words") << six + "Good luck!\n" << cut;
        QTest::newRow("six, in a fence") << "```\n" + six + "```\n\n" << cut;
        QTest::newRow("six, a blank and words")
            << six + "\nGood luck!\n"
            << "the board is cut short: it lacks 4S, 7C, JS, QC, QH";
        QTest::newRow("cut in the last column")
            << DealOne.chopped(4) << "the board is cut short: it lacks 4S";
        QTest::newRow("cut, and given a line break") << DealOne.chopped(7) + "\n"
                                                     << "the board is cut short: it lacks 4S, QH";
        QTest::newRow("six and a blank") << six + "\n"
                                         << "the board is cut short: it lacks 4S, 7C, JS, QC, QH";
        QTest::newRow("initials")
            << "Foundations: 2D\n3D\n8S 2S\n\n4S\n5D\n6D\n7D\n\nJD\n"
            << "it is not clear which blank lines are empty columns; write each empty column as a "
               "lone colon";
        QTest::newRow("an empty column lost") << LateGame.chopped(1) << cut;
        QTest::newRow("eight columns")
            << edited(DealOne, " 4H\n", "\n4H\n") << "line 10: a board has only seven columns";
        QTest::newRow("doubled") << edited(LateGame, "4S", "3D")
                                 << "line 5: 3D is already on line 3";
        QTest::newRow("misspelled label")
            << edited(LateGame, "Talon", "Tallon") << "line 1: “Tallon” is not a card";
        QTest::newRow("no label") << edited(DealOne, "Talon: ", "")
                                  << "line 9: a board has only seven columns";
        QTest::newRow("mistyped talon")
            << edited(LateGame, "6D 7D JS AC 6S 5S", "1S") << "line 1: “1S” is not a card";
        QTest::newRow("mistyped column")
            << edited(LateGame, "5D", "5X") << "line 7: “5X” is not a card";
        QTest::newRow("words among the columns")
            << edited(DealOne, "9H KC", "and\n9H KC") << "line 5: “and” is not a card";
        QTest::newRow("a column after words") << LateGame + "And:\nKH QH\n"
                                              << "line 11: these cards stand apart from the board";
        QTest::newRow("double spacing")
            << edited(LateGame, "\n", "\n\n")
            << "it is not clear which blank lines are empty columns; write each empty column as a "
               "lone colon";
        QTest::newRow("two boards")
            << LateGame + "Or:\n" + DealOne << "line 11: there is more after the first board";
    }

    void whatMightBeMisreadIsRefused()
    {
        QFETCH(QString, text);
        QFETCH(QString, reason);
        QCOMPARE(reasonFor(text), reason);
    }
};

QTEST_GUILESS_MAIN(BoardTest)
#include "board_test.moc"
