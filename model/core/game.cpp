// SPDX-License-Identifier: MIT
#include "model/core/game.h"

#include <algorithm>

namespace parlour {

Game::Game(Record header) : m_header(std::move(header))
{
    m_header.moves.clear();
    m_header.undone.clear();
}

Record Game::record() const
{
    Record record = m_header;
    record.moves = m_moves.first(m_position);
    record.undone = m_moves.sliced(m_position);
    return record;
}

bool Game::hasHuman() const
{
    for (int seat = 0; seat < seatCount(); ++seat) {
        if (isHumanSeat(seat))
            return true;
    }
    return false;
}

bool Game::isHumansTurnAt(int position) const
{
    const std::optional<int> seat = seatToMoveAt(position);
    return seat && isHumanSeat(*seat);
}

int Game::firstDecision() const
{
    int position = 0;
    while (position < length() && !isHumansTurnAt(position))
        ++position;
    return position;
}

int Game::revealedUpTo() const
{
    // What comes before a human's first decision is the same at every go, like the deal itself.
    const int first = hasHuman() ? firstDecision() : 0;
    for (int position = length() - 1; position >= first; --position) {
        if (revealsAt(position))
            return position + 1;
    }
    return 0;
}

QStringList Game::dealKeys() const
{
    return m_header.deal ? QStringList(m_header.deal->toText()) : QStringList();
}

void Game::setNextMove(const QString& move)
{
    m_moves.resize(m_position);
    m_moves.append(move);
}

void Game::forgetMoves(int count, const Record& header)
{
    m_header = header;
    m_moves.remove(0, count);
    m_position -= count;
}

std::optional<int> Game::undoTarget() const
{
    for (int position = m_position - 1; allowsUndo() && position >= 0; --position) {
        if (isHumansTurnAt(position))
            return position;
    }
    return std::nullopt;
}

void Game::undo()
{
    if (const std::optional<int> target = undoTarget())
        seek(*target);
}

void Game::redo()
{
    if (!canRedo())
        return;
    int target = m_position + 1;
    while (target < length() && !isHumansTurnAt(target))
        ++target;
    seek(target);
}

void Game::seek(int position)
{
    m_position = std::clamp(position, 0, length());
    emit jumped();
    emit changed();
}

void Game::setMoves(const QStringList& moves, int position)
{
    QSignalBlocker blocker(this);
    m_position = int(std::ranges::mismatch(moves, m_moves).in1 - moves.begin());
    m_moves.resize(m_position);
    for (const QString& move : moves.sliced(m_position))
        playText(move);
    blocker.unblock();
    seek(position);
}

void Game::stepForward()
{
    ++m_position;
    emitEvent();
    emit moved();
    emit changed();
}

} // namespace parlour
