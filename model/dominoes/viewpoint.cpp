// SPDX-License-Identifier: MIT
#include "model/dominoes/viewpoint.h"

#include "model/dominoes/game.h"

using namespace std::chrono_literals;

namespace parlour::dominoes {
namespace {

constexpr auto TimeToChangeHands = 500ms;

} // namespace

Viewpoint::Viewpoint(Session& session)
    : m_session(session), m_game(session.game().as<DominoesGame>()), m_adviser(session.clock()),
      m_handsChanged(session.clock())
{
    connect(&m_game, &DominoesGame::happened, this, &Viewpoint::follow);
    // The game's own signal, so that a hand is covered before anyone hears from the session.
    connect(&m_game, &Game::jumped, this, &Viewpoint::followJump);
    connect(&session, &Session::started, this, [this] {
        if (m_session.mode() == Mode::Demonstration)
            m_session.notePeek(); // every hand is in view from the start
    });
    connect(&session, &Session::stopped, this, [this] {
        m_game.disconnect(this);
        m_adviser.cancel();
    });
    followJump();
}

const Setup& Viewpoint::setup() const
{
    return m_game.setup();
}

const PublicState& Viewpoint::state() const
{
    return m_game.state();
}

const PublicState& Viewpoint::stateOf(const Game& game)
{
    return game.as<DominoesGame>().state();
}

std::vector<Event> Viewpoint::events() const
{
    return m_game.events();
}

std::vector<PublicState> Viewpoint::scoreSheet() const
{
    return m_game.scoreSheet();
}

bool Viewpoint::isTurnOf(Seat seat) const
{
    return state().turn == seat && !state().isOpeningDue() && !state().isHandOver();
}

int Viewpoint::tileCount(Seat seat) const
{
    return m_game.state().hands[seat].size();
}

std::optional<TileSet> Viewpoint::hand(Seat seat) const
{
    if (m_coachedSeat && !state().isHandOver()) {
        const bool wasSeen = seat == m_coachedSeat || (setup().isHuman(seat) && setup().open);
        return wasSeen ? std::optional(m_game.state().hands[seat]) : std::nullopt;
    }
    // Whoever takes over a replay of computers alone gets the first seat.
    const bool isOwn = setup().humanCount() == 0 ? seat == 0 : setup().isHuman(seat);
    const bool isUncovered = !setup().coversHands() || (m_wasUncovered && seat == state().turn);
    const bool areAllSeen =
        state().isHandOver() || areHandsOpen() || m_session.mode() == Mode::Demonstration;
    return areAllSeen || (isOwn && isUncovered) ? std::optional(m_game.state().hands[seat])
                                                : std::nullopt;
}

TileSet Viewpoint::unseenTiles() const
{
    TileSet seen;
    for (Seat seat = 0; seat < state().variant.seats; ++seat)
        seen = seen | hand(seat).value_or(TileSet());
    return state().unseenBy(seen);
}

int Viewpoint::pointsForLeaving(const Line& left) const
{
    return state().pointsForLeaving(left, tileCount(state().turn) == 1);
}

bool Viewpoint::hasJustDrawn() const
{
    return m_game.position() > 0 && m_game.moves().back() == Move::draw();
}

bool Viewpoint::isCovered() const
{
    return setup().coversHands() && !m_wasUncovered && !m_coachedSeat;
}

void Viewpoint::uncover()
{
    if (!canUncover())
        return;
    m_wasUncovered = true;
    beginTurn();
}

bool Viewpoint::isHumansTurn() const
{
    return m_session.isHumansTurn() && !state().isHandOver();
}

bool Viewpoint::isStuck() const
{
    return isChoosing() && !m_game.state().canPlay(state().turn);
}

std::optional<Move> Viewpoint::forcedMove() const
{
    if (!isHumansTurn() || m_coachedSeat ||
        (setup().coversHands() && state().variant.hasFreePass()) ||
        m_game.state().canPlay(state().turn))
        return std::nullopt;
    return state().moveWhenNothingFits();
}

std::optional<Tile> Viewpoint::drawnTile() const
{
    if (!hasJustDrawn() || !isChoosing())
        return std::nullopt;
    const Seat seat = state().turn;
    return (m_game.state().hands[seat] - m_game.stateAt(m_game.position() - 1).hands[seat])[0];
}

bool Viewpoint::accepts(const Move& move) const
{
    return isChoosing() && !m_game.state().check(move);
}

std::optional<Refusal> Viewpoint::refusalOf(const Move& move) const
{
    return isChoosing() ? m_game.refusalOf(move) : whyNotChoosing();
}

std::optional<Refusal> Viewpoint::whyNotChoosing() const
{
    if (isChoosing())
        return std::nullopt;
    return Refusal{isHumansTurn() ? tr("Show your tiles first")
                                  : Session::tr("Wait for your turn")};
}

void Viewpoint::requestHint()
{
    if (!isChoosing() || m_coachedSeat)
        return;
    m_adviser.think(m_game.advice(), [this](const Advice& advice) {
        m_session.notePeek();
        emit hintReady(advice);
    });
}

bool Viewpoint::isPlayedHere(Seat seat) const
{
    return m_coachedSeat ? seat == m_coachedSeat : setup().isHuman(seat);
}

bool Viewpoint::canOpenHands() const
{
    return m_session.mode() == Mode::Replay && m_game.endOfHandAt(m_game.position());
}

void Viewpoint::setHandsOpen(bool open)
{
    m_opensHands = open;
    emit changed();
}

bool Viewpoint::isRecordComplete() const
{
    return m_game.stateAt(m_game.length()).isOver();
}

Record Viewpoint::dealtAgain(int seatsMoved) const
{
    return m_game.dealtAgain(seatsMoved);
}

Record Viewpoint::nextDeal() const
{
    Record record = gameKind().newGame(m_session.preferences(), {m_game.header().rules});
    record.details = setup().toDetails();
    return record;
}

void Viewpoint::follow(const Event& event)
{
    m_wasUncovered &= event.move == Move::draw(); // whoever draws is still to move
    m_isChangingHands = isHumansTurn() && isCovered() &&
                        (setup().isHuman(event.seat) || event.move == Move::nextHand());
    if (m_isChangingHands) {
        m_handsChanged.set(TimeToChangeHands, [this] {
            m_isChangingHands = false;
            emit changed();
        });
    }
    beginTurn();
    emit happened(event);
}

void Viewpoint::beginTurn()
{
    m_adviser.cancel();
    emit turnBegan();
}

void Viewpoint::followJump()
{
    m_wasUncovered = false;
    // The coach jumps to a seat's choices. The moves that are then tried or shown are not jumps, so
    // they do not turn up the next seat's rack.
    if (m_session.isReview()) {
        const Seat seat = state().turn;
        const bool isChoice = isTurnOf(seat) && (setup().isHuman(seat) || !m_game.hasHuman());
        m_coachedSeat = isChoice ? seat : m_coachedSeat.value_or(setup().firstHuman().value_or(0));
    }
    beginTurn();
}

} // namespace parlour::dominoes
