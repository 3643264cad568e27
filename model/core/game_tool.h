// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/game.h"

namespace parlour {

/// What pixel-parlour-cli accepts and prints for one kind of game. As it stands it knows one
/// computer player, who takes every seat. Each `game` must be of the tool's own kind.
class GameTool
{
    Q_DECLARE_TR_FUNCTIONS(GameTool)

public:
    /// The options of `autoplay` that say who plays, for how long and by what rules.
    struct Lineup {
        QStringList players = {}; ///< empty for the default
        bool partners = false;
        std::optional<QString> target = {};
        std::optional<QString> house = {}; ///< KEY=VALUE,…
        QString rules = {};                ///< empty for the default
        std::optional<QString> course = {};
    };

    explicit GameTool(QString game, QStringList players = {"computer"})
        : m_game(std::move(game)), m_players(std::move(players))
    {
    }
    virtual ~GameTool() = default;

    /// The computer players' names. The first is the default.
    const QStringList& players() const { return m_players; }
    /// These two throw BadRecord.
    void checkPlayer(const QString& name) const;
    QJsonObject detailsFor(const Lineup& lineup) const;

    /// What `replay` prints.
    QJsonObject result(const Game& game) const;
    /// What `hint` prints for one of players(), or for the strongest if `player` is empty. The game
    /// must not be over.
    virtual QJsonObject hint(const Game& game, const QString& player) const;
    /// A sentence for standard error about a game that has been read, if there is anything to say.
    virtual QString remarkOn(const Game& /*game*/) const { return {}; }
    /// The deal spelled out, which `autoplay` adds to a record.
    virtual QJsonObject layout(const Game& /*game*/) const { return {}; }
    /// What `courses` prints. Each has its id in the field "course".
    virtual QList<QJsonObject> courses() const { return {}; }

private:
    void checkCourse(const Lineup& lineup) const;
    /// For detailsFor(), which has checked the players' names.
    virtual QJsonObject seatDetails(const Lineup& lineup) const;
    virtual QJsonObject resultFields(const Game& game) const;

    QString m_game;
    QStringList m_players;
};

/// An optional interface for a GameTool whose game can be solved with nothing hidden.
class SolverTool
{
public:
    enum class Goal : std::uint8_t { Win, BestScore };

    virtual ~SolverTool() = default;
    /// What `solve` prints.
    virtual QJsonObject solve(const Game& game, Goal goal) const = 0;
};

} // namespace parlour
