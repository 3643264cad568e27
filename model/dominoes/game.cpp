// SPDX-License-Identifier: MIT
#include "model/dominoes/game.h"

#include "model/session/help_ledger.h"

using namespace std::chrono_literals;

namespace parlour::dominoes {

DominoesGame::DominoesGame(const Record& record, const Variant& variant, Setup setup, Deal deal)
    : TypedGame(record, State::start(variant, deal, record.deal.value_or(DealNumber()))),
      m_setup(std::move(setup)), m_deal(std::move(deal))
{
}

Event DominoesGame::eventAt(int index) const
{
    const State& before = stateAt(index);
    const State& next = stateAt(index + 1);
    const Move& move = moves()[index];
    const Seat seat = before.line.isEmpty() ? next.leader : before.turn;
    return {seat, move, next.line,
            move.laysTile() ? next.pointsInPlay[seat] - before.pointsInPlay[seat] : 0, next.twist};
}

int DominoesGame::startOfHandAt(int position) const
{
    while (!stateAt(position).line.isEmpty())
        --position;
    return position;
}

std::optional<int> DominoesGame::endOfHandAt(int position) const
{
    while (position < length() && !stateAt(position).isHandOver())
        ++position;
    return stateAt(position).isHandOver() ? std::optional(position) : std::nullopt;
}

std::vector<Event> DominoesGame::events() const
{
    std::vector<Event> all;
    for (int index = startOfHandAt(position()); index < position(); ++index)
        all.push_back(eventAt(index));
    return all;
}

std::vector<PublicState> DominoesGame::scoreSheet() const
{
    std::vector<PublicState> hands;
    std::ranges::copy_if(states().first(position()), std::back_inserter(hands), &State::isHandOver);
    hands.push_back(state());
    return hands;
}

Observation DominoesGame::observationAt(int position) const
{
    const State& then = stateAt(position);
    Observation seen{then, then.hands[then.turn]};
    for (int index = startOfHandAt(position); index < position; ++index)
        seen.past.push_back({stateAt(index), moveAt(index)});
    return seen;
}

std::optional<int> DominoesGame::seatToMoveAt(int position) const
{
    const State& then = stateAt(position);
    if (then.isHandOver())
        return m_setup.firstHuman();
    return then.isOpeningDue() ? std::nullopt : std::optional(then.turn);
}

std::chrono::milliseconds DominoesGame::pauseBeforeMove() const
{
    const State& now = state();
    if (now.isHandOver())
        return 3s;
    // There is a new hand to look at, and then an opening that nobody at the screen chose.
    if (now.line.tiles().size() <= 1)
        return now.line.isEmpty() ? 2s : 1300ms;
    return now.canDraw() && !now.canPlay(now.turn) ? 450ms : Game::pauseBeforeMove();
}

/// Only a move from a hand that was in view shows nothing new, and only while the hand goes on.
bool DominoesGame::revealsAt(int position) const
{
    const Move& move = moveAt(position);
    const bool isOwnChoice = !m_setup.coversHands() && isHumansTurnAt(position) &&
                             (move.laysTile() || move == Move::pass());
    return !isOwnChoice || stateAt(position + 1).isHandOver();
}

QStringList DominoesGame::dealKeys() const
{
    QStringList tiles;
    for (const TileSet hand : m_deal.hands)
        tiles << hand.texts();
    return Game::dealKeys() << tiles.join(u' ');
}

QString DominoesGame::perspective() const
{
    QStringList tiles;
    for (int seat = 0; seat < seatCount(); ++seat) {
        if (isHumanSeat(seat))
            tiles << m_deal.hands[seat].texts();
    }
    // Each of them has then seen more than with the same hands covered.
    if (m_setup.open && m_setup.humanCount() > 1)
        tiles << "open";
    return tiles.join(u' ');
}

Thought<Move> DominoesGame::thoughtOf(Player player) const
{
    const Random random(header().deal.value_or(DealNumber()), Random::Stream::Player, position());
    return [player, seen = observation(), random](const std::stop_token& stop) {
        return moveBy(player, seen, random, stop);
    };
}

Thought<Move> DominoesGame::thought() const
{
    // In a demonstration the humans' seats are played too.
    const Player standIn = state().variant.book().isOriginal ? Player::Random : Player::Club;
    const Seat seat = state().turn;
    return thoughtOf(m_setup.isHuman(seat) ? standIn : m_setup.seats[seat].player);
}

Thought<Advice> DominoesGame::advice() const
{
    return [seen = observation(), setup = m_setup](const std::stop_token& stop) {
        return advise(seen, setup, stop);
    };
}

Record DominoesGame::dealtAgain(int seatsMoved) const
{
    Record record = HelpLedger::takenOver(*this).restarted();
    Setup setup = Setup::fromDetails(record.details);
    std::ranges::rotate(setup.seats, setup.seats.end() - seatsMoved);
    record.details = merged(record.details, setup.toDetails());
    return record;
}

Summary DominoesGame::summary() const
{
    const State& now = state();
    const std::vector<Seat> winners = now.sideWith(now.gameWinner());
    Summary summary{.category = Category::of(now.variant).id()};
    if (isOver())
        summary.outcome = winners.empty() ? Summary::Outcome::Drawn : Summary::Outcome::Lost;
    for (Seat seat = 0; seat < now.variant.seats; ++seat) {
        const bool won = std::ranges::count(winners, seat) > 0;
        summary.players.append({m_setup.storedNameOf(seat), won, now.scores[seat]});
        if (m_setup.isHuman(seat)) {
            summary.outcome = won ? Summary::Outcome::Won : summary.outcome;
            summary.score = std::max(summary.score, now.scores[seat]);
        }
    }
    return summary;
}

Record DominoesGame::headerForHuman() const
{
    Record record = header();
    record.details = merged(record.details, m_setup.withHuman().toDetails());
    return record;
}

QString DominoesGame::explain(const Move& move) const
{
    const QString tile = move.tile.toText();
    const Variant& variant = state().variant;
    switch (*state().check(move)) {
    case Fault::NeedsOpening:
        return variant.book().firstLead == FirstLead::AnyDouble
                   ? tr("The hand must open with one of the doubles dealt")
                   : tr("The hand must open with %1").arg(state().opening->toText());
    case Fault::NeedsLead:
        return tr("The hand must open with a tile, at no end");
    case Fault::NeedsEnd:
        return state().line.isOpen(End::C) ? tr("%1 needs an end, A to D").arg(tile)
                                           : tr("%1 needs an end, A or B").arg(tile);
    case Fault::EndClosed:
        return (variant.hasSpinner() ? tr("End %1 opens once both sides of the spinner are covered")
                : variant.book().hasSpinner ? tr("Without a spinner there is no end %1")
                                            : tr("Only All Fives has an end %1"))
            .arg(letterOf(move.end));
    case Fault::MustDraw:
        return variant.drawing() == DrawRule::One ? tr("You must draw a tile before you pass")
                                                  : tr("You must draw until a tile fits");
    case Fault::NothingToDraw:
        return !variant.hasDrawing()   ? tr("Nobody draws under these rules")
               : variant.reserve() > 0 ? tr("The last two tiles stay in the boneyard")
                                       : tr("The boneyard is empty");
    case Fault::HasDrawn:
        return tr("You may draw only one tile in a turn");
    case Fault::HandIsOver:
        return tr("The hand is over; the next must be dealt");
    case Fault::HandIsNotOver:
        return tr("The hand is not over yet");
    case Fault::NotHeld:
        return tr("%1 is not in the player's hand").arg(tile);
    case Fault::DoesNotFit:
        return tr("%1 does not fit end %2").arg(tile, letterOf(move.end));
    case Fault::MustPlay:
        break;
    }
    return variant.hasFreePass() ? tr("Everyone else has passed, so you must play")
                                 : tr("A tile fits, so you must play");
}

void DominoesGame::emitEvent()
{
    emit happened(eventAt(position() - 1));
}

} // namespace parlour::dominoes
