// SPDX-License-Identifier: MIT
#include "app/screens/today/day_panel.h"

#include "app/catalog/load.h"
#include "app/screens/today/daily_words.h"
#include "model/core/occasion/daily.h"
#include "views/style/shapes.h"

#include <QLocale>

namespace parlour {
namespace {

QString rowIdOf(const GameUi& ui)
{
    return "play-" + ui.kind().id();
}

} // namespace

DayPanel::DayPanel(const Diary& diary, Storage& storage, Clock& clock)
    : m_diary(diary), m_storage(storage), m_thinker(clock)
{
    connect(&diary, &Diary::changed, this, &DayPanel::askComputer);
}

void DayPanel::setDay(QDate day)
{
    m_day = day;
    m_thinker.cancel();
    askComputer();
}

void DayPanel::askComputer()
{
    for (const GameUi* ui : DailyWords::games()) {
        const PastGame* result = m_diary.resultOf(ui->kind().id(), m_day);
        if (!result || m_computers.contains(result->id))
            continue;
        const auto keep = [this, id = result->id](const Summary& summary) {
            m_computers[id] = summary;
            emit changed();
            askComputer();
        };
        // From the player's own record, since the pace may have been theirs to choose.
        const auto think = [this, ui, keep, day = m_day](const QByteArray& bytes) {
            try {
                if (day == m_day) {
                    const Record header = load::fromBytes(bytes)->header();
                    m_thinker.think(daily::computersResult(ui->kind(), header), keep);
                }
            } catch (const BadRecord&) {
                keep({}); // a damaged record has no result to show, and holds back no other
            }
        };
        m_storage.ask([id = result->id](const History& history) { return history.recordOf(id); },
                      this, think);
        return;
    }
}

QStringList DayPanel::targetIds()
{
    QStringList ids;
    for (const GameUi* ui : DailyWords::games())
        ids << rowIdOf(*ui);
    return ids;
}

QString DayPanel::offerOf(const GameUi& ui) const
{
    if (m_diary.resultOf(ui.kind().id(), m_day))
        return tr("Play again");
    return m_diary.isBegun(ui.kind().id(), m_day) ? tr("Continue") : tr("Play");
}

QStringList DayPanel::linesOf(const GameUi& ui) const
{
    QStringList lines = {DailyWords::standing(m_diary, ui, m_day)};
    const PastGame* result = m_diary.resultOf(ui.kind().id(), m_day);
    if (!result)
        return lines << ui.dailyLook().goal;
    if (!m_computers.contains(result->id))
        return lines << tr("The computer is playing it now.");
    const Summary computers = m_computers.value(result->id);
    if (computers.outcome == Summary::Outcome::Unfinished)
        return lines << QString();
    return lines << OccasionWords(ui).computer(
               {computers.outcome, result->scope.category, computers.score});
}

QStringList DayPanel::description() const
{
    QStringList phrases = {QLocale().toString(m_day, QLocale::LongFormat)};
    for (const GameUi* ui : DailyWords::games())
        phrases << ui->title() << linesOf(*ui);
    return phrases;
}

void DayPanel::compose(Stage& stage, const QRect& area)
{
    stage.panel(area, Ink::Bar, 3);
    QRect rest = grown(area, -4);
    stage.label(takeTop(rest, 18), QLocale().toString(m_day, tr("dddd d MMMM", "a date's format")),
                {Ink::Text, Qt::AlignHCenter, Face::Title});
    const QList<const GameUi*> games = DailyWords::games();
    const int height = rest.height() / std::max(1, int(games.size()));
    int key = 0;
    for (const GameUi* ui : games)
        composeGame(stage, takeTop(rest, height).adjusted(0, 3, 0, 0), *ui, ++key);
}

void DayPanel::composeGame(Stage& stage, const QRect& box, const GameUi& ui, int key)
{
    const QStringList lines = linesOf(ui);
    const bool isFocused = stage.targets().showsFocus(rowIdOf(ui));
    stage.panel(box, Ink::Raised);
    if (isFocused)
        stage.frame(box, Ink::Accent, 2);
    stage.targets().add({.id = rowIdOf(ui),
                         .name = ui.title(),
                         .area = box,
                         .activate = [this, &ui] { emit gameRequested(ui, m_day); },
                         .keys = {digitKey(key)},
                         .detail = asSentences(lines + QStringList(offerOf(ui)))});

    const PastGame* result = m_diary.resultOf(ui.kind().id(), m_day);
    const bool isWon = result && result->outcome == Summary::Outcome::Won;
    const QSize room(box.width() - (box.width() >= 240 ? 16 : 8), 18 + 3 * chrome::LineHeight);
    stage.decoration(centredIn(box, room), [&](Stage& onStage, QRect rest) {
        QRect heading = takeTop(rest, 18);
        onStage.pictureIn(takeLeft(heading, 15), onStage.theme().sprite(ui.dailyLook().sprite));
        const QString offer = offerOf(ui) + " ›";
        onStage.label(takeRight(heading, onStage.widthOf(offer)), offer,
                      {result && !isFocused ? Ink::Dim : Ink::Accent});
        onStage.label(heading.adjusted(4, 0, -2, 0), ui.title(), {.face = Face::Title});
        onStage.label(takeTop(rest, chrome::LineHeight), lines[0], {isWon ? Ink::Good : Ink::Text});
        const bool wraps = onStage.heightOf(lines[1], rest.width()) > chrome::LineHeight;
        onStage.paragraph(wraps ? rest : takeTop(rest, chrome::LineHeight), lines[1], {Ink::Dim});
    });
}

} // namespace parlour
