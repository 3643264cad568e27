// SPDX-License-Identifier: MIT
#include "views/jacks/scene/floor_marks.h"

#include "views/jacks/art.h"
#include "views/jacks/words.h"
#include "views/shell/chrome.h"
#include "views/style/shapes.h"

namespace parlour::jacks {

FloorMarks::FloorMarks(Stage& stage, const Layout& layout, const State& state, const Moment& moment)
    : m_stage(stage), m_theme(stage.theme()), m_layout(layout), m_state(state), m_moment(moment)
{
}

void FloorMarks::compose()
{
    composeTimeBar();
    if (isInFlight())
        composeClosingRing();
    const Throw& thrown = m_state.thrown;
    composeRing("ring", thrown.landing, JacksWords::ringName(), !m_state.awaitsPat());
    switch (thrown.trick()) {
    case Trick::Basket:
        composeHolder(basketSprite(m_theme, m_layout.cell), Goal::Kind::Basket);
        break;
    case Trick::Pen:
        composeHolder(penSprite(m_theme, m_layout.cell), Goal::Kind::Pen);
        break;
    case Trick::AroundTheWorld:
        composeWayRound();
        break;
    case Trick::DoubleBounce:
        composeRing("pat-ring", thrown.fancy->prop, JacksWords::goalName(Goal::Kind::PatRing),
                    m_state.awaitsPat());
        for (const auto& [cell, name] :
             {std::pair(thrown.fancy->prop, tr("1 Pat")), {thrown.landing, tr("2 Catch")}})
            put(cell, edgedText(m_theme, name, {}), {0, m_layout.cell + 1});
        break;
    case Trick::Plain:
        break;
    }
    if (!isInFlight())
        return;
    const Goal goal = m_state.goal();
    if (goal.kind != Goal::Kind::Jack && goal.kind != Goal::Kind::Ring)
        chrome::focusMark(m_stage, grown(m_layout.areaOf(goal.cell), 3));
}

double FloorMarks::timeLeft() const
{
    const Arc arc = m_state.arc();
    return std::clamp((arc.end - m_moment.now) / std::max(1, arc.end - arc.start), 0.0, 1.0);
}

bool FloorMarks::isTimeShort() const
{
    const Tick little = m_state.pace == Pace::Puzzle ? 3 * StepTicks : TicksPerSecond;
    return isInFlight() && !m_state.isHome() && m_state.deadline() - m_moment.now < little;
}

void FloorMarks::put(Cell cell, const QPixmap& look, QPoint aside)
{
    m_stage.picture(centredOn(m_layout.middleOf(cell) + aside, look.size()).topLeft(), look);
}

void FloorMarks::describe(const QString& id, Cell cell, const QString& name)
{
    m_stage.describe(id, m_layout.areaOf(cell), name, JacksWords::wayTo(cell - m_state.hand));
}

void FloorMarks::composeTimeBar()
{
    if (!isInFlight() && !m_moment.lookLeft)
        return;
    QRect left = m_layout.timeBar;
    m_stage.fill(left, Ink::Bar);
    left.setWidth(qRound(left.width() * (isInFlight() ? timeLeft() : *m_moment.lookLeft)));
    // Only its tip moves, which spares repainting the window's whole width in each frame. The time
    // for looking is dashed.
    const int section = isInFlight() ? 32 : 16;
    const Ink ink = !isInFlight() ? Ink::Focus : isTimeShort() ? Ink::Hue4 : Ink::Accent;
    for (int x = left.left(); x <= left.right(); x += section)
        m_stage.fill(left & QRect(x, left.top(), isInFlight() ? section : 13, left.height()), ink);
}

void FloorMarks::composeRing(const QString& id, Cell cell, const QString& name, bool isNext)
{
    const int radius = ringRadius(m_layout.cell);
    const bool isHome = isInFlight() && m_state.isHome();
    put(cell, isNext ? ringSprite(m_theme, m_layout.cell, isHome ? Ink::Good : Ink::Text)
                     : ellipse(m_theme, {radius, radius}, 1, Ink::Text));
    describe(id, cell, name);
}

// It meets the chalk as the ball lands.
void FloorMarks::composeClosingRing()
{
    const int radius = ringRadius(m_layout.cell) + qRound(timeLeft() * m_layout.cell * 1.2);
    const Ink ink = m_state.isHome() ? Ink::Good : hasScenery(m_theme) ? Ink::Hearts : Ink::Accent;
    put(m_state.arc().to, ellipse(m_theme, {radius, radius}, isTimeShort() ? 2 : 1, ink));
}

void FloorMarks::composeHolder(const QPixmap& look, Goal::Kind kind)
{
    const Cell cell = m_state.thrown.fancy->prop;
    put(cell, groundShadow(m_theme, look.width()), {2, look.height() / 3});
    put(cell, look, {0, m_theme.isFlat() ? 0 : -2});
    describe("holder", cell, JacksWords::goalName(kind));
}

void FloorMarks::composeWayRound()
{
    const Errand errand = m_state.errand();
    for (int stop = 0; stop + 1 < MarkCount; ++stop) {
        const QPoint way = errand.placeOf(stop + 1) - errand.placeOf(stop);
        const QString arrow = way.x() > 0 ? "→" : way.x() < 0 ? "←" : way.y() > 0 ? "↓" : "↑";
        for (const int quarter : {1, 3})
            put(errand.placeOf(stop) + way * quarter / 4, edgedText(m_theme, arrow, {}));
    }
    for (int stop = 0; stop < MarkCount; ++stop) {
        const bool isMade = stop < m_state.stopsMade;
        const QRect mark = centredIn(m_layout.areaOf(errand.placeOf(stop)), {13, 13});
        m_stage.panel(grown(mark, 1), Ink::Outline, 1);
        m_stage.fill(mark, isMade                      ? Ink::Good
                           : stop == m_state.stopsMade ? Ink::Accent
                                                       : Ink::Text);
        m_stage.decoration(mark, [&](Stage& stage, const QRect& area) {
            stage.label(area, isMade ? "✓" : QString::number(stop + 1),
                        {Ink::OnAccent, Qt::AlignHCenter});
        });
        describe("mark-" + QString::number(stop), errand.placeOf(stop),
                 tr("Mark %1").arg(stop + 1));
    }
}

} // namespace parlour::jacks
