// SPDX-License-Identifier: MIT
#include "views/jacks/scene/board.h"

#include "views/jacks/art.h"
#include "views/jacks/scene/routes.h"
#include "views/jacks/scene/trick_picture.h"
#include "views/jacks/words.h"
#include "views/style/shapes.h"

#include <cmath>

namespace parlour::jacks {
namespace {

constexpr int BoardHeading = 15;

} // namespace

Board::Board(Stage& stage, const Layout& layout, const JacksGame& game, const Moment& moment)
    : m_stage(stage), m_layout(layout), m_game(game), m_state(game.state()), m_moment(moment)
{
}

bool Board::isCountingSteps() const
{
    return m_state.pace == Pace::Puzzle && m_state.phase == Phase::InFlight;
}

std::optional<int> Board::partDue() const
{
    if (m_state.phase != Phase::InFlight)
        return std::nullopt;
    const Trick trick = m_state.thrown.trick();
    const Goal::Kind goal = m_state.goal().kind;
    if (goal == Goal::Kind::Jack)
        return trick == Trick::DoubleBounce && !m_state.awaitsPat() ? 2 : 0;
    if (goal != Goal::Kind::Ring || trick == Trick::Plain)
        return 1;
    return trick == Trick::DoubleBounce ? 3 : 2;
}

void Board::composeTask() const
{
    const std::optional<Fancy>& fancy = m_state.thrown.fancy;
    QRect rest = m_layout.task;
    const QRect heading =
        isOneLine() ? takeLeft(rest, rest.width() * 2 / 5) : takeTop(rest, BoardHeading);
    const Face face = isOneLine() ? Face::Text : Face::Title;
    if (isCountingSteps()) {
        m_stage.label(
            heading, JacksWords::stepsLeft(m_state),
            {m_state.stepsLeft() < 3 ? Ink::Warning : Ink::Accent, Qt::AlignHCenter, face});
    } else {
        m_stage.label(heading,
                      fancy ? JacksWords::trickName(fancy->trick)
                            : JacksWords::levelName(m_state.level()),
                      {Ink::Accent, Qt::AlignHCenter, face});
    }
    TrickPicture{m_state.thrown.trick(), m_state.need, fancy ? fancy->needBeforePat : 0, partDue()}
        .compose(m_stage, rest.adjusted(0, 0, 0, -1), SmallCell);
}

void Board::composeHolding() const
{
    const Ink ink = m_state.holding() == m_state.need  ? Ink::Good
                    : m_state.holding() > m_state.need ? Ink::Warning
                                                       : Ink::Text;
    if (!isOneLine()) {
        QRect rest = m_layout.holding;
        m_stage.label(takeTop(rest, BoardHeading), JacksWords::holding(m_state),
                      {ink, Qt::AlignHCenter, Face::Title});
    }
    for (int index = 0; index < m_state.need; ++index) {
        const QRect slot = m_layout.slot(index, std::max(m_state.need, m_state.holding()));
        if (index < m_state.holding() && hasScenery(m_stage.theme()))
            m_stage.panel(slot, Ink::Floor, 1);
        else
            m_stage.frame(slot, Ink::Dim, 1, 1);
    }
}

QString Board::planningAdvice() const
{
    const Errand planned = afterCells(m_state.errand(), m_moment.queue);
    return planned.goal().kind == Goal::Kind::Ring ? tr("Now click the ring to bounce")
                                                   : JacksWords::nextStep(planned);
}

QString Board::advice(bool isOwnTurn) const
{
    if (!isOwnTurn && m_state.seatCount > 1)
        return tr("%1 is playing").arg(m_game.setup().nameOf(m_state.turn));
    if (m_state.phase == Phase::Thrown)
        return m_moment.stops.empty() ? JacksWords::task(m_state) : planningAdvice();
    if (!m_moment.canStillCatch)
        return isOwnTurn ? JacksWords::hopeless() : QString();
    if (isOwnTurn && isCountingSteps() && m_state.steps == 0)
        return tr("Click a jack to walk there, or step with the arrow keys");
    return m_state.phase == Phase::InFlight ? JacksWords::nextStep(m_state.errand()) : QString();
}

QString Board::footnote() const
{
    if (const std::optional<Tick> look = m_state.lookTicks(); look && m_moment.lookLeft)
        return tr("Bounces in %1 s").arg(std::ceil(*m_moment.lookLeft * *look / TicksPerSecond));
    if (m_state.phase == Phase::Thrown)
        return JacksWords::par(m_moment.parSteps);
    return m_state.isLow ? tr("Double points") : QString();
}

void Board::composeAdvice(bool isOwnTurn) const
{
    constexpr int Gap = 8;
    if (isOneLine())
        return;
    QRect rest = m_layout.advice.adjusted(3, 0, -3, 0);
    const QString text = advice(isOwnTurn);
    const QString note = footnote();
    // The footnote stands under the jacks held, unless the advice needs the room.
    const int noteWidth = std::max(m_layout.holding.width() - 3, m_stage.widthOf(note));
    if (m_stage.widthOf(text) + Gap + noteWidth <= rest.width()) {
        m_stage.label(takeRight(rest, noteWidth), note,
                      {m_moment.lookLeft ? Ink::Focus : Ink::Dim, Qt::AlignHCenter});
    }
    m_stage.label(rest, text,
                  {m_moment.canStillCatch ? Ink::Text : Ink::Warning, Qt::AlignHCenter});
}

void Board::composeLegend(const Comparison& comparison) const
{
    constexpr int Sample = 22;
    const auto stepsOf = [](const std::vector<Cell>& cells) {
        return std::max(0, int(cells.size()) - 1);
    };
    QRect rest = isOneLine() ? m_layout.task | m_layout.holding : m_layout.task | m_layout.advice;
    if (!isOneLine())
        rest.setRight(m_layout.task.right());
    const auto entry = [&](QRect area, const QString& text, const Drawing& sample) {
        area = centredIn(area, {std::min(area.width(), Sample + m_stage.widthOf(text)), 12});
        sample(m_stage, takeLeft(area, Sample));
        m_stage.label(area, text);
    };
    if (!comparison.better.empty()) {
        const int steps = stepsOf(comparison.better);
        entry(isOneLine() ? takeRight(rest, rest.width() / 2) : takeTop(rest, rest.height() / 2),
              comparison.isCoached ? tr("Better: %n step(s)", nullptr, steps)
                                   : JacksWords::par(steps),
              Routes::composeLineSample);
    }
    const int steps = stepsOf(comparison.played);
    entry(rest,
          comparison.isCoached ? tr("Played: %n step(s)", nullptr, steps)
                               : tr("You: %n step(s)", nullptr, steps),
          Routes::composeTrailSample);
}

} // namespace parlour::jacks
