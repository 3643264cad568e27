// SPDX-License-Identifier: MIT
#include "model/core/game.h"

namespace parlour {

Game::Game(Record setup) : m_setup(std::move(setup))
{
    m_setup.moves.clear();
}

Record Game::record() const
{
    Record record = m_setup;
    record.moves = m_moves.first(m_position);
    return record;
}

bool Game::isInProgress() const
{
    return m_position > openingMoves() && !isOver();
}

void Game::append(const QString& move)
{
    m_moves.resize(m_position);
    m_moves.append(move);
    ++m_position;
}

} // namespace parlour
