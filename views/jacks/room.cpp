// SPDX-License-Identifier: MIT
#include "views/jacks/room.h"

#include "views/jacks/art.h"
#include "views/jacks/words.h"
#include "views/style/shapes.h"

#include <QPainter>

#include <cmath>
#include <numbers>

using namespace std::chrono_literals;

namespace parlour::jacks {
namespace {

constexpr Tick SquashTicks = 6;
constexpr int TrailLength = 8;

double easedOut(double progress)
{
    return 1 - std::pow(1 - progress, 3);
}

/// Three hops, each lower than the last, from 0 to 1.
double hopAt(double progress)
{
    return std::abs(std::sin(3 * std::numbers::pi * progress)) * std::pow(1 - progress, 1.5);
}

} // namespace

Room::Room(Stage& stage, const Layout& layout, const JacksGame& game, const Moment& moment)
    : m_stage(stage), m_theme(stage.theme()), m_layout(layout), m_state(game.state()),
      m_flight(game.flight()), m_moment(moment)
{
}

void Room::composeBackground()
{
    // Nothing is painted under the floor, which is most of the work in a large window.
    const QRect skirting = grown(m_layout.floor, 4);
    for (const QRect& part : QRegion(m_layout.wall | m_layout.skirting) - skirting)
        m_stage.fill(part, Ink::Wall);
    m_stage.frame(skirting, Ink::Skirting, 4, 0);
    m_stage.frame(grown(m_layout.floor, 1), Ink::FloorLine, 1, 0);
    composeFloor(m_stage, m_layout.floor, m_layout.cell);
    composeTimeBar();
    composeLanding();
}

void Room::composePieces()
{
    if (m_moment.review)
        composeReview(*m_moment.review);
    composeTrail();
    if (m_moment.review)
        composeHand(); // under the jacks, which are back on the floor
    for (int jack = 0; jack < JackCount && m_state.throws > 0; ++jack)
        composeJack(jack);
    if (!m_moment.review)
        composeHand();
    composeBall();
    composeSparks();
}

double Room::progress() const
{
    return isInFlight() ? std::min(1.0, m_moment.now / m_state.thrown.flightTicks) : 0;
}

void Room::place(const QString& id, QPoint middle, const QPixmap& look, const Journey& journey)
{
    m_stage.piece(id, centredOn(middle, look.size()).topLeft(), look, journey);
}

void Room::composeTimeBar()
{
    m_stage.fill(m_layout.timeBar, Ink::Bar);
    QRect left = m_layout.timeBar.adjusted(0, 1, 0, 0);
    left.setWidth(m_state.phase == Phase::Thrown || isInFlight()
                      ? qRound(left.width() * (1 - progress()))
                      : 0);
    const Tick little = m_state.pace == Pace::Puzzle ? 3 * StepTicks : TicksPerSecond;
    const bool isShort = isInFlight() && m_state.thrown.flightTicks - m_moment.now < little;
    // Only its tip moves, which spares repainting the window's whole width in each frame.
    constexpr int Section = 32;
    for (int x = 0; x < m_layout.timeBar.width(); x += Section)
        m_stage.fill(left & QRect(x, left.top(), Section, left.height()),
                     isShort ? Ink::Hue4 : Ink::Accent);
}

void Room::composeLanding()
{
    const auto mark = [&](const QPixmap& look) {
        m_stage.picture(centredOn(landing(), look.size()).topLeft(), look);
    };
    const int radius = m_layout.cell * 3 / 4 + 1;
    const bool isHome = isInFlight() && m_state.isHome();
    mark(oval(m_theme, qRound(m_layout.cell * (0.45 - 0.3 * heightAt(progress()))), 0,
              m_theme.isFlat() ? Ink::Wall : Ink::Shadow));
    mark(oval(m_theme, radius, 2, isHome ? Ink::Good : Ink::Text));
    // A second ring closes in, and meets the first as the ball lands.
    const int closing = isInFlight() ? qRound((1 - progress()) * m_layout.cell * 2) : 0;
    mark(oval(m_theme, radius + closing, 1,
              isHome         ? Ink::Good
              : isInFlight() ? Ink::Accent
                             : Ink::Text));
    m_stage.describe("ring", m_layout.areaOf(m_state.thrown.landing), JacksWords::ringName(),
                     JacksWords::wayTo(m_state.thrown.landing - m_state.hand));
}

void Room::composeTrail()
{
    for (const Cell cell : m_moment.preview) {
        place(QString("preview-%1,%2").arg(cell.x()).arg(cell.y()), m_layout.middleOf(cell),
              dot(m_theme, 4, Ink::Text));
    }
    if (!isInFlight() && !m_moment.review)
        return;
    const bool isWhole = m_moment.review || m_state.pace == Pace::Puzzle;
    const int first = isWhole ? 0 : m_state.steps - TrailLength;
    for (std::size_t index = 1; index < m_flight.size(); ++index) {
        const State& from = m_flight[index - 1];
        const State& to = m_flight[index];
        if (to.steps == from.steps || from.steps < first)
            continue;
        const QPixmap look = footprint(m_theme, m_moment.review ? 4 : 3);
        const QString id = "trail-" + QString::number(from.steps);
        place(id, m_layout.middleOf(from.hand), look);
        if (to.steps < m_state.steps || m_moment.review)
            place(id + u'+', m_layout.middleOf(QPointF(from.hand + to.hand) / 2), look);
    }
}

void Room::composeReview(const Route& par)
{
    QList<Cell> cells = {m_state.thrown.landing};
    QString key = "par";
    for (const QPoint step : par) {
        cells.append(cells.last() + step);
        key += QString("/%1,%2").arg(cells.last().x()).arg(cells.last().y());
    }
    // A solid line a little aside, so that the player's dots can be seen on the same cells.
    place("par", middleOf(m_layout.floor),
          m_theme.picture(key, m_layout.floor.size(), [&](QPainter& painter) {
              QPolygon line;
              for (const Cell cell : std::as_const(cells))
                  line << m_layout.middleOf(cell) - m_layout.floor.topLeft() + QPoint(3, 4);
              painter.setPen(
                  QPen(m_theme[Ink::Outline], 4, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
              painter.drawPolyline(line);
              painter.setPen(
                  QPen(m_theme[Ink::Focus], 2, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
              painter.drawPolyline(line);
          }));

    if (const std::optional<double> run = m_moment.effects.progress(Effect::Ghost)) {
        const double along = *run * double(par.size());
        const QPointF at = cells[int(along)] + QPointF(par[int(along)]) * (along - int(along));
        const QPixmap ghost = ghostOf(
            m_theme, spriteFor(m_theme, "hand-open", Ink::Accent, m_layout.cell), Ink::Focus);
        m_stage.carry("ghost", centredOn(m_layout.middleOf(at), ghost.size()).topLeft(), ghost);
    }
}

void Room::composeJack(int jack)
{
    if (m_state.gone[jack])
        return;
    const QString id = QString("jack-%1-%2").arg(m_state.throws).arg(jack);
    const Cell cell = m_state.thrown.jacks[jack];
    const auto taking =
        std::ranges::find_if(m_flight, [jack](const State& each) { return each.held[jack]; });
    // The rules take a jack as the step begins; it is shown lying there until the hand is near.
    const bool isBeingReached = isInFlight() && taking != m_flight.end() &&
                                taking->steps == m_state.steps &&
                                (m_moment.hand - cell).manhattanLength() > 0.5 &&
                                m_moment.now < m_state.lastStep + m_state.thrown.stepTicks;
    if (m_state.held[jack] && !isBeingReached && !m_moment.review) {
        const QRect slot =
            m_layout.slot(taking->holding() - 1, std::max(m_state.need, m_state.holding()));
        place(id, middleOf(slot), jackSprite(m_theme, jack, SmallCell), {.duration = 320ms});
        return;
    }
    if (const std::optional<double> tumble = m_moment.effects.progress(Effect::Tumble)) {
        const double own = std::min(1.0, *tumble * (1 + 0.07 * jack)); // they settle one by one
        const QPointF start = m_state.thrown.landing;
        const QPointF at = start + (cell - start) * easedOut(own) - QPointF(0, 2.2 * hopAt(own));
        place(id, m_layout.middleOf(at),
              jackSprite(m_theme, jack, m_layout.cell, qRound(9 * (1 - own) * (1 - own))));
    } else {
        place(id, m_layout.middleOf(cell), jackSprite(m_theme, jack, m_layout.cell),
              m_state.outcome ? Journey{.duration = 320ms} : Journey::instant());
    }
    if (m_state.isOnFloor(jack)) {
        m_stage.describe("jack-" + QString::number(jack), m_layout.areaOf(cell),
                         JacksWords::jackName(), JacksWords::wayTo(cell - m_state.hand));
    }
}

void Room::composeHand()
{
    const std::optional<double> pop = m_moment.effects.progress(Effect::Pop);
    const bool isClosed = m_state.outcome == Outcome::Caught || (pop && *pop > 0.15 && *pop < 0.5);
    place("hand", m_layout.middleOf(m_moment.hand),
          spriteFor(m_theme, isClosed ? "hand-closed" : "hand-open", Ink::Accent, m_layout.cell),
          isInFlight() ? Journey::instant() : Journey());
    m_stage.describe("hand", m_layout.areaOf(m_state.hand), JacksWords::handName(),
                     JacksWords::placeOf(m_state.hand));
}

void Room::composeBall()
{
    const std::optional<double> landed = m_moment.effects.progress(Effect::Landing);
    QPointF at = landing() - QPoint(0, 2); // any higher would hide a jack in the cell above
    bool isSquashed = landed && *landed < 0.15;
    if (isInFlight()) {
        // A longer flight goes higher.
        const double share =
            std::min(1.0, 0.55 + 0.09 * m_state.thrown.flightTicks / TicksPerSecond);
        const int ceiling = m_layout.wall.top() + m_layout.cell / 2 + 3;
        at.ry() -= heightAt(progress()) * share * (at.y() - ceiling);
        isSquashed = m_moment.now < SquashTicks;
    } else if (m_state.isMissed() && m_state.outcome != Outcome::TooFew) {
        const double away = landed.value_or(1);
        at += QPointF(3 * easedOut(away), 2 * away - 3 * hopAt(away)) * m_layout.cell;
        isSquashed = away < 0.7 && hopAt(away) < 0.08;
    }
    if (!m_moment.review) {
        place("ball", at.toPoint(),
              spriteFor(m_theme, isSquashed ? "ball-squashed" : "ball", Ink::Text, m_layout.cell));
    }
}

void Room::composeSparks()
{
    const auto spark = [&](const QString& id, Cell cell, double reach, Ink ink) {
        place(id, m_layout.middleOf(cell), burst(m_theme, qRound(reach * m_layout.cell), ink));
    };
    const std::optional<double> pop = m_moment.effects.progress(Effect::Pop);
    const auto taking = std::ranges::find(m_flight, m_state.held, &State::held);
    if (pop && *pop > 0.15 && taking != m_flight.end()) {
        if (const std::optional<int> jack = m_state.thrown.jackAt(taking->hand))
            spark("pop", taking->hand, 0.2 + 1.1 * easedOut(*pop), Theme::hue(*jack));
    }

    const std::optional<double> landed = m_moment.effects.progress(Effect::Landing);
    if (!landed || m_state.outcome != Outcome::Caught)
        return;
    const int rings = m_state.isLastMomentCatch() ? 5 : 1;
    for (int ring = 0; ring < rings && (rings > 1 || *landed < 0.5); ++ring) {
        spark("catch-" + QString::number(ring), m_state.hand, (2 + ring) * easedOut(*landed),
              Theme::hue(ring));
    }
}

} // namespace parlour::jacks
