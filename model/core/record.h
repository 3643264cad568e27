// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/deal_number.h"
#include "model/core/field.h"

#include <QCoreApplication>
#include <QJsonObject>
#include <QStringList>
#include <QUuid>

namespace parlour {

/// A game is its set-up plus its moves. With no moves, a record asks for a new game.
struct Record {
    Q_DECLARE_TR_FUNCTIONS(Record)

public:
    static constexpr int LatestVersion = 2;
    static constexpr qsizetype LargestSize = 4 * 1024 * 1024;

    QString game;
    QString rules = {}; ///< empty for the game's default
    std::optional<DealNumber> deal = {};
    QJsonObject details = {}; ///< the fields that only one game knows, such as its seats
    QStringList moves = {};
    QStringList undone = {}; ///< what Redo would play, the next first
    /// Stays with one playing of a game through saves and undos, so that it counts once.
    QString id = {};
    /// Only HelpLedger decides these two.
    bool helped = false;
    bool practice = false; ///< taken over from a replay, and so left out of the statistics
    /// The lowest that describes this game, so that older releases open all that they can. A game
    /// raises it as it is created, and only for something that they would misread or not know.
    int version = 1;

    /// Checks the form; the moves are checked by playing them.
    static Record fromJson(const QJsonObject& json);
    QJsonObject toJson() const;
    QByteArray toFile() const;

    /// Another game with the same set-up.
    Record restarted() const
    {
        return {game, rules, deal, details, {}, {}, {}, helped, practice, version};
    }
    static QString newId() { return QUuid::createUuid().toString(QUuid::WithoutBraces); }

    bool operator==(const Record&) const = default;
};

} // namespace parlour
