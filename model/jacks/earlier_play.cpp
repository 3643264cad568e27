// SPDX-License-Identifier: MIT
#include "model/jacks/earlier_play.h"

#include "model/core/line_of_play.h"

namespace parlour::jacks {
namespace {

/// No count is read or written above this, so that playing on cannot overflow one.
constexpr int LargestCount = 1'000'000'000;

int countIn(const QJsonValue& object, const QString& name, int least = 0, int most = LargestCount)
{
    bool isNumber = false;
    const int count = field::text(object[name], name).toInt(&isNumber);
    if (!isNumber || count < least || count > most) {
        throw BadRecord{EarlierPlay::tr("“%1” must be a number from %2 to %3")
                            .arg(name, QString::number(least), QString::number(most))}
            .at(line_of_play::EarlierPlay);
    }
    return count;
}

int capped(int count)
{
    return std::min(count, LargestCount);
}

} // namespace

EarlierPlay EarlierPlay::at(const State& state, int moves)
{
    return {moves,
            state.throws,
            state.turn,
            {state.seats.begin(), state.seats.begin() + state.seatCount}};
}

std::optional<EarlierPlay> EarlierPlay::of(const Record& record, const Setup& setup)
{
    const QJsonValue json = record.details[line_of_play::EarlierPlay];
    if (!field::isGiven(json) || (record.moves.isEmpty() && record.undone.isEmpty()))
        return std::nullopt;
    if (setup.category.rules == RuleSet::Fancies)
        throw BadRecord{tr("a run of Fancies always begins at its first throw")}.at(
            line_of_play::EarlierPlay);
    const int seats = int(setup.names.size());
    EarlierPlay earlier{countIn(json, "moves", 1), countIn(json, "throws", 1),
                        countIn(json, "turn", 0, seats - 1)};
    for (int seat = 0; seat < seats; ++seat) {
        const QJsonValue player = json["players"][seat];
        earlier.players.append({.level = countIn(player, "level", 1, TopLevel),
                                .cleared = countIn(player, "cleared", 0, TopLevel - 1),
                                .misses = countIn(player, "misses"),
                                .score = countIn(player, "score"),
                                .streak = countIn(player, "streak"),
                                .paid = countIn(player, "paid", 0, JackCount)});
    }
    return earlier;
}

Record EarlierPlay::appliedTo(Record record) const
{
    QJsonArray list;
    for (const Progress& player : players) {
        list.append(QJsonObject{{"level", player.level},
                                {"cleared", player.cleared},
                                {"misses", capped(player.misses)},
                                {"score", capped(player.score)},
                                {"streak", capped(player.streak)},
                                {"paid", player.paid}});
    }
    record.details[line_of_play::EarlierPlay] = QJsonObject{
        {"moves", capped(moves)}, {"throws", capped(throws)}, {"turn", turn}, {"players", list}};
    record.version = 2; // release 1.0.0 would play the moves from level one
    return record;
}

State EarlierPlay::appliedTo(State start) const
{
    std::ranges::copy(players, start.seats.begin());
    start.throws = throws;
    start.turn = start.floorSeat = turn;
    start.need = start.level();
    start.gone.set(); // where the last throw lay is not kept
    return start;
}

} // namespace parlour::jacks
