// SPDX-License-Identifier: MIT
#include "views/jacks/panels.h"

#include "views/jacks/art.h"
#include "views/jacks/words.h"
#include "views/style/shapes.h"

#include <QLocale>

namespace parlour::jacks {
namespace {

constexpr int ScorePadding = 4;

struct JacksPanels {
    Q_DECLARE_TR_FUNCTIONS(JacksPanels)
};

QRect headingOf(const QRect& panel)
{
    return panel.adjusted(3, 2, -3, -22);
}

void composeScoreRows(Stage& stage, const QRect& box, const QList<BestScore>& scores,
                      const QString& id)
{
    stage.panel(box, Ink::Raised);
    QRect rest = grown(box, -ScorePadding);
    int place = 0;
    for (const BestScore& score : scores) {
        const Ink ink = score.game == id ? Ink::Accent : Ink::Text;
        const QString name = Setup::shownName(score.name);
        const QString points = QLocale().toString(score.points);
        QRect row = takeTop(rest, chrome::LineHeight);
        stage.label(takeLeft(row, 10), score.game == id ? "›" : "", {ink});
        stage.label(takeLeft(row, 14), QString::number(++place), {Ink::Dim});
        stage.label(takeLeft(row, row.width() - 44), name, {ink});
        stage.label(row, points, {ink, Qt::AlignRight});
    }
    stage.speakOnce(asSentences(JacksWords::bestScores(scores)));
}

} // namespace

void composeLadder(Stage& stage, const Layout& layout, const State& state)
{
    stage.panel(layout.ladder, Ink::Bar);
    const QString name = JacksWords::levelName(state.level());
    stage.label(headingOf(layout.ladder), name.toUpper(),
                {Ink::Accent, Qt::AlignHCenter, Face::Title});
    if (state.pace == Pace::Puzzle && state.phase == Phase::InFlight) {
        stage.label(
            layout.ladder.adjusted(3, 22, -3, -3), JacksWords::stepsLeft(state),
            {state.stepsLeft() < 3 ? Ink::Warning : Ink::Text, Qt::AlignHCenter, Face::Title});
        return;
    }
    QString rungs;
    for (int level = 1; level <= TopLevel; ++level) {
        const QRect rung = layout.slot(level - 1, TopLevel)
                               .translated(layout.ladder.topLeft() - layout.holding.topLeft());
        const bool isCurrent = level == state.level() && !state.isOver();
        const bool isBelow = level < state.level() || state.isOver();
        stage.panel(isCurrent ? grown(rung, 1) : rung,
                    isCurrent ? Ink::Accent
                    : isBelow ? Ink::Good
                              : Ink::Raised,
                    1);
        const QString mark = isBelow ? "✓" : QString::number(level);
        stage.label(rung, mark,
                    {isCurrent || isBelow ? Ink::OnAccent : Ink::Dim, Qt::AlignHCenter});
        rungs += mark;
    }
    stage.describe("ladder", layout.ladder, name, rungs);
}

void composeHolding(Stage& stage, const Layout& layout, const State& state)
{
    const Ink ink = state.holding() == state.need  ? Ink::Good
                    : state.holding() > state.need ? Ink::Warning
                                                   : Ink::Text;
    stage.panel(layout.holding, Ink::Bar);
    stage.label(headingOf(layout.holding), JacksWords::holding(state),
                {ink, Qt::AlignHCenter, Face::Title});
    for (int index = 0; index < state.need; ++index)
        stage.panel(layout.slot(index, std::max(state.need, state.holding())), Ink::Raised, 1);
}

void composePlan(Stage& stage, const Layout& layout, const QString& text, const QString& footnote)
{
    QRect rest = layout.notice;
    takeTop(rest, layout.score.height());
    const QRect foot = takeBottom(rest, chrome::LineHeight);
    stage.paragraph(rest, text, {Ink::Text, Qt::AlignHCenter});
    stage.label(foot, footnote, {Ink::Dim, Qt::AlignHCenter});
}

void composeLegend(Stage& stage, const Layout& layout, int par, int steps)
{
    constexpr int Sample = 22;
    const QString ideal = JacksWords::par(par);
    const QString own = JacksPanels::tr("You: %n step(s)", nullptr, steps);
    const int width = Sample + std::max(stage.widthOf(ideal), stage.widthOf(own));
    QRect rest = centredIn(layout.notice, {std::min(width, layout.notice.width()), 32});

    QRect row = takeTop(rest, 16);
    stage.fill(centredIn(takeLeft(row, Sample), {16, 2}), Ink::Focus);
    stage.label(row, ideal);
    QRect dots = takeLeft(rest, Sample).adjusted(2, 0, 0, 0);
    for (int count = 0; count < 3; ++count)
        stage.pictureIn(takeLeft(dots, 6), footprint(stage.theme(), 4));
    stage.label(rest, own);
}

void composeScoreboard(Stage& stage, const QRect& area, chrome::Prompt prompt,
                       const QList<BestScore>& scores, const QString& id)
{
    if (!scores.isEmpty()) {
        prompt.insetSize = {320, int(scores.size()) * chrome::LineHeight + 3 * ScorePadding};
        prompt.inset = [&scores, &id, sprite = std::exchange(prompt.sprite, {})](Stage& stage,
                                                                                 QRect room) {
            takeTop(room, ScorePadding);
            for (const QRect& side : {takeLeft(room, 50), takeRight(room, 50)}) {
                if (!sprite.isEmpty())
                    stage.pictureIn(side, stage.theme().sprite(sprite));
            }
            composeScoreRows(stage, room, scores, id);
        };
    }
    chrome::prompt(stage, area, prompt);
}

} // namespace parlour::jacks
