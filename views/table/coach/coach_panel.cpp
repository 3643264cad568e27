// SPDX-License-Identifier: MIT
#include "views/table/coach/coach_panel.h"

#include "views/shell/chrome.h"
#include "views/shell/screen.h"
#include "views/style/shapes.h"
#include "views/table/coach/chance_chart.h"

namespace parlour {
namespace {

constexpr int WidestColumn = 240;
constexpr int StripHeight = 54;
constexpr int FaultHeight = 15;
constexpr int CardInset = 4;

} // namespace

bool CoachPanel::isStrip(const QRect& area)
{
    return area.width() < Screen::RoomySize.width() ||
           area.height() < Screen::RoomySize.height() - 2 * chrome::BarHeight;
}

QRect CoachPanel::tableArea(const QRect& area)
{
    if (isStrip(area))
        return area.adjusted(0, 0, 0, -StripHeight);
    return area.adjusted(0, 0, -std::min(WidestColumn, area.width() - Screen::SmallestSize.width()),
                         0);
}

void CoachPanel::compose(const QRect& area)
{
    const QRect own = (QRegion(area) - tableArea(area)).boundingRect();
    m_stage.fill(own, Ink::Raised);
    if (isStrip(area))
        composeStrip(own.adjusted(6, 2, -6, -2));
    else
        composeColumn(own.adjusted(6, 3, -6, -4));
}

int CoachPanel::remarkHeight(int width) const
{
    return FaultHeight + m_stage.heightOf(m_words.remark().text, width - 2 * CardInset) + CardInset;
}

void CoachPanel::composeColumn(QRect column)
{
    QRect title = takeTop(column, 16);
    const QString heading = m_words.heading();
    m_stage.label(takeLeft(title, std::min(title.width(), m_stage.widthOf(heading, Face::Title))),
                  heading, {.face = Face::Title});
    if (title.width() > 30)
        m_stage.label(title.adjusted(6, 0, 0, 0), m_words.player(), {Ink::Accent, Qt::AlignRight});
    const int twoLines = 2 * chrome::LineHeight;
    m_stage.paragraph(
        takeTop(column, std::max(twoLines, m_stage.heightOf(m_words.verdict(), column.width()))),
        m_words.verdict());
    takeTop(column, 3);
    if (!m_coach.cursor())
        return composeAllSeeing(column);

    composeButton(takeBottom(column, 22));
    takeBottom(column, 3);
    composeAllSeeing(column);
    // The chart gives way to a long remark, and keeps one size otherwise.
    constexpr int LowestChart = 48;
    const int usual = std::clamp(column.height() * 2 / 5, LowestChart, 110);
    const int height =
        std::min(usual, column.height() - remarkHeight(column.width()) - chrome::LineHeight - 2);
    if (height >= LowestChart) {
        ChanceChart{m_stage, m_coach.review(), m_coach.analyst().terms(m_coach.game()),
                    m_coach.cursor(), [&coach = m_coach](int index) { coach.look(index); }}
            .compose(takeTop(column, height));
        takeTop(column, 2);
    }
    composeFaults(column);
}

void CoachPanel::composeStrip(QRect strip)
{
    QRect line = takeTop(strip, FaultHeight - 1);
    QString heading = m_words.heading();
    CoachWords::Remark remark = m_coach.cursor() ? m_words.remark() : CoachWords::Remark();
    // A strip has no heading over the cost, so it is labelled unless the headline needs the room.
    constexpr int MarkAndGaps = 30;
    const QString arrow = m_summary.isEnabled ? " ›" : "";
    if (m_stage.widthOf(heading + arrow + remark.headline + remark.labelledCost()) + MarkAndGaps <=
        line.width()) {
        heading += arrow;
        remark.cost = remark.labelledCost();
    }
    const QRect link = takeLeft(line, m_stage.widthOf(heading) + 10);
    m_stage.label(link, heading,
                  {m_stage.targets().isHovered(m_summary.id) ? Ink::Focus : Ink::Accent});
    if (m_summary.isEnabled) {
        m_stage.targets().add({m_summary.id,
                               m_summary.label,
                               link,
                               m_summary.action,
                               {},
                               Target::Reach::KeyOrPointer});
    }
    if (!m_coach.cursor())
        return m_stage.paragraph(strip, m_words.verdict());
    composeLine(line, remark, Ink::Text, Ink::Warning);
    m_stage.paragraph(strip, remark.text);
}

void CoachPanel::composeAllSeeing(QRect& rest)
{
    const std::optional<Hindsight>& hindsight = m_coach.review().hindsight;
    // It could name the answer that the player is looking for.
    if (!hindsight || hindsight->allSeeing.isEmpty() || m_coach.isPractising())
        return;
    const int height = m_stage.heightOf(hindsight->allSeeing, rest.width() - 2 * CardInset) + 4;
    QRect box = takeBottom(rest, height);
    takeBottom(rest, 2);
    m_stage.frame(box, Ink::Dim);
    box.adjust(CardInset, 2, -CardInset, -2);
    m_stage.paragraph(box, hindsight->allSeeing, {Ink::Dim});
}

void CoachPanel::composeFaults(QRect list)
{
    QRect heading = takeTop(list, chrome::LineHeight);
    QList<int> rows = m_coach.review().faults();
    if (!rows.isEmpty()) {
        const QString cost = CoachWords::tr("Cost");
        m_stage.label(takeRight(heading, m_stage.widthOf(cost) + CardInset), cost, {Ink::Dim});
        m_stage.label(heading, m_words.faultCount(), {Ink::Dim});
    }
    const int cursor = *m_coach.cursor();
    if (!rows.contains(cursor))
        rows.insert(std::ranges::lower_bound(rows, cursor) - rows.begin(), cursor);

    // As many of the cursor's neighbours as there is room for.
    const int cardHeight = std::min(list.height(), remarkHeight(list.width()));
    const qsizetype count =
        std::min<qsizetype>(rows.size(), 1 + (list.height() - cardHeight) / (FaultHeight + 1));
    const qsizetype first =
        std::clamp<qsizetype>(rows.indexOf(cursor) - (count - 1) / 2, 0, rows.size() - count);
    for (const int index : rows.sliced(first, count)) {
        if (index == cursor)
            composeRemark(takeTop(list, cardHeight));
        else
            composeFault(takeTop(list, FaultHeight), index);
        takeTop(list, 1);
    }
}

void CoachPanel::composeFault(const QRect& row, int index)
{
    const Assessment& fault = m_coach.review().assessments[index];
    const QString id = "fault-" + QString::number(index);
    // A headline is half of the answer.
    const CoachWords::Remark remark{m_words.stepName(index),
                                    m_coach.isPractising() ? QString() : fault.reason.headline,
                                    fault.cost,
                                    {},
                                    fault.grade()};
    m_stage.panel(row, m_stage.targets().isHovered(id) ? Ink::Button : Ink::Bar);
    composeLine(row.adjusted(CardInset, 0, -CardInset, 0), remark, Ink::Text, Ink::Dim);
    m_stage.targets().add({.id = id,
                           .name = remark.step,
                           .area = row,
                           .activate = [&coach = m_coach, index] { coach.look(index); },
                           .reach = Target::Reach::KeyOrPointer,
                           .detail = CoachWords::nameOf(fault.grade())});
}

void CoachPanel::composeRemark(const QRect& card)
{
    const CoachWords::Remark remark = m_words.remark();
    m_stage.panel(card, Ink::Paper);
    QRect rest = card.adjusted(CardInset, 0, -CardInset, 0);
    composeLine(takeTop(rest, FaultHeight), remark, Ink::Pip, Ink::Pip);
    if (remark.text.isEmpty())
        return;
    m_stage.fill(takeTop(rest, 2).adjusted(0, -1, 0, -2), Ink::PaperDim);
    m_stage.paragraph(rest, remark.text, {Ink::Pip});
}

void CoachPanel::composeLine(QRect line, const CoachWords::Remark& remark, Ink ink, Ink costInk)
{
    if (remark.grade)
        m_stage.pictureIn(takeLeft(line, 12).adjusted(0, 0, -3, 0),
                          gradeMark(m_stage.theme(), *remark.grade));
    m_stage.label(takeRight(line, m_stage.widthOf(remark.cost)), remark.cost, {costInk});
    // The chart has the number too, so it is the first to go.
    const int stepWidth = m_stage.widthOf(remark.step) + 9;
    if (stepWidth + m_stage.widthOf(remark.headline) + 4 <= line.width())
        m_stage.label(takeLeft(line, stepWidth), remark.step, {ink});
    m_stage.label(line.adjusted(0, 0, -4, 0), remark.headline, {ink});
}

void CoachPanel::composeButton(const QRect& area)
{
    if (!m_mainCommand.canRun())
        return;
    chrome::bigButton(
        m_stage, area,
        {.title = m_mainCommand.label, .isPrimary = m_mainCommand.keys.contains(Qt::Key_Return)});
    m_stage.targets().add({m_mainCommand.id,
                           m_mainCommand.label,
                           area,
                           m_mainCommand.action,
                           {},
                           Target::Reach::KeyOrPointer});
}

} // namespace parlour
