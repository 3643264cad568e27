// SPDX-License-Identifier: MIT
#include "views/jacks/room.h"

#include "views/common/shapes.h"
#include "views/jacks/narration.h"

#include <QPainter>

using namespace std::chrono_literals;

namespace parlour::jacks {
namespace {

constexpr int LargeCell = 19;
constexpr int SmallCell = 14;
constexpr Tick SquashTicks = 4;

struct RoomText {
    Q_DECLARE_TR_FUNCTIONS(RoomText)
};

/// An oval, a third wider than it is high. With no thickness it is filled.
QPixmap oval(const Theme& theme, int radius, int thickness, Ink ink)
{
    const auto halfHeight = [](int across) { return across * 0.75; };
    const auto isInside = [&](QPoint point, int across) {
        return std::hypot(point.x() / (across + 0.5), point.y() / (halfHeight(across) + 0.5)) <= 1;
    };
    const QString key = QString("oval/%1/%2").arg(thickness).arg(int(ink));
    return theme.picture(key, {2 * radius + 1, 2 * radius + 1}, [&](QPainter& painter) {
        for (int y = -radius; y <= radius; ++y) {
            for (int x = -radius; x <= radius; ++x) {
                if (isInside({x, y}, radius) &&
                    (thickness == 0 || !isInside({x, y}, radius - thickness)))
                    painter.fillRect(x + radius, y + radius, 1, 1, theme[ink]);
            }
        }
    });
}

} // namespace

void composeFloor(Stage& stage, const QRect& area, int cell)
{
    const Theme& theme = stage.theme();
    constexpr int BoardLength = 7;
    const QSize size = QSize(2 * BoardLength, 5) * cell;
    stage.pattern(area, theme.picture("floor", size, [&](QPainter& painter) {
        const QColor line = theme[Ink::FloorLine];
        painter.fillRect(QRect({}, size), theme[Ink::Floor]);
        for (int row = 0; row * cell < size.height(); ++row) {
            for (int column = 0; column * cell < size.width(); ++column) {
                const QRect square(column * cell, row * cell, cell, cell);
                painter.fillRect(QRect(middleOf(square), QSize(1, 1)), line);
                if (theme.isFlat())
                    continue;
                painter.fillRect(square.adjusted(0, cell - 1, 0, 0), line);
                if ((column + 3 * row) % BoardLength == 0)
                    painter.fillRect(square.adjusted(cell - 1, 0, 0, 0), line);
            }
        }
    }));
}

QPixmap spriteFor(const Theme& theme, const QString& name, Ink tint, int cell)
{
    if (!theme.isFlat())
        return theme.sprite(cell >= LargeCell ? name + "-large" : name, tint);
    // The ink of these cells leaves the last row and column blank.
    const int scale = std::max(2, cell / 7);
    const QString key = QString("cell/%1/%2").arg(name).arg(int(tint));
    return theme.picture(key, QSize(7, 7) * scale, [&](QPainter& painter) {
        painter.drawPixmap(0, 0, theme.sprite(name, tint, scale));
    });
}

QPixmap jackSprite(const Theme& theme, int jack, int cell)
{
    return spriteFor(theme, "jack-" + QString::number(jack % 3), Theme::hue(jack), cell);
}

Room::Room(Stage& stage, const Layout& layout, const JacksGame& game, double now)
    : m_stage(stage), m_layout(layout), m_game(game), m_state(game.state()), m_now(now)
{
}

void Room::compose()
{
    m_stage.fill(m_layout.wall | m_layout.skirting, Ink::Wall);
    m_stage.fill(grown(m_layout.floor, 4), Ink::Skirting);
    m_stage.frame(grown(m_layout.floor, 1), Ink::FloorLine, 1, 0);
    composeFloor(m_stage, m_layout.floor, m_layout.cell);
    composePanels();
    composeTimeBar();
    composeLanding();
    composeJacks();
    composeHand();
    composeBall();
}

double Room::progress() const
{
    return isInFlight() ? std::min(1.0, m_now / m_state.thrown.flightTicks) : 0;
}

double Room::height() const
{
    return 4 * progress() * (1 - progress());
}

void Room::place(const QString& id, QPoint middle, const QPixmap& look, const Journey& journey)
{
    m_stage.piece(id, centredOn(middle, look.size()).topLeft(), look, journey);
}

void Room::composePanels()
{
    const TextStyle heading{Ink::Accent, Qt::AlignHCenter, Face::Title};
    const auto headingOf = [](const QRect& panel) { return panel.adjusted(3, 2, -3, -22); };
    m_stage.panel(m_layout.ladder, Ink::Bar);
    m_stage.label(headingOf(m_layout.ladder), Narration::levelName(m_state.level).toUpper(),
                  heading);
    for (int level = 1; level <= TopLevel; ++level) {
        const QRect rung = m_layout.slot(level - 1, TopLevel)
                               .translated(m_layout.ladder.topLeft() - m_layout.holding.topLeft());
        const bool isCurrent = level == m_state.level && !m_state.isOver();
        const bool isBelow = level < m_state.level || m_state.isOver();
        m_stage.panel(isCurrent ? grown(rung, 1) : rung,
                      isCurrent ? Ink::Accent
                      : isBelow ? Ink::Good
                                : Ink::Raised,
                      1);
        m_stage.label(rung, isBelow ? "✓" : QString::number(level),
                      {isCurrent || isBelow ? Ink::OnAccent : Ink::Dim, Qt::AlignHCenter});
    }

    const int need = m_game.thrownLevel();
    const Ink ink = m_state.holding() == need  ? Ink::Good
                    : m_state.holding() > need ? Ink::Warning
                                               : Ink::Text;
    m_stage.panel(m_layout.holding, Ink::Bar);
    m_stage.label(
        headingOf(m_layout.holding),
        (m_state.outcome ? RoomText::tr("Held %1 of %2") : RoomText::tr("Holding %1 of %2"))
            .arg(m_state.holding())
            .arg(need),
        {ink, Qt::AlignHCenter, Face::Title});
    for (int index = 0; index < need; ++index)
        m_stage.panel(m_layout.slot(index, std::max(need, m_state.holding())), Ink::Raised, 1);
}

void Room::composeTimeBar()
{
    m_stage.fill(m_layout.timeBar, Ink::Bar);
    QRect left = m_layout.timeBar.adjusted(0, 1, 0, 0);
    left.setWidth(m_state.phase == Phase::Thrown || isInFlight()
                      ? qRound(left.width() * (1 - progress()))
                      : 0);
    const bool isLastSecond = isInFlight() && m_state.thrown.flightTicks - m_now < TicksPerSecond;
    m_stage.fill(left, isLastSecond ? Ink::Back : Ink::Accent);
}

void Room::composeLanding()
{
    const Theme& theme = m_stage.theme();
    const auto mark = [&](const QPixmap& look) {
        m_stage.picture(centredOn(landing(), look.size()).topLeft(), look);
    };
    const int radius = m_layout.cell * 3 / 4 + 1;
    const bool isHome = isInFlight() && m_state.hand == m_state.thrown.landing &&
                        m_state.holding() == m_state.level;
    mark(oval(theme, qRound(m_layout.cell * (0.45 - 0.3 * height())), 0,
              theme.isFlat() ? Ink::Wall : Ink::Shadow));
    mark(oval(theme, radius, 2, isHome ? Ink::Good : Ink::Text));
    // A second ring closes in, and meets the first as the ball lands.
    const int closing = isInFlight() ? qRound((1 - progress()) * m_layout.cell * 2) : 0;
    mark(oval(theme, radius + closing, 1,
              isHome         ? Ink::Good
              : isInFlight() ? Ink::Accent
                             : Ink::Text));
}

void Room::composeJacks()
{
    if (m_state.throws == 0)
        return;
    // A jack's slot is how many were held before it, so that the held ones never change places.
    std::array<int, JackCount> slotOf = {};
    const std::span<const State> states = m_game.states();
    for (auto past = states.rbegin(); past->phase != Phase::Thrown; ++past) {
        for (int jack = 0; jack < JackCount; ++jack)
            slotOf[jack] = past->held[jack] ? past->holding() - 1 : slotOf[jack];
    }
    const int slotCount = std::max(m_game.thrownLevel(), m_state.holding());
    for (int jack = 0; jack < JackCount; ++jack) {
        const QString id = QString("jack-%1-%2").arg(m_state.throws).arg(jack);
        if (m_state.held[jack]) {
            place(id, middleOf(m_layout.slot(slotOf[jack], slotCount)),
                  jackSprite(m_stage.theme(), jack, SmallCell), {.duration = 260ms});
            continue;
        }
        const std::optional<QPoint> from =
            isInFlight() || m_state.outcome ? std::nullopt : std::optional(landing());
        place(id, m_layout.middleOf(m_state.thrown.jacks[jack]),
              jackSprite(m_stage.theme(), jack, m_layout.cell), {from, 15ms * jack, 320ms});
    }
}

void Room::composeHand()
{
    QPointF at = m_state.hand;
    if (const std::optional<Move> last = m_game.lastStep(); last && isInFlight())
        at -= QPointF(last->step) *
              std::clamp(1 - (m_now - last->tick) / m_state.thrown.stepTicks, 0.0, 1.0);
    const bool isClosed = m_state.outcome == Outcome::Caught;
    place("hand", m_layout.middleOf(at),
          spriteFor(m_stage.theme(), isClosed ? "hand-closed" : "hand-open", Ink::Accent,
                    m_layout.cell),
          isInFlight() ? Journey::instant() : Journey());
}

void Room::composeBall()
{
    const bool isSquashed = isInFlight() && m_now < SquashTicks;
    const QPixmap ball =
        spriteFor(m_stage.theme(), isSquashed ? "ball-squashed" : "ball", Ink::Text, m_layout.cell);
    QPoint at = landing() - QPoint(0, 2); // any higher would hide a jack in the cell above
    if (isInFlight()) {
        // A longer flight goes higher.
        const double share =
            std::min(1.0, 0.55 + 0.09 * m_state.thrown.flightTicks / TicksPerSecond);
        const int ceiling = m_layout.wall.top() + ball.height() / 2 + 2;
        at.ry() -= qRound(height() * share * (at.y() - ceiling));
    } else if (m_state.outcome == Outcome::Dropped || m_state.outcome == Outcome::TooMany) {
        at = landing() + QPoint(3 * m_layout.cell, m_layout.cell); // it rolls away
    }
    place("ball", at, ball, isInFlight() ? Journey::instant() : Journey{.duration = 400ms});
}

} // namespace parlour::jacks
