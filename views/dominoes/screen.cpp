// SPDX-License-Identifier: MIT
#include "views/dominoes/screen.h"

using namespace std::chrono_literals;

namespace parlour::dominoes {
namespace {

constexpr int Flashes = 12;
constexpr auto FlashTime = 400ms;
constexpr auto TimeToChangeHands = 500ms;

} // namespace

DominoesScreen::DominoesScreen(const Sitting& sitting)
    : GameScreen(sitting), m_game(static_cast<DominoesGame&>(*sitting.game)), m_adviser(clock()),
      m_reviewer(m_game, clock(), [this] { refresh(); }), m_flashAlarm(clock())
{
    connect(&m_game, &DominoesGame::happened, this, &DominoesScreen::narrate);
    connect(&m_game, &Game::jumped, this, [this] {
        m_isReady = false;
        startTurn();
    });
    showLastMove();
}

void DominoesScreen::begin()
{
    if (mode() == Mode::Replay)
        m_reviewer.goOn();
    GameScreen::begin();
    flashEnds(Flashes);
    if (m_game.position() == 0)
        emit sounded({Cue::Kind::Deal});
}

void DominoesScreen::retire()
{
    GameScreen::retire();
    m_adviser.cancel();
    m_reviewer.stop();
}

Seat DominoesScreen::nearSeat() const
{
    const Setup& seating = m_game.setup();
    const std::span<const State> states = m_game.states();
    for (auto past = states.rbegin(); past != states.rend() && !isWatching(); ++past) {
        if (seating.isHuman(past->turn) && !past->isOpeningDue() && !past->isHandOver())
            return past->turn;
    }
    const auto human = std::ranges::find(seating.seats, Player::Human, &Occupant::player);
    return human == seating.seats.end() ? 0 : Seat(human - seating.seats.begin());
}

bool DominoesScreen::isCovered() const
{
    return m_game.setup().humanCount() > 1 && !m_isReady && mode() != Mode::Demonstration &&
           !canOpenHands();
}

/// An unfinished hand keeps its secrets in the replay viewer too, since it may be taken up.
bool DominoesScreen::canOpenHands() const
{
    return mode() == Mode::Replay && m_game.endOfHandAt(m_game.position());
}

bool DominoesScreen::isHumansTurn() const
{
    return !isWatching() && !m_game.state().isHandOver() && !m_game.awaitsComputer();
}

bool DominoesScreen::hasJustDrawn() const
{
    return m_game.position() > 0 && m_game.moves().back() == Move::draw();
}

std::optional<Remark> DominoesScreen::remark() const
{
    const auto found = m_reviewer.remarks().find(m_game.position());
    if (!areHandsOpen() || found == m_reviewer.remarks().end())
        return std::nullopt;
    return found->second;
}

std::optional<Move> DominoesScreen::suggestion() const
{
    const std::optional<Remark> said = remark();
    return said ? said->preferred : m_hint;
}

QStringList DominoesScreen::facts() const
{
    const State& state = m_game.state();
    QStringList all;
    if (!state.variant.isMatch())
        all << dealName();
    if (state.variant.rules != RuleSet::Classic)
        all << Narration::titleOf(state.variant.rules);
    if (state.variant.partners)
        all << tr("Partners");
    if (state.variant.isMatch())
        all << tr("Hand %1, to %2").arg(state.handNumber).arg(state.variant.target);
    return all;
}

QStringList DominoesScreen::description() const
{
    const State& state = m_game.state();
    const Narration words = narration();
    const QStringList scores = state.variant.keepsScore() ? words.scores() : QStringList();
    if (state.isHandOver())
        return QStringList{words.headline(), words.reason(), words.reckoning()} + scores;
    QStringList phrases = {words.ends()};
    for (Seat seat = 0; seat < state.variant.seats; ++seat) {
        const bool isOpen = areHandsOpen() || (seat == nearSeat() && !isCovered());
        phrases << (isOpen ? words.openHand(seat) : words.hiddenHand(seat));
    }
    if (state.variant.hasDrawing())
        phrases << words.boneyard();
    return phrases << scores << words.turn();
}

std::chrono::milliseconds DominoesScreen::thinkingTime() const
{
    const State& state = m_game.state();
    if (state.isHandOver() || remark())
        return 3s;
    return state.tilesToDraw > 0 && !state.canPlay(state.turn) ? 450ms : GameScreen::thinkingTime();
}

void DominoesScreen::showLastMove()
{
    const std::vector<Event> events = m_game.events();
    show(events.empty() ? QString() : shortNarration().sentence(events.back()));
}

void DominoesScreen::uncover()
{
    m_isReady = true;
    startTurn();
}

void DominoesScreen::startTurn()
{
    m_chooser.putBack();
    m_adviser.cancel();
    m_hint.reset();
    m_typedNumber = 0;
    targets().forgetFocus();
    showLastMove();
    flashEnds(Flashes);
}

void DominoesScreen::narrate(const Event& event)
{
    const bool isDraw = event.move.kind == Move::Kind::Draw;
    m_isReady &= isDraw; // whoever draws is still to move
    m_isChangingHands = isHumansTurn() && isCovered() &&
                        (m_game.setup().isHuman(event.seat) || event.move == Move::nextHand());
    if (m_isChangingHands) {
        m_changeAlarm.set(TimeToChangeHands, [this] {
            m_isChangingHands = false;
            refresh();
        });
    }
    startTurn();
    if (isDraw && isChoosing()) {
        const TileSet before = m_game.stateAt(m_game.position() - 1).hands[event.seat];
        say(tr("You drew %1").arg((m_game.state().hands[event.seat] - before)[0].toText()));
    } else {
        speak(narration().sentence(event));
    }
    if (event.points > 0)
        emit sounded({Cue::Kind::Play, event.points / 5});
    else if (event.move.laysTile())
        emit sounded({Cue::Kind::Place});
    else
        emit sounded({isDraw                       ? Cue::Kind::Draw
                      : event.move == Move::pass() ? Cue::Kind::Pass
                                                   : Cue::Kind::Deal});
    if (m_game.state().isHandOver())
        soundResult();
}

void DominoesScreen::soundResult()
{
    const State& state = m_game.state();
    const bool humanWon = std::ranges::any_of(state.sideWith(state.latestWinner()), [&](Seat seat) {
        return m_game.setup().isHuman(seat);
    });
    if (!state.isOver()) {
        emit sounded({humanWon ? Cue::Kind::Catch : Cue::Kind::Miss});
        return;
    }
    emit sounded({humanWon ? Cue::Kind::Win : Cue::Kind::Loss});
    if (humanWon)
        celebrate();
}

void DominoesScreen::flashEnds(int flashesLeft)
{
    m_endsAreLit = flashesLeft % 2 == 0;
    m_flashAlarm.cancel();
    if (flashesLeft == 0 || !isChoosing() || !isAnimated()) {
        m_endsAreLit = true;
        return;
    }
    m_flashAlarm.set(FlashTime, [this, flashesLeft] {
        flashEnds(flashesLeft - 1);
        refresh();
    });
}

} // namespace parlour::dominoes
