// SPDX-License-Identifier: MIT
#pragma once

#include "views/jacks/words.h"

namespace parlour::jacks {

/// Tells how the last flight ended, and what comes next.
class JacksReport
{
    Q_DECLARE_TR_FUNCTIONS(JacksReport)

public:
    JacksReport(const JacksGame& game, const JacksWords& words) : m_game(game), m_words(words) {}

    QString headline() const;
    QString explanation() const;

private:
    const State& state() const { return m_game.state(); }
    /// The position before the flight ended.
    const State& before() const { return m_game.stateAt(m_game.position() - 1); }
    QString opening() const;
    QString ending() const;
    QString earnings() const;
    QString causeOfMiss() const;
    QString costOfMiss() const;
    QString whatComesNext() const;
    QString nextFancy() const;

    const JacksGame& m_game;
    const JacksWords& m_words;
};

} // namespace parlour::jacks
