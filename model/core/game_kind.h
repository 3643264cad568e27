// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/game.h"

#include <memory>

namespace parlour {

/// One game's entry in the catalog, as far as it needs no display. What is given a bad record or
/// bad players throws BadRecord.
class GameKind
{
    Q_DECLARE_TR_FUNCTIONS(GameKind)

public:
    virtual ~GameKind() = default;

    /// The name in records and on the command line.
    virtual QString id() const = 0;
    /// The first is the original's, and the default.
    virtual QStringList ruleSets() const = 0;
    /// The ways to play whose scores can be compared. Each has statistics of its own.
    virtual QStringList categories() const { return ruleSets(); }
    /// The computer players' names. The first is the default.
    virtual QStringList players() const = 0;
    virtual bool isLowScoreBest() const { return false; }
    /// Whether a second try at a deal is part of the game, rather than a kind of help.
    virtual bool isFairToRepeat() const { return false; }

    /// Plays the record's moves in a new game, which is returned only if all of them are legal.
    std::unique_ptr<Game> load(Record record) const;
    void checkRules(const QString& rules) const;
    void checkPlayer(const QString& name) const;
    /// A record's details for a game that these computer players play. Empty means the default.
    QJsonObject detailsFor(const QStringList& names, bool partners) const;
    /// The same details, for a match that ends at the score `target`.
    virtual QJsonObject detailsForMatch(const QJsonObject& details, const QString& target) const;
    /// A record's details, if the text is meant as a board of this game.
    virtual std::optional<QJsonObject> readBoard(const QString& /*text*/) const { return {}; }

    /// What a solver is asked for: any win, or the best score.
    enum class Goal : std::uint8_t { Win, BestScore };
    virtual bool hasSolver() const { return false; }
    /// The fields that the tool prints for a game of this kind, solved with nothing hidden.
    virtual QJsonObject solve(const Game& /*game*/, Goal /*goal*/) const { return {}; }

private:
    virtual std::unique_ptr<Game> create(const Record& setup) const = 0;
    /// For a game with one player, unless overridden.
    virtual QJsonObject seat(const QStringList& names, bool partners) const;
};

} // namespace parlour
