// SPDX-License-Identifier: MIT
#include "model/jacks/game.h"

namespace parlour::jacks {
namespace {

class Tool : public GameTool
{
public:
    Tool() : GameTool("jacks", {"par"}) {}

private:
    QJsonObject resultFields(const Game& game) const override
    {
        const auto& jacks = game.as<JacksGame>();
        const State& state = jacks.state();
        const Progress& player = state.player();
        QJsonObject fields = {{"won", game.summary().outcome == Summary::Outcome::Won},
                              {"level", player.level},
                              {"cleared", player.cleared},
                              {"misses", player.misses}};
        if (jacks.setup().hasPoints())
            fields["score"] = player.score;
        if (state.rules == RuleSet::Fancies) {
            fields["lap"] = state.runPlace().lap + 1;
            fields["catches"] = state.catches;
            fields["balls"] = state.ballsLeft();
        }
        if (state.seatCount > 1) {
            fields["turn"] = state.turn;
            fields["scores"] = QJsonArray{state.seats[0].score, state.seats[1].score};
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

} // namespace parlour::jacks
