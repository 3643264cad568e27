// SPDX-License-Identifier: MIT
#include "views/golf/course/course_panels.h"

#include "views/golf/course/course_words.h"
#include "views/golf/words.h"
#include "views/shell/chrome.h"
#include "views/style/shapes.h"

#include <algorithm>

namespace parlour::golf {
namespace {

using chrome::LineHeight;

void composeSmallCard(Stage& stage, const QRect& card, bool isFaceDown)
{
    stage.panel(card, Ink::Outline, 1);
    stage.fill(grown(card, -1), Ink::Paper);
    if (isFaceDown)
        stage.fill(grown(card, -2), Ink::Back);
}

} // namespace

void CoursePanels::composeShape(Stage& stage, const QRect& area, const Shape& shape)
{
    constexpr int Covered = ColumnHeight - 1;
    chrome::felt(stage, area);
    const int pitch = std::min(area.width() / ColumnCount, 24);
    const int cardHeight = std::clamp((area.height() - 22) * 3 / 10, 12, (pitch - 3) * 4 / 3);
    const QSize card(cardHeight * 3 / 4 | 1, cardHeight);
    const int stockHeight = std::max(cardHeight, 2 * LineHeight - 2);
    const int fixed = LineHeight + cardHeight + stockHeight + 3;
    const int step = std::clamp((area.height() - fixed - 4) / Covered, 2, cardHeight * 2 / 5);

    QRect rest = centredIn(area, {pitch * ColumnCount, fixed + Covered * step});
    QRect foot = takeBottom(rest, stockHeight);
    for (const int height : shape.heights) {
        QRect column = takeLeft(rest, pitch);
        stage.label(takeTop(column, LineHeight), QString::number(height),
                    {Ink::TableText, Qt::AlignHCenter});
        for (int row = 0; row < height; ++row)
            composeSmallCard(stage,
                             centredIn(column, card)
                                 .translated(0, row * step - (column.height() - cardHeight) / 2),
                             false);
    }

    QStringList words = {tr("Stock: %1").arg(shape.stockSize)};
    if (shape.packSize() < DeckSize)
        words << tr("Three suits");
    const int wordsWidth = std::max(stage.widthOf(words.first()), stage.widthOf(words.last()));
    foot = centredIn(foot, {card.width() + 7 + wordsWidth, foot.height()});
    const QRect stock = centredIn(takeLeft(foot, card.width()), card);
    composeSmallCard(stage, stock.translated(2, 1), false);
    composeSmallCard(stage, stock, true);
    foot = centredIn(foot.adjusted(7, 0, 0, 0), {wordsWidth, int(words.size()) * (LineHeight - 1)});
    for (const QString& line : std::as_const(words))
        stage.label(takeTop(foot, LineHeight - 1), line, {Ink::TableText});
}

void CoursePanels::composeHole(Stage& stage, QRect area, const Course& course, int index)
{
    constexpr int LowestShape = 84;
    const Course::Hole& hole = course.holes[index];
    const QRect heading = takeTop(area, 15);
    stage.label(heading, tr("Hole %1").arg(index + 1), {.face = Face::Title});
    stage.label(heading, CourseWords::par(hole.par), {Ink::Text, Qt::AlignRight, Face::Title});
    stage.label(takeTop(area, LineHeight), hole.title(), {Ink::Dim});

    // Two lines are always kept for each sentence, so that little moves from hole to hole.
    const auto roomFor = [&](const QString& text) {
        return std::max(2 * LineHeight, stage.heightOf(text, area.width()));
    };
    const QString goal = CourseWords::goal(hole);
    stage.paragraph(takeBottom(area, roomFor(goal)), goal, {Ink::Dim});
    const QString rules = GolfWords::explanation(hole.rules);
    if (area.height() - roomFor(rules) >= LowestShape)
        stage.paragraph(takeBottom(area, roomFor(rules) + 2), rules);
    else
        stage.label(takeBottom(area, LineHeight + 1).translated(0, 1),
                    GolfWords::title(hole.rules));

    area.adjust(0, 1, 0, 0);
    stage.decoration(area, [&hole](Stage& onStage, const QRect& room) {
        composeShape(onStage, room, hole.shape);
    });
    stage.describe("shape", area, hole.title(), describeHole(course, index).value(1));
}

QStringList CoursePanels::describeHole(const Course& course, int index)
{
    const Course::Hole& hole = course.holes[index];
    QStringList heights;
    for (const int height : hole.shape.heights)
        heights << QString::number(height);
    const QString shape =
        asSentences({tr("Cards in each column: %1").arg(heights.join(", ")),
                     tr("Stock: %1").arg(hole.shape.stockSize),
                     hole.shape.packSize() < DeckSize ? tr("This hole is played without the clubs.")
                                                      : QString()});
    return {asSentences({GolfWords::hole(index), hole.title(), CourseWords::par(hole.par)}), shape,
            GolfWords::explanation(hole.rules), CourseWords::goal(hole)};
}

void CoursePanels::composeVerdict(Stage& stage, QRect area, const State& state)
{
    const QStringList words = describeVerdict(state);
    const QString text = asSentences(words.mid(1));
    const int textHeight = stage.heightOf(text, area.width());
    const std::optional<Course::Medal> medal = medalOf(state);
    const int scale = std::clamp((area.height() - textHeight - 30) / 16, 1, 4);
    const QPixmap picture =
        stage.theme().sprite(medal ? idOf(*medal) : "map-golfer", Ink::Text, scale);

    area = centredIn(area, {area.width(), picture.height() + 22 + textHeight});
    stage.pictureIn(takeTop(area, picture.height()), picture);
    stage.label(takeTop(area, 22), words.first(),
                {medal ? Ink::Accent : Ink::Text, Qt::AlignHCenter, Face::Title});
    stage.paragraph(area, text, {Ink::Text, Qt::AlignHCenter});
}

QStringList CoursePanels::describeVerdict(const State& state)
{
    return {CourseWords::verdict(state),
            tr("The total is %1.").arg(GolfWords::points(state.total())),
            CourseWords::margin(state)};
}

void CoursePanels::composeMedals(Stage& stage, QRect area, const Course& course)
{
    const bool isLow = area.height() < 48;
    area = centredIn(area, {area.width(), isLow ? LineHeight + 16 : 52});
    stage.label(takeTop(area, isLow ? LineHeight : 16), tr("Finish on this total or less"),
                {Ink::Dim, Qt::AlignHCenter});
    const int width = area.width() / int(Course::Medals.size());
    for (const Course::Medal medal : Course::Medals) {
        QRect cell = takeLeft(area, width);
        const QString name = CourseWords::title(medal);
        const QString total = GolfWords::points(course.totalFor(medal));
        stage.describe(idOf(medal), cell, name, total);
        if (!isLow)
            stage.label(takeBottom(cell, 14), name, {Ink::Text, Qt::AlignHCenter});
        const QString words = isLow ? name + u' ' + total : total;
        const Face face = isLow ? Face::Text : Face::Title;
        const QPixmap picture = stage.theme().sprite(idOf(medal));
        cell = centredIn(cell, {picture.width() + 3 + stage.widthOf(words, face), cell.height()});
        stage.pictureIn(takeLeft(cell, picture.width()), picture);
        stage.label(cell.adjusted(3, 2, 0, 0), words, {.face = face});
    }
}

QStringList CoursePanels::describeMedals(const Course& course)
{
    QStringList phrases;
    for (const Course::Medal medal : Course::Medals) {
        phrases << tr("%1: a total of %2 or less")
                       .arg(CourseWords::title(medal), GolfWords::points(course.totalFor(medal)));
    }
    return phrases;
}

} // namespace parlour::golf
