// SPDX-License-Identifier: MIT
#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

namespace parlour {

/// Thrown by everything that reads a record or a board.
struct BadRecord {
    QString reason; ///< the place and the cause, in the player's language

    /// The same fault, with its place named first.
    BadRecord at(const QString& place) const { return {place + ": " + reason}; }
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
/// Unlike flag(), it takes anything else for no.
bool isYes(const QJsonValue& value);
bool isGiven(const QJsonValue& value);
/// Someone's words, short enough and plain enough for a one-line message.
QString quoted(const QString& words);
} // namespace field

} // namespace parlour
