// SPDX-License-Identifier: MIT
#include "app/storage/tables/columns.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace parlour::column {
namespace {

// Each is in the order of its enum.
const QStringList OutcomeNames = {"won", "lost", "drawn", "unfinished"};
const QStringList DifficultyNames = {"easy", "medium", "hard"};

} // namespace

void Condition::require(const QString& more, const QVariantList& itsValues)
{
    sql += " AND " + more;
    values += itsValues;
}

Condition within(const Scope& scope)
{
    Condition condition{"game = ?", {scope.game}};
    if (!scope.category.isEmpty())
        condition.require("rules = ?", {scope.category});
    return condition;
}

QString of(Summary::Outcome outcome)
{
    return OutcomeNames[int(outcome)];
}

Summary::Outcome outcomeIn(const QVariant& value)
{
    const qsizetype index = OutcomeNames.indexOf(value.toString());
    return index < 0 ? Summary::Outcome::Unfinished : Summary::Outcome(index);
}

QVariant of(std::optional<Difficulty> difficulty)
{
    return difficulty ? DifficultyNames[int(*difficulty)] : QVariant();
}

std::optional<Difficulty> difficultyIn(const QVariant& value)
{
    const qsizetype index = DifficultyNames.indexOf(value.toString());
    return index < 0 ? std::nullopt : std::optional(Difficulty(index));
}

QString of(const QList<Team>& teams)
{
    QList<Team> sorted = teams;
    for (Team& team : sorted)
        team.names.sort();
    std::ranges::sort(sorted, [](const Team& a, const Team& b) { return a.names < b.names; });
    QJsonArray json;
    for (const Team& team : std::as_const(sorted))
        json.append(QJsonObject{{"names", QJsonArray::fromStringList(team.names)},
                                {"human", team.hasHuman},
                                {"won", team.won}});
    return json.isEmpty() ? QString("")
                          : QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

QList<Team> teamsIn(const QVariant& value)
{
    QList<Team> teams;
    for (const QJsonValue team : QJsonDocument::fromJson(value.toString().toUtf8()).array())
        teams.append({team["names"].toVariant().toStringList(), team["human"].toBool(),
                      team["won"].toBool()});
    return teams;
}

std::optional<int> accuracyIn(const QVariant& value)
{
    return value.isNull() || value == NoAccuracy ? std::nullopt : std::optional(value.toInt());
}

QVariant of(QDate day)
{
    return day.isValid() ? day.toString(Qt::ISODate) : QVariant();
}

QDate dayIn(const QVariant& value)
{
    return QDate::fromString(value.toString(), Qt::ISODate);
}

} // namespace parlour::column
