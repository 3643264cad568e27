// SPDX-License-Identifier: MIT
#include "model/dominoes/game.h"

#include "model/dominoes/players.h"

namespace parlour::dominoes {
namespace {

class Kind : public GameKind
{
    QString id() const override { return "dominoes"; }
    QStringList ruleSets() const override { return {"classic", "block"}; } // in RuleSet's order
    QStringList players() const override { return {"random", "heaviest"}; }

    std::unique_ptr<Game> create(const Record& setup) const override
    {
        const Setup seating = Setup::fromDetails(setup.details);
        const Table table{int(seating.seats.size()), seating.partners,
                          RuleSet(ruleSets().indexOf(setup.rules))};
        const bool isSpelledOut = field::isGiven(setup.details["hands"]);
        if (!isSpelledOut && !setup.deal)
            throw BadRecord{DominoesGame::tr("the record needs “deal” or “hands”")};
        const Deal deal = isSpelledOut ? Deal::fromDetails(table, setup.details)
                                       : Deal::numbered(table, *setup.deal);

        Record tidy = setup;
        tidy.details = merged(seating.toDetails(), isSpelledOut ? deal.toDetails() : QJsonObject());
        return std::make_unique<DominoesGame>(tidy, table, seating, deal);
    }

    QJsonObject seat(const QStringList& names, bool partners) const override
    {
        QJsonArray seats;
        const QStringList defaults(partners ? MostSeats : 2, players().constFirst());
        for (const QString& name : names.isEmpty() ? defaults : names)
            seats.append(QJsonObject{{"player", name}});
        return Setup::fromDetails({{"seats", seats}, {"partners", partners}}).toDetails();
    }
};

QJsonArray toJson(std::span<const int> numbers)
{
    QJsonArray list;
    for (const int number : numbers)
        list.append(number);
    return list;
}

} // namespace

DominoesGame::DominoesGame(const Record& setup, const Table& table, Setup seating, Deal deal)
    : TypedGame(setup, State::start(table, deal.hands, setup.deal.value_or(DealNumber()))),
      m_seating(std::move(seating)), m_deal(std::move(deal))
{
}

Event DominoesGame::eventAt(int index) const
{
    const State& next = stateAt(index + 1);
    return {(next.turn + next.table.seats - 1) % next.table.seats, moves()[index], next.line};
}

std::vector<Event> DominoesGame::events() const
{
    std::vector<Event> all;
    all.reserve(position());
    for (int index = 0; index < position(); ++index)
        all.push_back(eventAt(index));
    return all;
}

bool DominoesGame::isHumansTurnAt(int position) const
{
    return position > 0 && m_seating.isHuman(stateAt(position).turn);
}

Thought<Move> DominoesGame::thought() const
{
    if (state().line.isEmpty())
        return decided(Move::lead(state().opening));
    const Player player = m_seating.seats[state().turn].player;
    if (player != Player::Human && player != Player::Random)
        return decided(heaviestMove(state().observation()));
    Random random(setup().deal.value_or(DealNumber()), Random::Stream::Player, position());
    return decided(randomMove(state().observation(), random));
}

Summary DominoesGame::summary() const
{
    const Result result = state().result();
    Summary summary;
    if (isOver())
        summary.outcome = result.winners.empty() ? Summary::Outcome::Drawn : Summary::Outcome::Lost;
    for (Seat seat = 0; seat < state().table.seats; ++seat) {
        const bool won = std::ranges::count(result.winners, seat) > 0;
        summary.players.append({m_seating.nameOf(seat), won, result.points[seat]});
        if (won && m_seating.isHuman(seat)) {
            summary.outcome = Summary::Outcome::Won;
            summary.score = result.points[seat];
        }
    }
    return summary;
}

QJsonObject DominoesGame::resultFields() const
{
    const Result result = state().result();
    const int seats = state().table.seats;
    return {{"turn", isOver() ? QJsonValue() : state().turn},
            {"legal", QJsonArray::fromStringList(legalMoves())},
            {"blocked", result.isBlocked},
            {"winners", toJson(result.winners)},
            {"pips", toJson(std::span(result.pips).first(seats))},
            {"points", toJson(std::span(result.points).first(seats))}};
}

QJsonObject DominoesGame::detailsForHuman() const
{
    Setup seating = m_seating;
    if (seating.humanCount() == 0)
        seating.seats[0].player = Player::Human; // the hand that the viewer has been showing
    return merged(setup().details, seating.toDetails());
}

QString DominoesGame::explain(const Move& move) const
{
    const QString tile = move.tile.toText();
    const bool isClassic = state().table.rules == RuleSet::Classic;
    switch (*state().check(move)) {
    case Fault::NeedsLead:
        return isClassic ? tr("The hand must open with one of the doubles dealt")
                         : tr("The hand must open with %1").arg(state().opening.toText());
    case Fault::NeedsEnd:
        return tr("%1 needs an end, A or B").arg(tile);
    case Fault::NotHeld:
        return tr("%1 is not in the player's hand").arg(tile);
    case Fault::DoesNotFit:
        return tr("%1 does not fit end %2").arg(tile, letterOf(move.end));
    case Fault::MustPlay:
        break;
    }
    return isClassic ? tr("Everyone else has passed, so you must play")
                     : tr("A tile fits, so you must play");
}

void DominoesGame::announce()
{
    emit happened(eventAt(position() - 1));
}

const GameKind& gameKind()
{
    static const Kind kind;
    return kind;
}

} // namespace parlour::dominoes
