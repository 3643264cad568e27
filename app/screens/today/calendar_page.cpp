// SPDX-License-Identifier: MIT
#include "app/screens/today/calendar_page.h"

#include "app/screens/today/daily_words.h"
#include "views/style/shapes.h"

#include <QLocale>

namespace parlour {
namespace {

constexpr int DaysInWeek = 7;
constexpr int WeeksShown = 6;

QString cellIdOf(QDate day)
{
    return day.toString(Qt::ISODate);
}

QPixmap markOf(const Theme& theme, const Diary& diary, const QString& kind, QDate day)
{
    if (const PastGame* result = diary.resultOf(kind, day)) {
        return result->outcome == Summary::Outcome::Won ? theme.sprite("mark-won", Ink::Good)
                                                        : theme.sprite("mark-lost", Ink::Warning);
    }
    return diary.isBegun(kind, day) ? theme.sprite("mark-begun", Ink::Accent)
                                    : theme.sprite("mark-none", Ink::Edge);
}

} // namespace

CalendarPage::CalendarPage(Screen& screen, Storage& storage, Clock& clock)
    : Page(screen, {}), m_diary(storage), m_panel(m_diary, storage, clock)
{
    connect(&m_diary, &Diary::changed, this, [&screen] { screen.refresh(); });
    connect(&m_panel, &DayPanel::changed, this, [&screen] { screen.refresh(); });
    connect(&m_panel, &DayPanel::gameRequested, this, &CalendarPage::gameRequested);
    m_panel.setDay(screen.today());
    m_diary.reload();
}

Command CalendarPage::command()
{
    return {.id = "daily-games",
            .label = tr("Calendar"),
            .keys = {Qt::Key_C},
            .menuItem = {tr("Calendar of Dail&y Games"), Command::Menu::View, 1}};
}

chrome::Title CalendarPage::title() const
{
    return {tr("Daily games"), {tr("The same for everyone")}};
}

QString CalendarPage::streaks() const
{
    const int longest = m_diary.longestStreak(screen().today());
    if (longest == 0)
        return tr("Play one game a day to start a streak. You can catch up on any day.");
    const int streak = m_diary.streak(screen().today());
    return asSentences({streak > 0 ? DailyWords::streak(streak) : QString(),
                        tr("Your longest streak is %n day(s).", nullptr, longest)});
}

QStringList CalendarPage::description() const
{
    return m_panel.description() << streaks();
}

bool CalendarPage::hasLaterMonth() const
{
    const QDate day = m_panel.day();
    return QDate(day.year(), day.month(), day.daysInMonth()) < screen().today();
}

void CalendarPage::choose(QDate day)
{
    m_panel.setDay(std::min(day, screen().today()));
    screen().targets().setFocus(cellIdOf(m_panel.day()));
}

bool CalendarPage::keyPressed(const KeyStroke& stroke)
{
    Targets& targets = screen().targets();
    const QString focus = targets.focused() ? targets.focused()->id : QString();
    const QStringList rows = DayPanel::targetIds();
    const qsizetype row = rows.indexOf(focus);
    const std::optional<QPoint> arrow = stroke.arrow();
    const bool isTab = stroke.key == Qt::Key_Tab || stroke.key == Qt::Key_Backtab;
    const bool isEnter = stroke.key == Qt::Key_Return || stroke.key == Qt::Key_Space;

    if (row >= 0 && (isTab || (arrow && arrow->x() != 0))) {
        choose(m_panel.day());
    } else if (row >= 0 && arrow) {
        targets.setFocus(rows[(row + arrow->y() + rows.size()) % rows.size()]);
    } else if (arrow) {
        choose(m_panel.day().addDays(arrow->x() + DaysInWeek * arrow->y()));
    } else if (row < 0 && (isTab || isEnter)) {
        if (const QDate pointedAt = dayFromText(targets.shownFocus()); pointedAt.isValid())
            choose(pointedAt);
        targets.setFocus(rows.value(0));
    } else {
        return false;
    }
    return true;
}

Commands CalendarPage::pageCommands()
{
    const auto turn = [this](int months) {
        return [this, months] { choose(m_panel.day().addMonths(months)); };
    };
    const bool isOnGame = DayPanel::targetIds().contains(screen().targets().shownFocus());
    return {
        {.id = "choose", .label = tr("Day"), .cap = "← →"},
        {.id = "open", .label = isOnGame ? tr("Play") : tr("Choose a game"), .cap = tr("Enter")},
        {.id = "earlier",
         .label = tr("Earlier month"),
         .keys = {Qt::Key_PageUp},
         .action = turn(-1),
         .place = Command::Place::BarEnd,
         .repeats = true},
        {.id = "later",
         .label = tr("Later month"),
         .keys = {Qt::Key_PageDown},
         .action = turn(1),
         .isEnabled = hasLaterMonth(),
         .place = Command::Place::BarEnd,
         .repeats = true},
        {.id = "today", .keys = {Qt::Key_Home}, .action = [this] { choose(screen().today()); }}};
}

void CalendarPage::composePage(Stage& stage, const QRect& area)
{
    if (m_panel.day() > screen().today()) // the clock has been set back
        m_panel.setDay(screen().today());
    constexpr QSize Roomiest(620, 300);
    const int margin = area.width() >= 500 ? 8 : 3;
    QRect rest = centredIn(area, grown(area, -margin).size().boundedTo(Roomiest));
    composeMonth(stage, takeLeft(rest, std::max(DaysInWeek * 26 + 8, rest.width() * 12 / 25)));
    takeLeft(rest, margin);
    m_panel.compose(stage, rest);
    stage.targets().preferFocus(cellIdOf(m_panel.day()));
}

void CalendarPage::composeMonth(Stage& stage, const QRect& area)
{
    stage.panel(area, Ink::Bar, 3);
    QRect rest = grown(area, -4);
    composeHeading(stage, takeTop(rest, 18));
    const QRect foot = takeBottom(rest, 3 * chrome::LineHeight);
    if (m_diary.isRead())
        stage.paragraph(foot, streaks(), {Ink::Text, Qt::AlignHCenter});

    const QSize cell(rest.width() / DaysInWeek, (rest.height() - chrome::LineHeight) / WeeksShown);
    rest = centredIn(rest, {cell.width() * DaysInWeek, rest.height()});
    const int firstWeekday = QLocale().firstDayOfWeek();
    stage.decoration(takeTop(rest, chrome::LineHeight), [&](Stage& onStage, QRect initials) {
        for (int column = 0; column < DaysInWeek; ++column) {
            onStage.label(takeLeft(initials, cell.width()),
                          DailyWords::initialOf((firstWeekday - 1 + column) % DaysInWeek + 1),
                          {Ink::Dim, Qt::AlignHCenter});
        }
    });
    const QDate first(m_panel.day().year(), m_panel.day().month(), 1);
    int place = (first.dayOfWeek() - firstWeekday + DaysInWeek) % DaysInWeek;
    for (QDate day = first; day.month() == first.month(); day = day.addDays(1), ++place) {
        const QPoint offset(place % DaysInWeek * cell.width(), place / DaysInWeek * cell.height());
        composeDay(stage, QRect(rest.topLeft() + offset, cell - QSize(1, 1)), day);
    }
}

void CalendarPage::composeHeading(Stage& stage, QRect area)
{
    const Commands all = pageCommands();
    const auto arrow = [&](const QString& id, const QString& sign, const QRect& place) {
        const Command& command = *findCommand(all, id);
        if (!command.isEnabled)
            return;
        stage.panel(place, stage.targets().isHovered(id) ? Ink::Button : Ink::Raised);
        stage.decoration(place, [&sign](Stage& onStage, const QRect& room) {
            onStage.label(room, sign, {Ink::Accent, Qt::AlignHCenter, Face::Title});
        });
        stage.targets().add(
            {id, command.label, place, command.action, command.keys, Target::Reach::KeyOrPointer});
    };
    area.adjust(0, 0, 0, -2);
    arrow("earlier", "‹", takeLeft(area, 22));
    arrow("later", "›", takeRight(area, 22));
    const QDate day = m_panel.day();
    stage.label(area,
                QLocale().standaloneMonthName(day.month()) + u' ' + QString::number(day.year()),
                {Ink::Accent, Qt::AlignHCenter, Face::Title});
}

void CalendarPage::composeDay(Stage& stage, const QRect& cell, QDate day)
{
    const bool hasCome = day <= screen().today();
    const bool isChosen = day == m_panel.day();
    if (hasCome)
        stage.panel(cell, Ink::Raised);
    if (isChosen || stage.targets().isHovered(cellIdOf(day)))
        stage.frame(cell, isChosen ? Ink::Accent : Ink::Dim);

    QRect rest = centredIn(cell, {cell.width(), 20});
    const QRect number = takeTop(rest, chrome::LineHeight);
    const TextStyle style{isChosen  ? Ink::Accent
                          : hasCome ? Ink::Text
                                    : Ink::Edge,
                          Qt::AlignHCenter, day == screen().today() ? Face::Title : Face::Text};
    stage.decoration(number, [&](Stage& onStage, const QRect& room) {
        onStage.label(room, QString::number(day.day()), style);
    });
    if (!hasCome)
        return;

    const QList<const GameUi*> games = DailyWords::games();
    const int step = std::min(10, (cell.width() - 2) / std::max(1, int(games.size())));
    rest = centredIn(rest, {step * int(games.size()), rest.height()});
    QStringList standings;
    for (const GameUi* ui : games) {
        stage.pictureIn(takeLeft(rest, step), markOf(stage.theme(), m_diary, ui->kind().id(), day));
        if (m_diary.resultOf(ui->kind().id(), day) || m_diary.isBegun(ui->kind().id(), day))
            standings << ui->title() << DailyWords::standing(m_diary, *ui, day);
    }
    stage.targets().add({.id = cellIdOf(day),
                         .name = QLocale().toString(day, QLocale::LongFormat),
                         .area = cell,
                         .activate = [this, day] { choose(day); },
                         .detail = asSentences(standings),
                         .isChosen = isChosen});
}

} // namespace parlour
