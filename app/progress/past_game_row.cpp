// SPDX-License-Identifier: MIT
#include "app/progress/past_game_row.h"

#include "app/progress/controls.h"
#include "views/style/percent.h"
#include "views/style/shapes.h"
#include "views/table/occasion/occasion_words.h"

namespace parlour::progress {

int PastGameRow::heightFor(int width)
{
    return width >= 540 ? RowHeight + 1 : 2 * RowHeight - 1;
}

QString PastGameRow::nameOf(Difficulty difficulty)
{
    return QStringList{tr("Easy"), tr("Medium"), tr("Hard")}[int(difficulty)];
}

QString PastGameRow::nameOf(const Team& team, const GameUi& ui)
{
    QStringList names;
    for (const QString& stored : team.names)
        names.append(ui.standingName(stored));
    return names.size() == 2 ? tr("%1 and %2").arg(names[0], names[1]) : names.join(", ");
}

QString PastGameRow::date() const
{
    return game.ended.date() == QDate::currentDate()
               ? QLocale().toString(game.ended, tr("HH:mm", "a time's format"))
               : shortDate(game.ended.date());
}

QString PastGameRow::result() const
{
    QString outcome = OccasionWords::outcome(game.outcome);
    if (game.practice)
        return tr("%1, practice").arg(outcome);
    return game.helped ? tr("%1, helped").arg(outcome) : outcome;
}

QString PastGameRow::score() const
{
    if (!game.holesPlayed)
        return ui.scoreText(game.scope.category, game.score);
    return tr("%1 after %n hole(s)", nullptr, *game.holesPlayed)
        .arg(QLocale().toString(game.score).replace(u'-', u'−'));
}

QString PastGameRow::name() const
{
    return QStringList{date(), result(), score()}.join(", ");
}

/// The most telling first, since those that do not fit are left out.
QStringList PastGameRow::details() const
{
    QStringList details;
    if (game.daily.isValid())
        details << tr("Daily game, %1").arg(shortDate(game.daily));
    else if (game.deal)
        details << tr("Deal %1").arg(game.deal->toText());
    if (namesWay)
        details << ui.categoryTitle(game.scope.category);
    if (game.accuracy)
        details << tr("Accuracy %1").arg(asPercent(*game.accuracy));
    QStringList teams;
    for (const Team& team : game.teams)
        teams.insert(team.hasHuman ? 0 : teams.size(), nameOf(team, ui));
    if (!teams.isEmpty())
        details << teams.join(" – ");
    if (game.difficulty)
        details << nameOf(*game.difficulty);
    return details;
}

void PastGameRow::compose(Stage& stage, QRect row) const
{
    const auto column = [&](QRect& from, const QString& text, int usualWidth, Ink ink) {
        const int width = std::max(usualWidth, stage.widthOf(text) + 2 * Gap);
        stage.label(takeLeft(from, width), text, {ink});
    };
    const bool hasTwoLines = row.height() > RowHeight + 1;
    QRect second = hasTwoLines ? takeBottom(row, RowHeight).translated(0, -1) : QRect();
    const int dateWidth = game.ended.date().year() == QDate::currentDate().year() ? 46 : 72;
    column(row, date(), dateWidth, Ink::Dim);
    column(row, result(), 104, game.outcome == Summary::Outcome::Won ? Ink::Good : Ink::Text);
    column(row, score(), 102, Ink::Text);

    QRect& rest = hasTwoLines ? second : row;
    if (hasTwoLines)
        takeLeft(rest, dateWidth);
    QString shown;
    for (const QString& detail : details()) {
        const QString longer = shown.isEmpty() ? detail : shown + " · " + detail;
        if (stage.widthOf(longer) <= rest.width())
            shown = longer;
    }
    stage.label(rest, shown, {Ink::Dim});
}

} // namespace parlour::progress
