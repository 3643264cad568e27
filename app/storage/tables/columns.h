// SPDX-License-Identifier: MIT
#pragma once

#include "app/storage/tables/findings.h"

#include <QVariantList>

/// Between the program's values and those of the history's columns.
namespace parlour::column {

/// For `accuracy`, in a game that gave the player no real choice.
constexpr int NoAccuracy = -1;

/// Part of a WHERE clause. Whatever a player may have typed is among the values, never in the SQL.
struct Condition {
    QString sql;
    QVariantList values = {};

    void require(const QString& more, const QVariantList& itsValues = {});
};

Condition within(const Scope& scope);

QString of(Summary::Outcome outcome);
Summary::Outcome outcomeIn(const QVariant& value);
QVariant of(std::optional<Difficulty> difficulty);
std::optional<Difficulty> difficultyIn(const QVariant& value);
/// The same text for the same teams, wherever they sat.
QString of(const QList<Team>& teams);
QList<Team> teamsIn(const QVariant& value);
std::optional<int> accuracyIn(const QVariant& value);
/// Null for a date that is not valid.
QVariant of(QDate day);
QDate dayIn(const QVariant& value);

} // namespace parlour::column
