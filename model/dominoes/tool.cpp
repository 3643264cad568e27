// SPDX-License-Identifier: MIT
#include "model/dominoes/game.h"
#include "model/dominoes/terms.h"

namespace parlour::dominoes {
namespace {

QJsonArray toJson(std::span<const int> numbers)
{
    QJsonArray list;
    for (const int number : numbers)
        list.append(number);
    return list;
}

class Tool : public GameTool
{
public:
    Tool()
        : GameTool("dominoes", {idOf(Player::Random), idOf(Player::Heaviest), idOf(Player::Club),
                                idOf(Player::Expert)})
    {
    }

    QJsonObject hint(const Game& game, const QString& player) const override
    {
        const auto& dominoes = game.as<DominoesGame>();
        const Player adviser = playerWithId(player).value_or(Player::Expert);
        if (adviser != Player::Expert)
            return {{"move", dominoes.thoughtOf(adviser)({}).toText()}};
        const Advice advice = dominoes.advice()({});
        return {{"move", advice.move.toText()}, {"reason", advice.reason}};
    }

    QJsonObject layout(const Game& game) const override
    {
        return game.as<DominoesGame>().deal().toDetails();
    }

private:
    QJsonObject seatDetails(const Lineup& lineup) const override
    {
        const RuleSet rules = rulesWithId(lineup.rules).value_or(RuleSet::Classic);
        const bool partners = lineup.partners || bookOf(rules).needsPartners;
        QJsonArray seats;
        const QStringList defaults(partners ? MostSeats : 2, players().constFirst());
        for (const QString& name : lineup.players.isEmpty() ? defaults : lineup.players)
            seats.append(QJsonObject{{"player", name}});
        QJsonObject details{{"seats", seats}, {"partners", partners}};
        if (lineup.target)
            details["target"] = *lineup.target;
        if (lineup.house)
            details["house"] = terms::switchesIn(*lineup.house);
        return Setup::fromDetails(details, rules).toDetails();
    }

    QJsonObject resultFields(const Game& game) const override
    {
        const State& now = game.as<DominoesGame>().state();
        QJsonArray pips;
        QJsonArray points;
        for (Seat seat = 0; seat < now.variant.seats; ++seat) {
            pips.append(now.hands[seat].pips());
            points.append(now.pointsOf(seat));
        }
        QJsonObject fields{{"turn", now.isHandOver() ? QJsonValue() : now.turn},
                           {"legal", QJsonArray::fromStringList(game.legalMoves())},
                           {"blocked", now.ending == Ending::Blocked},
                           {"winners", toJson(now.sideWith(now.winner))},
                           {"pips", pips},
                           {"points", points}};
        if (now.variant.hasDrawing())
            fields["boneyard"] = now.tilesToDraw;
        if (now.variant.scoresInPlay())
            fields["total"] = now.line.total();
        if (now.variant.isMatch()) {
            fields["hand"] = now.handNumber;
            fields["scores"] = toJson(std::span(now.scores).first(now.variant.seats));
            fields["matchWinners"] = toJson(now.sideWith(now.matchWinner()));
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

} // namespace parlour::dominoes
