// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/game.h"

#include <QMap>

#include <memory>

namespace parlour {

class Analyst;
class Preferences;

/// The plain facts about a kind of game.
struct GameInfo {
    /// The name in records and on the command line.
    QString id;
    /// The first is the original's, and the default.
    QStringList ruleSets;
    /// The ways to play whose scores can be compared. Each has statistics of its own.
    QStringList categories = ruleSets;
    bool isLowScoreBest = false;
    /// What a challenge may say of the set-up, besides the rules and the deal.
    QStringList terms = {};
};

/// What a new game is asked to be. The rest comes from the player's last choices.
struct NewGameOptions {
    QString rules = {}; ///< empty for the default
    std::optional<DealNumber> deal = {};
    QJsonObject lastDetails = {}; ///< of the game that it follows straight on from, if any
};

/// One game's entry in the catalog, as far as it needs no display. Whatever is given a bad record
/// throws BadRecord.
class GameKind
{
    Q_DECLARE_TR_FUNCTIONS(GameKind)

public:
    /// By the names in GameInfo::terms.
    using Terms = QMap<QString, QString>;

    explicit GameKind(GameInfo info) : m_info(std::move(info)) {}
    virtual ~GameKind() = default;

    const GameInfo& info() const { return m_info; }
    const QString& id() const { return m_info.id; }

    /// Plays the record's moves in a new game, which is returned only if all of them are legal.
    std::unique_ptr<Game> load(Record record) const;
    void checkRules(const QString& rules) const;
    /// A record with no moves, for a person to play. By default any deal will do.
    virtual Record newGame(const Preferences& preferences, const NewGameOptions& options) const;
    /// Null if the game has no coach.
    virtual const Analyst* analyst() const { return nullptr; }

    // Challenges and daily games.
    /// These two undo each other. By default each term is the plain detail of the same name.
    virtual Terms termsOf(const Record& header) const;
    virtual QJsonObject detailsFor(const Terms& terms) const;
    /// Whether a game that stands at its start could end with this score. It may be generous.
    virtual bool isPossibleScore(const Game& game, int score) const;
    /// A header that came from elsewhere, with what is this player's own, such as their name.
    virtual Record personalised(const Record& header, const Preferences& preferences) const;

private:
    /// Makes the game that the record sets up, without playing its moves.
    virtual std::unique_ptr<Game> create(const Record& record) const = 0;

    GameInfo m_info;
};

/// An optional interface for a GameKind whose deals can be read from plain text.
class BoardReader
{
public:
    virtual ~BoardReader() = default;
    /// None if the text is not meant as a board of this game. Throws BadRecord if it is a bad one.
    virtual std::optional<Record> readBoard(const QString& text) const = 0;
};

} // namespace parlour
