// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/game.h"
#include "views/style/pixel_font.h"

#include <QCoreApplication>

namespace parlour::jacks {

/// Tells how a game stands, how its last flight ended, and what comes next.
class JacksReport
{
    Q_DECLARE_TR_FUNCTIONS(JacksReport)

public:
    explicit JacksReport(const JacksGame& game) : m_game(game) {}
    /// For drawing: long names are shortened so that the rest of a sentence stays in view.
    JacksReport(const JacksGame& game, const PixelFont& font) : m_game(game), m_font(&font) {}

    /// For the title bar: the game and the pace or, in a ladder without points, how it has gone.
    QStringList facts() const;
    /// One for each seat, if the game has points.
    QStringList scores() const;
    /// How the last flight ended, each kind of miss by its own name.
    QString headline() const;
    /// Why, and what comes next.
    QString explanation() const;
    /// All that a screen reader says of a throw, before the bounce.
    QStringList briefing() const;

private:
    const State& state() const { return m_game.state(); }
    /// The position before the flight ended.
    const State& before() const { return m_game.stateAt(m_game.position() - 1); }
    QString name(int seat) const;
    QString opening() const;
    QString ending() const;
    QString earnings() const;
    QString causeOfMiss() const;
    QString costOfMiss() const;
    QString whatComesNext() const;
    QString nextFancy() const;

    const JacksGame& m_game;
    const PixelFont* m_font = nullptr;
};

} // namespace parlour::jacks
