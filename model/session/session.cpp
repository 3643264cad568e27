// SPDX-License-Identifier: MIT
#include "model/session/session.h"

#include <array>

using namespace std::chrono_literals;

namespace parlour {
namespace {

constexpr std::array Speeds = {0.5, 1.0, 2.0, 4.0};
constexpr auto TimeToReadResult = 5s;

} // namespace

Session::Session(std::shared_ptr<Game> game, Mode mode, const Context& context)
    : m_game(std::move(game)), m_mode(mode), m_context(context), m_demonstrationEnd(context.clock)
{
    if (isReview())
        m_reviewed = m_game->record();
    createControllers();
    connect(m_game.get(), &Game::moved, this, [this] { m_change = Change::Move; });
    connect(m_game.get(), &Game::jumped, this, [this] { m_change = Change::Jump; });
    connect(m_game.get(), &Game::changed, this, &Session::followGame);
}

void Session::createControllers()
{
    m_controllers.clear();
    for (int seat = 0; seat < m_game->seatCount(); ++seat)
        m_controllers.push_back(createController(m_game->isHumanSeat(seat)));
    m_controllers.push_back(createController(false));
}

std::unique_ptr<Controller> Session::createController(bool isHumanSeat) const
{
    if (followsRecord())
        return std::make_unique<ReplayController>(*m_game, clock());
    if (m_isTrying || (m_mode == Mode::Play && isHumanSeat))
        return std::make_unique<HumanController>();
    return std::make_unique<ComputerController>(*m_game, clock());
}

Controller& Session::controllerToMove() const
{
    return *m_controllers[m_game->seatToMoveAt(m_game->position()).value_or(m_game->seatCount())];
}

Record Session::recordToSave() const
{
    Record record = m_reviewed ? *m_reviewed : m_game->record();
    if (m_mode != Mode::Play)
        record.moves += std::exchange(record.undone, {});
    return m_mode == Mode::Demonstration ? HelpLedger::asPractice(record) : record;
}

void Session::start()
{
    if (m_mode == Mode::Replay)
        m_context.ledger.noteSeen(*m_game);
    judge();
    m_isActive = true;
    m_isPaused = isReview() || isAtEndOfReplay();
    emit started();
    pace();
}

void Session::stop()
{
    if (!std::exchange(m_isActive, false))
        return;
    pace();
    emit stopped();
}

bool Session::isHumansTurn() const
{
    return !m_game->isOver() && controllerToMove().isHuman();
}

std::optional<Refusal> Session::playText(const QString& move)
{
    if (!m_game->isOver() && !isHumansTurn())
        return Refusal{tr("Wait for your turn")};
    if (m_guard && m_guard(move))
        return std::nullopt;
    return m_game->playText(move);
}

void Session::undo()
{
    if (canUndo())
        m_game->undo();
}

void Session::redo()
{
    if (canRedo())
        m_game->redo();
}

void Session::seek(int position)
{
    m_isPaused |= isWatching();
    if (position == m_game->position() + 1 && m_game->hasNextMove())
        m_game->stepForward();
    else
        m_game->seek(position);
}

void Session::follow(const QStringList& moves, int position)
{
    m_isTrying = false;
    m_isPaused = true;
    createControllers();
    m_game->setMoves(moves, position);
}

void Session::tryAfter(const QStringList& moves)
{
    m_isTrying = true;
    m_isPaused = false;
    createControllers();
    m_game->setMoves(moves, int(moves.size()));
}

void Session::stopTrying()
{
    m_isTrying = false;
    createControllers();
    setPaused(true);
}

void Session::notePeek()
{
    m_context.ledger.notePeek(*m_game);
    judge();
}

void Session::judge()
{
    if (m_mode == Mode::Play)
        m_context.ledger.judge(*m_game);
}

void Session::setPaused(bool paused)
{
    m_isPaused = paused || isAtEndOfReplay();
    pace();
}

void Session::togglePause()
{
    if (isAtEndOfReplay())
        m_game->seek(0);
    setPaused(!m_isPaused);
}

void Session::setHeld(bool held)
{
    if (std::exchange(m_isHeld, held) != held)
        pace();
}

/// From 1, as it is stored.
int Session::speedStep() const
{
    return std::clamp(preferences().get(settings::DemonstrationSpeed), 1, int(Speeds.size()));
}

double Session::speed() const
{
    return isWatching() && !isReview() ? Speeds[speedStep() - 1] : 1.0;
}

void Session::chooseNextSpeed()
{
    preferences().set(settings::DemonstrationSpeed, speedStep() % int(Speeds.size()) + 1);
    pace();
}

void Session::followGame()
{
    const Change change = std::exchange(m_change, Change::Other);
    if (!m_isActive)
        return;
    m_isPaused |= isAtEndOfReplay();
    if (change == Change::Move) {
        if (m_mode == Mode::Demonstration && m_game->revealedUpTo() > 0)
            m_context.ledger.notePeek(*m_game);
        emit moved();
    } else if (change == Change::Jump) {
        emit jumped();
        judge();
    }
    pace();
}

void Session::pace()
{
    m_demonstrationEnd.cancel();
    for (const std::unique_ptr<Controller>& controller : m_controllers)
        controller->cancel();

    if (isRunning() && m_game->isOver()) {
        if (m_mode == Mode::Demonstration)
            m_demonstrationEnd.set(TimeToReadResult, [this] { emit demonstrationEnded(); });
    } else if (isRunning() && !m_game->isRealTime()) {
        const std::chrono::milliseconds pause = m_game->pauseBeforeMove();
        const double rate = isWatching() ? speed() : animationSpeed(preferences());
        controllerToMove().beginTurn(std::chrono::round<std::chrono::milliseconds>(pause / rate));
    }
    emit changed();
}

} // namespace parlour
