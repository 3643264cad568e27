// SPDX-License-Identifier: MIT
#include "app/progress/players_layer.h"

#include "app/progress/controls.h"
#include "app/progress/past_game_row.h"
#include "views/style/shapes.h"
#include "views/table/game_ui.h"

namespace parlour::progress {
namespace {

constexpr int FigureWidth = 52;

/// Two teams, of which the first has a person in it.
struct Rivalry {
    QString ours;
    QString theirs;
    bool isAmongPeople = false;
    int games = 0; ///< with draws, and those that someone else won
    int wins = 0;
    int losses = 0;
};

/// Those among people first, and then the most played.
QList<Rivalry> rivalriesIn(const QList<Statistics::Meeting>& meetings, const GameUi& ui)
{
    QList<Rivalry> all;
    const auto add = [&](const Team& ours, const Team& theirs, int games) {
        const Rivalry pair{PastGameRow::nameOf(ours, ui), PastGameRow::nameOf(theirs, ui),
                           theirs.hasHuman};
        auto known = std::ranges::find_if(all, [&](const Rivalry& each) {
            return each.ours == pair.ours && each.theirs == pair.theirs;
        });
        if (known == all.end())
            known = all.insert(known, pair);
        known->games += games;
        known->wins += ours.won ? games : 0;
        known->losses += theirs.won ? games : 0;
    };
    // The teams of a meeting are in order of their names, so two people always meet one way round.
    for (const auto& [teams, games] : meetings) {
        for (qsizetype first = 0; first < teams.size(); ++first) {
            for (qsizetype second = first + 1; second < teams.size(); ++second) {
                if (teams[first].hasHuman)
                    add(teams[first], teams[second], games);
                else if (teams[second].hasHuman)
                    add(teams[second], teams[first], games);
            }
        }
    }
    std::ranges::stable_sort(all, [](const Rivalry& a, const Rivalry& b) {
        return std::pair(a.isAmongPeople, a.games) > std::pair(b.isAmongPeople, b.games);
    });
    return all;
}

/// Several stored names may stand for one character, whose rows are then added up.
QList<Statistics::Standing> underShownNames(const QList<Statistics::Standing>& stored,
                                            const GameUi& ui)
{
    QList<Statistics::Standing> shown;
    for (const Statistics::Standing& each : stored) {
        const QString name = ui.standingName(each.name);
        auto row = std::ranges::find(shown, name, &Statistics::Standing::name);
        if (row == shown.end())
            row = shown.insert(row, {name, {}});
        row->tally.played += each.tally.played;
        row->tally.won += each.tally.won;
        row->points += each.points;
    }
    return shown;
}

/// A name, and three figures at the right. Returns the room that the name leaves.
QRect composeTableRow(Stage& stage, QRect row, const QString& name, const QStringList& figures,
                      Ink ink)
{
    QRect right = takeRight(row, int(figures.size()) * FigureWidth);
    stage.label(row, name, {ink});
    for (const QString& figure : figures)
        stage.label(takeLeft(right, FigureWidth), figure, {ink, Qt::AlignRight});
    return row.adjusted(stage.widthOf(name) + Gap, 0, 0, 0);
}

/// Wins from the left and losses from the right, if there is room for it.
void composeBalance(Stage& stage, QRect room, const Rivalry& rivalry)
{
    constexpr int BarWidth = 120;
    if (room.width() < BarWidth)
        return;
    QRect bar = centredIn(takeRight(room, BarWidth), {BarWidth, 7});
    stage.fill(bar, Ink::Raised);
    if (const auto won = int(qint64(BarWidth) * rivalry.wins / rivalry.games); won > 0)
        stage.fill(takeLeft(bar, won), Ink::Good);
    if (const auto lost = int(qint64(BarWidth) * rivalry.losses / rivalry.games); lost > 0)
        stage.frame(takeRight(bar, lost), Ink::Warning, 1, 0);
}

Drawing tableHeading(const QString& title, const QStringList& columns)
{
    return [=](Stage& stage, const QRect& row) {
        composeTableRow(stage, row, title, columns, Ink::Accent);
        stage.fill({row.left(), row.bottom(), row.width(), 1}, Ink::Edge);
    };
}

} // namespace

QList<Drawing> PlayersLayer::rivalryRows(const Stage& measure, int width) const
{
    QList<Drawing> rows;
    std::optional<bool> isAmongPeople;
    const QLocale locale;
    for (const Rivalry& each :
         rivalriesIn(screen().findings()->statistics.meetings, screen().ui())) {
        if (std::exchange(isAmongPeople, each.isAmongPeople) != each.isAmongPeople) {
            if (!rows.isEmpty())
                rows << Drawing();
            rows << tableHeading(each.isAmongPeople ? tr("Against each other")
                                                    : tr("Against the computer"),
                                 {tr("Played"), tr("Won"), tr("Lost")});
        }
        QString name = tr("%1 against %2").arg(each.ours, each.theirs);
        if (measure.widthOf(name) > width - 3 * FigureWidth) { // which then has a row to itself
            rows << [whole = std::exchange(name, {})](Stage& stage, const QRect& row) {
                stage.label(row, whole);
            };
        }
        const QStringList figures = {locale.toString(each.games), locale.toString(each.wins),
                                     locale.toString(each.losses)};
        rows << [=](Stage& stage, const QRect& row) {
            composeBalance(stage, composeTableRow(stage, row, name, figures, Ink::Text), each);
        };
    }
    return rows.isEmpty() ? rows : rows << Drawing();
}

QList<Drawing> PlayersLayer::standingRows() const
{
    QList<Drawing> rows = {tableHeading(tr("Everyone"), {tr("Played"), tr("Won"), tr("Points")})};
    const QLocale locale;
    for (const Statistics::Standing& each :
         underShownNames(screen().findings()->statistics.standings, screen().ui())) {
        const QStringList figures = {locale.toString(each.tally.played),
                                     locale.toString(each.tally.won), locale.toString(each.points)};
        rows << [name = each.name, figures](Stage& stage, const QRect& row) {
            composeTableRow(stage, row, name, figures, Ink::Text);
        };
    }
    return rows;
}

bool PlayersLayer::pointerPressed(QPoint point, Qt::MouseButton /*button*/)
{
    m_scroll.notePress(point);
    return false;
}

void PlayersLayer::composeSection(Stage& stage, QRect area)
{
    constexpr int Height = RowHeight + 1;
    QRect rest = composePlate(stage, area);
    const QList<Drawing> rows =
        rivalryRows(stage, rest.width() - ScrollBar::Width - Gap) + standingRows();
    m_scroll.setRange(int(rows.size()), rest.height() / Height);
    m_scroll.compose(stage, takeRight(rest, ScrollBar::Width));
    for (const Drawing& row : rows.mid(m_scroll.first(), m_scroll.shown())) {
        if (const QRect place = takeTop(rest, Height).adjusted(0, 0, -Gap, 0); row)
            row(stage, place);
    }
}

} // namespace parlour::progress
