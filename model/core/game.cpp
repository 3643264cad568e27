// SPDX-License-Identifier: MIT
#include "model/core/game.h"

#include <algorithm>

namespace parlour {

Game::Game(Record setup) : m_header(std::move(setup))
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

Record Game::takenOver() const
{
    Record record = headerForHuman();
    record.moves = m_moves.first(m_position);
    record.id = Record::newId();
    record.helped = record.practice = true;
    return record;
}

bool Game::isInProgress() const
{
    for (int position = 0; position < length(); ++position) {
        if (isHumansTurnAt(position))
            return !isOver();
    }
    return false;
}

void Game::append(const QString& move)
{
    m_moves.resize(m_position);
    m_moves.append(move);
    ++m_position;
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
    if (const std::optional<int> target = undoTarget()) {
        m_header.helped = true;
        seek(*target);
    }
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

void Game::markHelped()
{
    if (!std::exchange(m_header.helped, true))
        emit changed();
}

void Game::seek(int position)
{
    m_position = std::clamp(position, 0, length());
    emit jumped();
    emit changed();
}

void Game::stepForward()
{
    ++m_position;
    emitEvent();
    emit changed();
}

} // namespace parlour
