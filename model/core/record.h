// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/deal_number.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>
#include <QUuid>

namespace parlour {

/// Thrown by everything that reads a record or a board.
struct BadRecord {
    QString reason; ///< the place and the cause, in the player's language

    /// The same fault, with its place named first.
    BadRecord at(const QString& place) const { return {place + ": " + reason}; }
};

/// A game is its set-up plus its moves. With no moves, a record asks for a new game.
struct Record {
    Q_DECLARE_TR_FUNCTIONS(Record)

public:
    static constexpr int Version = 1;
    static constexpr qsizetype LargestSize = 4 * 1024 * 1024;

    QString game;
    QString rules = {}; ///< empty for the game's default
    std::optional<DealNumber> deal = {};
    QJsonObject details = {}; ///< the fields that only one game knows, such as its seats
    QStringList moves = {};
    QStringList undone = {}; ///< what Redo would play, the next first
    /// Stays with one playing of a game through saves and undos, so that it counts once.
    QString id = {};
    bool helped = false;
    bool practice = false; ///< taken over from a replay, and so left out of the statistics

    /// Checks the form; the moves are checked by playing them.
    static Record fromJson(const QJsonObject& json);
    QJsonObject toJson() const;
    QByteArray toFile() const;

    /// The same deal and table as another game. What help has shown of the deal stays known.
    Record restarted() const { return {game, rules, deal, details, {}, {}, {}, helped, practice}; }
    static QString newId() { return QUuid::createUuid().toString(QUuid::WithoutBraces); }

    bool operator==(const Record&) const = default;
};

/// `fields`, with those of `more` added or replaced.
QJsonObject merged(QJsonObject fields, const QJsonObject& more);

/// Fields as people type them: a number will do for a text and a text for a number or a switch.
/// A missing or null field is empty, and anything else of the wrong type is a BadRecord.
namespace field {
QString text(const QJsonValue& value, const QString& name);
bool flag(const QJsonValue& value, const QString& name);
QJsonArray list(const QJsonValue& value, const QString& name);
QStringList texts(const QJsonValue& value, const QString& name);
bool isGiven(const QJsonValue& value);
/// Someone's words, short enough and plain enough for a one-line message.
QString quoted(const QString& words);
} // namespace field

} // namespace parlour
