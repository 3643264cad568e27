// SPDX-License-Identifier: MIT
#include "views/jacks/scene/room.h"

#include "views/jacks/art.h"
#include "views/jacks/scene/routes.h"
#include "views/jacks/words.h"
#include "views/shell/chrome.h"
#include "views/style/shapes.h"

using namespace std::chrono_literals;

namespace parlour::jacks {
namespace {

constexpr int TrailLength = 4;

} // namespace

Room::Room(Stage& stage, const Layout& layout, const JacksGame& game, const Moment& moment)
    : m_stage(stage), m_theme(stage.theme()), m_layout(layout), m_state(game.state()),
      m_flight(game.flight()), m_moment(moment)
{
}

void Room::compose()
{
    const BallPose ball =
        isInFlight() ? BallPose::inFlight(m_state, m_moment.now)
                     : BallPose::afterFlight(
                           m_state, m_moment.effects.progress(Effect::Landing).value_or(1));
    composeShadows(ball);
    composeRoutes();
    if (isLookingBack())
        composeHand(); // under the jacks, which are back on the floor
    const Routes routes(m_stage, m_layout);
    routes.composeStops(m_moment.stops, m_state.errand());
    for (int jack = 0; jack < JackCount && m_state.throws > 0; ++jack)
        composeJack(jack);
    if (!isLookingBack()) {
        composeHand();
        composeBall(ball);
    }
    const int steps = int(m_moment.preview.size());
    const bool isTooFar = steps > m_state.stepsLeft();
    routes.composePreview(m_moment.preview,
                          isTooFar ? tr("%n step(s): too far", nullptr, steps)
                                   : tr("%n step(s)", nullptr, steps),
                          isTooFar ? Ink::Warning : Ink::Text);
    composeSparks();
    composePoints();
    if (m_moment.hidesJacks) {
        place("hidden-jacks", m_layout.middleOf(QPointF(Floor.right() / 2.0, Floor.top())),
              edgedText(m_theme, tr("The jacks are hidden until you go on."), {}));
    }
}

void Room::place(const QString& id, QPoint middle, const QPixmap& look, const Journey& journey)
{
    m_stage.piece(id, centredOn(middle, look.size()).topLeft(), look, journey);
}

const State* Room::takingOf(int jack) const
{
    const auto found =
        std::ranges::find_if(m_flight, [jack](const State& each) { return each.held[jack]; });
    return found == m_flight.end() ? nullptr : &*found;
}

bool Room::isShownTaken(int jack) const
{
    const State* taking = takingOf(jack);
    if (!m_state.held[jack] || !taking || isLookingBack())
        return false;
    // The rules take a jack as the step begins; it is shown lying there until the hand is near.
    return !isInFlight() || taking->steps < m_state.steps ||
           (m_moment.hand - m_state.thrown.jacks[jack]).manhattanLength() <= 0.5 ||
           m_moment.now >= m_state.lastStep + m_state.thrown.stepTicks;
}

double Room::tumbleOf(int jack) const
{
    // They settle one by one.
    return std::min(1.0, m_moment.effects.progress(Effect::Tumble).value_or(1) * (1 + 0.07 * jack));
}

QPointF Room::groundOf(int jack) const
{
    const QPointF start = m_state.thrown.landing;
    return start + (m_state.thrown.jacks[jack] - start) * easedOut(tumbleOf(jack));
}

std::optional<int> Room::gloveSeat() const
{
    return m_state.seatCount > 1 ? std::optional(m_state.floorSeat) : std::nullopt;
}

Journey Room::handJourney() const
{
    return isInFlight() ? Journey::instant() : Journey();
}

void Room::composeShadows(const BallPose& ball)
{
    const int cell = m_layout.cell;
    if (!isLookingBack()) {
        // Even a plain theme has this one, since it tells where the ball is.
        place("ball-shadow", m_layout.middleOf(ball.ground) + QPoint(0, cell / 5),
              oval(m_theme, qRound(cell * (0.45 - 0.2 * ball.height)), 0,
                   hasScenery(m_theme) ? Ink::Shadow : Ink::FloorLine));
    }
    if (!hasScenery(m_theme))
        return;
    const int width = jackSprite(m_theme, 0, cell).width();
    for (int jack = 0; jack < JackCount && m_state.throws > 0; ++jack) {
        if (!m_state.gone[jack] && !isShownTaken(jack) && !m_moment.hidesJacks)
            place("shadow-" + QString::number(jack),
                  m_layout.middleOf(groundOf(jack)) + QPoint(2, width * 2 / 5),
                  groundShadow(m_theme, width));
    }
    place("hand-shadow", m_layout.middleOf(m_moment.hand) + QPoint(3, width * 2 / 3),
          groundShadow(m_theme, width + 3), handJourney());
}

void Room::composeRoutes()
{
    if (m_moment.comparison) {
        composeComparison(*m_moment.comparison);
        return;
    }
    if (!isInFlight())
        return;
    const std::vector<Cell> walked = cellsWalked(m_flight);
    const int first =
        m_state.pace == Pace::Puzzle ? 0 : std::max(0, int(walked.size()) - 1 - TrailLength);
    Routes(m_stage, m_layout).composeTrail(std::span(walked).subspan(first), first);
}

void Room::composeComparison(const Comparison& comparison)
{
    const Routes routes(m_stage, m_layout);
    const std::vector<Cell>& better = comparison.better;
    if (!better.empty())
        routes.composeLine(better);
    routes.composeTrail(comparison.played);
    for (const Cell cell : comparison.pointedOut) {
        chrome::focusMark(m_stage, grown(m_layout.areaOf(cell), 2));
        if (const QPoint way = cell - m_state.thrown.landing; !way.isNull())
            m_stage.speakOnce(tr("The coach's mark is %1 from the ring.", "such as 1 left, 2 up")
                                  .arg(JacksWords::wayTo(way)));
    }

    const std::optional<double> run = m_moment.effects.progress(Effect::Ghost);
    if (!run || better.size() < 2)
        return;
    const double along = *run * double(better.size() - 1);
    const auto index = std::size_t(along);
    const QPointF at =
        better[index] + QPointF(better[index + 1] - better[index]) * (along - double(index));
    const QPixmap ghost = ghostOf(m_theme, gloveSprite(m_theme, m_layout.cell), Ink::Focus);
    m_stage.carry("ghost", centredOn(m_layout.middleOf(at), ghost.size()).topLeft(), ghost);
}

void Room::composeJack(int jack)
{
    if (m_state.gone[jack])
        return;
    // In a contest each seat has a floor of its own, whose jacks must not slide into the other's.
    const QString id =
        QString("jack-%1-%2").arg(m_state.throws + 1000 * m_state.floorSeat).arg(jack);
    if (isShownTaken(jack)) {
        composeTakenJack(id, jack);
        return;
    }
    if (m_moment.hidesJacks)
        return;
    const double tumble = tumbleOf(jack);
    place(id, m_layout.middleOf(groundOf(jack) - QPointF(0, 2.2 * hopAt(tumble))),
          jackSprite(m_theme, jack, m_layout.cell, qRound(9 * (1 - tumble) * (1 - tumble))),
          m_state.outcome ? Journey{.duration = 320ms} : Journey::instant());
    const Cell cell = m_state.thrown.jacks[jack];
    if (m_state.isOnFloor(jack)) {
        m_stage.describe("jack-" + QString::number(jack), m_layout.areaOf(cell),
                         JacksWords::jackName(), JacksWords::wayTo(cell - m_state.hand));
    }
}

void Room::composeTakenJack(const QString& id, int jack)
{
    const QPixmap look = jackSprite(m_theme, jack, SmallCell);
    const int index = takingOf(jack)->holding() - 1;
    const QPoint fanned((index % 3 - 1) * 6, -m_layout.cell / 2 + index / 3 * 3);
    if (m_state.stowed[jack])
        place(id + "-stowed", m_layout.middleOf(m_state.thrown.fancy->prop) + fanned, look);
    else if (hasScenery(m_theme) && m_layout.cell >= LargeCell)
        place(id + "-held", m_layout.middleOf(m_moment.hand) + fanned, look);
    // Between throws the blackboard has other things to say.
    if (m_state.phase != Phase::Ready)
        place(id, middleOf(m_layout.slot(index, std::max(m_state.need, m_state.holding()))), look,
              {.duration = 320ms});
}

void Room::composeHand()
{
    // A full glove opens again as it reaches for one more.
    const std::optional<double> pop = m_moment.effects.progress(Effect::Pop);
    const bool isReaching = pop && *pop < 0.15;
    const bool isClosed =
        m_state.outcome == Outcome::Caught || (m_state.carried().any() && !isReaching);
    place("hand", m_layout.middleOf(m_moment.hand),
          gloveSprite(m_theme, m_layout.cell, isClosed ? Grip::Closed : Grip::Open, gloveSeat()),
          handJourney());
    m_stage.describe("hand", m_layout.areaOf(m_state.hand), JacksWords::handName(),
                     JacksWords::placeOf(m_state.hand));
}

void Room::composeBall(const BallPose& ball)
{
    // Any higher at rest, and it would hide a jack in the cell above.
    QPoint at = m_layout.middleOf(ball.ground) - QPoint(0, 3);
    const int ceiling =
        m_layout.wall.top() + ballSprite(m_theme, m_layout.cell, 1).height() / 2 + 2;
    at.ry() -= qRound(ball.height * (at.y() - ceiling));
    // In the hand it is the small one, so that the glove can be seen round it.
    const bool isHeld = !isInFlight() && ball.ground == QPointF(m_state.hand);
    const QString pose = ball.isSquashed ? "ball-squashed" : "ball";
    QPixmap look = isHeld            ? m_theme.sprite(pose)
                   : ball.isSquashed ? spriteFor(m_theme, pose, Ink::Text, m_layout.cell)
                                     : ballSprite(m_theme, m_layout.cell, ball.height);
    // In front of the blackboard it is only an outline, so that the words can be read.
    if (const int radius = look.width() / 2; grown(m_layout.board, radius / 2).contains(at))
        look = ellipse(m_theme, {radius, radius}, 2, hasScenery(m_theme) ? Ink::Hue4 : Ink::Accent);
    place("ball", at, look, isHeld ? handJourney() : Journey::instant());
}

void Room::composeSparks()
{
    const auto spark = [&](const QString& id, Cell cell, double reach, Ink ink) {
        place(id, m_layout.middleOf(cell), burst(m_theme, qRound(reach * m_layout.cell), ink));
    };
    const std::optional<double> pop = m_moment.effects.progress(Effect::Pop);
    const auto gain = std::ranges::find_if(m_flight, [this](const State& each) {
        return each.held == m_state.held && each.stopsMade == m_state.stopsMade;
    });
    if (pop && *pop > 0.15 && gain != m_flight.end()) {
        const std::optional<int> jack = m_state.thrown.jackAt(gain->hand);
        spark("pop", gain->hand, 0.2 + 1.1 * easedOut(*pop), jack ? Theme::hue(*jack) : Ink::Good);
    }

    const std::optional<double> landed = m_moment.effects.progress(Effect::Landing);
    if (!landed || m_state.outcome != Outcome::Caught)
        return;
    const int rings = m_state.isLastMomentCatch() ? 3 : 1;
    for (int ring = 0; ring < rings && (rings > 1 || *landed < 0.5); ++ring) {
        spark("catch-" + QString::number(ring), m_state.hand, (2 + 0.6 * ring) * easedOut(*landed),
              Theme::hue(ring));
    }
}

void Room::composePoints()
{
    const std::optional<double> risen = m_moment.effects.progress(Effect::Points);
    const int points = m_moment.effects.points();
    if (!risen || points == 0)
        return;
    // Near the wall they rise from below the ring, or the blackboard would cover them.
    const double start = m_state.hand.y() < Floor.height() / 2 ? 5.2 : -1.2;
    QPoint at = m_layout.middleOf(m_state.hand + QPointF(0, start - 1.3 * easedOut(*risen)));
    at.setX(std::clamp(at.x(), m_layout.floor.left() + 48, m_layout.floor.right() - 48));
    const auto stackUp = [&](const QString& id, const QString& text, const TextStyle& style) {
        const QPixmap look = edgedText(m_theme, text, style);
        place(id, at - QPoint(0, look.height() / 2 - 6), look);
        at.ry() -= look.height() * 3 / 4 + 1;
    };
    const QString left =
        m_state.pace == Pace::Puzzle ? tr("Steps left +%L1") : tr("Time left +%L1");
    if (m_state.award.time > 0)
        stackUp("time-bonus", left.arg(m_state.award.time), {});
    if (m_state.award.low > 0)
        stackUp("low-bonus", tr("Low bounce ×2"), {});
    stackUp("points", QString(points > 0 ? "+%L1" : "−%L1").arg(qAbs(points)),
            {.ink = points > 0 ? Ink::Accent : Ink::Warning,
             .face = Face::Title,
             .scale = points > 0 && m_layout.cell >= LargeCell ? 2 : 1});
}

} // namespace parlour::jacks
