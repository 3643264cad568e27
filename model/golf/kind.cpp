// SPDX-License-Identifier: MIT
#include "model/golf/board_text.h"
#include "model/golf/game.h"
#include "model/golf/players/solver.h"

namespace parlour::golf {
namespace {

Board boardOf(const Record& setup)
{
    const QJsonValue board = setup.details["board"];
    if (!field::isGiven(board) && !setup.deal)
        throw BadRecord{GolfGame::tr("the record needs “deal” or “board”")};
    if (!field::isGiven(board))
        return Board::deal(*setup.deal);
    const QString text =
        board.isArray() ? field::texts(board, "board").join(u'\n') : field::text(board, "board");
    try {
        return readBoard(text);
    } catch (const BadRecord& fault) {
        throw fault.at(GolfGame::tr("board"));
    }
}

class Kind : public GameKind
{
    QString id() const override { return "golf"; }
    QStringList ruleSets() const override { return ruleSetNames(); }
    QStringList players() const override { return {"greedy", "random", "caddie"}; }
    bool isLowScoreBest() const override { return true; }
    bool isFairToRepeat() const override { return true; }
    bool hasSolver() const override { return true; }

    QStringList categories() const override
    {
        QStringList all = ruleSets();
        for (const RuleSet rules : RuleSets)
            all.append(roundCategory(rules));
        return all;
    }

    std::optional<QJsonObject> readBoard(const QString& text) const override
    {
        if (!looksLikeBoard(text))
            return std::nullopt;
        return QJsonObject{{"board", golf::readBoard(text).toText()}};
    }

    QJsonObject solve(const Game& game, Goal goal) const override
    {
        const Solution solution = golf::solve(static_cast<const GolfGame&>(game).state());
        QJsonObject fields = {{"winnable", solution.isWinnable()}};
        if (goal == Goal::BestScore)
            fields["score"] = solution.score;
        if (goal == Goal::BestScore || solution.isWinnable())
            fields["moves"] = toJson(solution.line);
        return fields;
    }

    std::unique_ptr<Game> create(const Record& setup) const override
    {
        const Board board = boardOf(setup);
        Record tidy = setup;
        tidy.details = {};
        if (!setup.deal || Board::deal(*setup.deal) != board) {
            tidy.deal.reset();
            tidy.details["board"] = board.toText();
        }
        if (isRound(setup.details)) {
            if (!tidy.deal)
                throw BadRecord{GolfGame::tr("a round needs “deal”, not “board”")};
            tidy.details["holes"] = Round::Holes;
        }
        if (const QJsonValue player = setup.details["player"]; player.isString())
            tidy.details["player"] = player;
        return std::make_unique<GolfGame>(tidy, board);
    }
};

} // namespace

const GameKind& gameKind()
{
    static const Kind kind;
    return kind;
}

} // namespace parlour::golf
