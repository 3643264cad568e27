// SPDX-License-Identifier: MIT
#include "app/screens/today/today_strip.h"

#include "app/screens/today/daily_words.h"
#include "views/style/shapes.h"

#include <QLocale>

namespace parlour {
namespace {

constexpr int StripGap = 4;
constexpr int StripPicture = 21;
constexpr int NarrowestWithPicture = 74;
constexpr int WeekdayWidth = 13;

struct StripLine {
    QString text;
    TextStyle style = {};
};

void twoLines(Stage& stage, const QRect& area, const StripLine& upper, const StripLine& lower)
{
    QRect rest = centredIn(area, {area.width(), 2 * chrome::LineHeight});
    stage.decoration(rest, [&](Stage& onStage, QRect room) {
        onStage.label(takeTop(room, chrome::LineHeight), upper.text, upper.style);
        onStage.label(room, lower.text, lower.style);
    });
}

void addStripTarget(Stage& stage, const Target& target)
{
    stage.targets().add(target);
    if (stage.targets().revealsFocus(target.id))
        stage.frame(target.area, Ink::Accent, 2);
}

QString tileIdOf(const GameUi& ui)
{
    return "daily-" + ui.kind().id();
}

/// Where there is room, each is wide enough for a usual score, whether or not it has one yet.
QList<int> tileWidths(const Stage& stage, const QList<const GameUi*>& games, int total)
{
    const int count = std::max(1, int(games.size()));
    QList<int> widths;
    int spare = total;
    for (const GameUi* ui : games) {
        const int words =
            std::max({stage.widthOf(ui->title()), stage.widthOf(ui->scorePhrase({}, -10)),
                      NarrowestWithPicture - StripPicture});
        widths << words + StripPicture + 2 * StripGap;
        spare -= widths.last();
    }
    for (int& width : widths)
        width = spare >= 0 ? width + spare / count : total / count;
    return widths;
}

} // namespace

TodayStrip::TodayStrip(Storage& storage) : m_storage(storage), m_diary(storage)
{
    connect(&m_diary, &Diary::changed, this, &TodayStrip::changed);
}

void TodayStrip::reload()
{
    m_diary.reload();
    m_storage.ask([](const History& history) { return int(history.medals().size()); }, this,
                  [this](int medals) {
                      m_medals = medals;
                      emit changed();
                  });
}

QStringList TodayStrip::targetIds()
{
    QStringList ids;
    for (const GameUi* ui : DailyWords::games())
        ids << tileIdOf(*ui);
    return ids << "calendar"
               << "medals";
}

void TodayStrip::compose(Stage& stage, QRect area, QDate today, int firstKey)
{
    const bool isWide = area.width() >= 590;
    const bool isNarrow = area.width() < 480;
    const Target medals = composeMedals(stage, area, !isNarrow);
    takeRight(area, StripGap);
    stage.frame(area, Ink::Raised);
    area = grown(area, area.height() >= 40 ? -5 : -3);
    composeDate(stage, area, today);
    const Target calendar = composeStreak(stage, area, today, isWide);

    const QList<const GameUi*> games = DailyWords::games();
    const QList<int> widths = tileWidths(stage, games, area.width());
    for (int index = 0; index < games.size(); ++index) {
        composeGame(stage, takeLeft(area, widths[index]).adjusted(0, 0, -3, 0), *games[index],
                    today, firstKey + index);
    }
    // Last, so that Tab goes from left to right.
    addStripTarget(stage, calendar);
    addStripTarget(stage, medals);
}

void TodayStrip::composeDate(Stage& stage, QRect& rest, QDate today)
{
    const bool hasWeekday = rest.width() >= 480;
    const QString date = QLocale().toString(today, hasWeekday ? tr("ddd d MMM", "a date's format")
                                                              : tr("d MMM", "a date's format"));
    const Face face = rest.width() >= 380 ? Face::Title : Face::Text;
    const int width = std::max(stage.widthOf(tr("Today"), face), stage.widthOf(date));
    const QRect area = takeLeft(rest, width + 2 * StripGap).adjusted(2, 0, 0, 0);
    // Further apart than other lines, since the heading's letters are taller.
    const int spread = face == Face::Title ? 1 : 0;
    twoLines(stage, area.translated(0, -2 * spread), {tr("Today"), {.face = face}}, {});
    twoLines(stage, area.translated(0, spread), {}, {date, {Ink::Dim}});
}

void TodayStrip::composeGame(Stage& stage, const QRect& tile, const GameUi& ui, QDate today,
                             int key)
{
    const PastGame* result = m_diary.resultOf(ui.kind().id(), today);
    const bool isWon = result && result->outcome == Summary::Outcome::Won;
    stage.panel(tile, Ink::Raised);
    QRect rest = tile.adjusted(2, 0, -2, 0);
    const bool hasPicture = tile.width() >= NarrowestWithPicture + StripGap;
    if (hasPicture) {
        stage.pictureIn(takeLeft(rest, StripPicture - 2),
                        isWon    ? stage.theme().sprite("chosen", Ink::Good)
                        : result ? stage.theme().sprite("refused", Ink::Edge)
                                 : stage.theme().sprite(ui.dailyLook().sprite));
    }
    takeLeft(rest, hasPicture ? 1 : 2);

    QString words;
    if (result) {
        words = OccasionWords(ui).score(DailyWords::resultOf(*result));
        if (!hasPicture || stage.widthOf(words) > rest.width())
            words = OccasionWords::outcome(result->outcome);
    } else if (m_diary.isRead()) {
        words =
            m_diary.isBegun(ui.kind().id(), today) ? tr("Continue", "on a small tile") : tr("Play");
        if (stage.widthOf(words + " ›") <= rest.width())
            words += " ›";
    }
    twoLines(stage, rest, {ui.title()}, {words, {isWon ? Ink::Good : Ink::Dim}});
    addStripTarget(stage, {.id = tileIdOf(ui),
                           .name = tr("Today's game of %1").arg(ui.title()),
                           .area = tile,
                           .activate = [this, &ui] { emit gameRequested(ui); },
                           .keys = {digitKey(key)},
                           .detail = asSentences(
                               {DailyWords::standing(m_diary, ui, today), ui.dailyLook().goal})});
}

Target TodayStrip::composeStreak(Stage& stage, QRect& rest, QDate today, bool showsWeek)
{
    const int streak = m_diary.streak(today);
    const QString link = showsWeek ? tr("Calendar") + " ›" : tr("Calendar");
    // As wide as any streak needs, so that nothing moves when the history answers.
    const int wordsWidth = std::max({stage.widthOf(tr("%n day(s)", nullptr, 100)),
                                     stage.widthOf(tr("in a row")), stage.widthOf(link)}) +
                           2 * StripGap - 2;
    const QRect area = takeRight(rest, wordsWidth + (showsWeek ? 7 * WeekdayWidth + StripGap : 0));
    QRect inner = area;
    const QRect words = takeRight(inner, wordsWidth);
    if (streak > 1) { // one day is not yet a row
        twoLines(stage, words, {tr("%n day(s)", nullptr, streak), {Ink::Text, Qt::AlignHCenter}},
                 {tr("in a row"), {Ink::Dim, Qt::AlignHCenter}});
    } else {
        stage.decoration(words, [&link](Stage& onStage, const QRect& room) {
            onStage.label(room, link, {Ink::Dim, Qt::AlignHCenter});
        });
    }
    if (showsWeek)
        composeWeek(stage, inner.adjusted(StripGap, 0, 0, 0), today);
    return {.id = "calendar",
            .name = tr("Calendar"),
            .area = area,
            .activate = [this] { emit calendarRequested(); },
            .detail = streak > 0 ? DailyWords::streak(streak) : QString()};
}

void TodayStrip::composeWeek(Stage& stage, QRect area, QDate today)
{
    for (QDate day = today.addDays(-6); day <= today; day = day.addDays(1)) {
        const QRect column = takeLeft(area, WeekdayWidth);
        const Ink ink = day == today ? Ink::Text : Ink::Dim;
        twoLines(stage, column.translated(0, -1),
                 {DailyWords::initialOf(day.dayOfWeek()), {ink, Qt::AlignHCenter}}, {});
        const QRect mark = centredOn(middleOf(column) + QPoint(0, 5), {11, 11});
        stage.pictureIn(mark, m_diary.counts(day) ? stage.theme().sprite("day-played", Ink::Good)
                                                  : stage.theme().sprite("mark-none", Ink::Edge));
        if (day == today)
            stage.fill({mark.left(), mark.bottom() + 2, mark.width(), 1}, Ink::Text);
    }
}

Target TodayStrip::composeMedals(Stage& stage, QRect& rest, bool showsPicture)
{
    const QString link = tr("Progress") + " ›";
    const int width = std::max(stage.widthOf(link), stage.widthOf(tr("%n medal(s)", nullptr, 20)));
    const QRect area =
        takeRight(rest, width + 2 * StripGap + (showsPicture ? StripPicture - 2 : 0));
    const QString medals = m_medals ? tr("%n medal(s)", nullptr, *m_medals) : QString();
    stage.frame(area, Ink::Raised);
    QRect inner = area.adjusted(StripGap, 0, 0, 0);
    if (showsPicture)
        stage.pictureIn(takeLeft(inner, StripPicture - 3),
                        stage.theme().sprite("medal", Ink::Accent));
    twoLines(stage, inner, {medals}, {link, {Ink::Dim}});
    return {.id = "medals",
            .name = tr("Progress"),
            .area = area,
            .activate = [this] { emit medalsRequested(); },
            .detail = medals};
}

} // namespace parlour
