// SPDX-License-Identifier: MIT
#include "model/golf/courses/course.h"
#include "model/golf/game.h"
#include "model/golf/players/caddie.h"
#include "model/golf/players/solver.h"

#include <cmath>

namespace parlour::golf {
namespace {

QJsonArray toJson(const Line& line)
{
    QJsonArray texts;
    for (const Move& move : line)
        texts.append(move.toText());
    return texts;
}

QJsonObject toJson(const Course& course)
{
    QJsonArray holes;
    for (const Course::Hole& hole : course.holes) {
        QJsonArray columns;
        std::ranges::copy(hole.shape.heights, std::back_inserter(columns));
        holes.append(QJsonObject{{"name", hole.name},
                                 {"columns", columns},
                                 {"stock", hole.shape.stockSize},
                                 {"rules", nameOf(hole.rules)},
                                 {"par", hole.par}});
    }
    QJsonObject fields = {
        {"course", course.id}, {"name", course.name}, {"par", course.par()}, {"holes", holes}};
    for (const Course::Medal medal : Course::Medals)
        fields[idOf(medal)] = course.totalFor(medal);
    return fields;
}

class Tool : public GameTool, public SolverTool
{
public:
    Tool() : GameTool("golf", {idOf(Player::Greedy), idOf(Player::Random), idOf(Player::Caddie)}) {}

    QJsonObject hint(const Game& game, const QString& player) const override
    {
        const auto& golf = game.as<GolfGame>();
        const Player adviser = playerWithId(player).value_or(Player::Caddie);
        if (golf.state().isHoleOver() || adviser != Player::Caddie)
            return {{"move", golf.thoughtOf(adviser)({}).toText()}};
        const Advice advice = advise(golf.state().seen, aimIn(golf.state()));
        return {{"move", advice.move().toText()},
                {"run", toJson(advice.run())},
                {"chance", std::round(advice.chance * 100) / 100}};
    }

    QString remarkOn(const Game& game) const override
    {
        const int gone = game.as<GolfGame>().setup().board.cardsGone();
        if (gone == 0)
            return {};
        return GolfGame::tr("This board is in mid-game, with %n card(s) gone.", nullptr, gone);
    }

    QList<QJsonObject> courses() const override
    {
        QList<QJsonObject> all;
        for (const Course& course : Course::all())
            all.append(toJson(course));
        return all;
    }

    QJsonObject solve(const Game& game, Goal goal) const override
    {
        const Solution solution = golf::solve(game.as<GolfGame>().state());
        QJsonObject fields = {{"winnable", solution.isWinnable()}};
        if (goal == Goal::BestScore)
            fields["score"] = solution.score;
        if (goal == Goal::BestScore || solution.isWinnable())
            fields["moves"] = toJson(solution.line);
        return fields;
    }

private:
    QJsonObject resultFields(const Game& game) const override
    {
        const State& state = game.as<GolfGame>().state();
        QJsonObject fields = {{"won", state.isWon()},
                              {"left", state.seen.cardsLeft()},
                              {"stock", state.seen.stockLeft},
                              {"score", state.score()},
                              {"legal", QJsonArray::fromStringList(game.legalMoves())}};
        if (state.round) {
            QJsonArray scores;
            std::ranges::copy(state.scores(), std::back_inserter(scores));
            fields["hole"] = state.round->hole + 1;
            fields["scores"] = scores;
            fields["total"] = state.total();
            fields["par"] = state.par();
        }
        if (state.course()) {
            const std::optional<Course::Medal> medal = medalOf(state);
            fields["course"] = state.course()->id;
            fields["medal"] = medal ? QJsonValue(idOf(*medal)) : QJsonValue();
        }
        return fields;
    }
};

} // namespace

const GameTool& gameTool()
{
    static const Tool tool;
    return tool;
}

} // namespace parlour::golf
