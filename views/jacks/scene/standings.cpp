// SPDX-License-Identifier: MIT
#include "views/jacks/scene/standings.h"

#include "views/jacks/art.h"
#include "views/jacks/words.h"
#include "views/jacks/words/report.h"
#include "views/style/shapes.h"

#include <QLocale>

namespace parlour::jacks {
namespace {

constexpr int RungPitch = 13;
constexpr QSize LadderSize = {TopLevel * RungPitch - 2, 11};
constexpr int PlateHeight = 26;

} // namespace

Standings::Standings(Stage& stage, const Layout& layout, const JacksGame& game,
                     const Effects& effects)
    : m_stage(stage), m_layout(layout), m_game(game), m_state(game.state()), m_effects(effects)
{
}

void Standings::compose(std::optional<int> best) const
{
    if (m_state.seatCount > 1) {
        for (int seat = 0; seat < m_state.seatCount; ++seat)
            composeSeat(seat);
        return;
    }
    const int scoreWidth = m_game.setup().hasPoints() ? composeScore(best) : 0;
    if (m_state.rules == RuleSet::Fancies) {
        composeBalls(m_layout.scores.topLeft() + QPoint(std::max(scoreWidth, 76) + 8, 8));
        composeRun();
    } else {
        composeLadder(plate(Qt::RightEdge, LadderSize + QSize(8, 8)), 0);
    }
}

QRect Standings::plate(Qt::Edge side, QSize size) const
{
    QRect area(m_layout.scores.topLeft() + QPoint(0, 2), size);
    if (side == Qt::RightEdge)
        area.moveRight(m_layout.scores.right());
    m_stage.panel(area, Ink::Bar);
    return area;
}

int Standings::shownScore(int seat) const
{
    const double toCome = 1 - m_effects.progress(Effect::Points).value_or(1);
    const int points = seat == m_state.floorSeat ? m_effects.points() : 0;
    return m_state.seats[seat].score - int(points * toCome * toCome);
}

int Standings::composeScore(std::optional<int> best) const
{
    const Theme& theme = m_stage.theme();
    const TextStyle large{.ink = Ink::Accent,
                          .face = Face::Title,
                          .scale = (PlateHeight - 4) / theme.font(Face::Title).capHeight()};
    const QPixmap figures = edgedText(theme, QLocale().toString(shownScore(0)), large);
    const QRect area(m_layout.scores.topLeft() + QPoint(2, 0), QSize(figures.width(), PlateHeight));
    const int blankRows = theme.font(Face::Title).top() * large.scale;
    m_stage.piece("score", area.topLeft() + QPoint(0, 3 - blankRows), figures, Journey::instant());
    m_stage.describe("score", area, JacksReport(m_game).scores().constFirst());

    const QPixmap caption =
        edgedText(theme, best ? tr("Score (best: %L1)").arg(*best) : tr("Score"), {});
    const QRect below(area.bottomLeft() + QPoint(0, 1), caption.size());
    if (!below.intersects(m_layout.board))
        m_stage.picture(below.topLeft(), caption);
    return m_stage.widthOf(QLocale().toString(m_state.player().score), Face::Title) * large.scale;
}

void Standings::composeBalls(QPoint topLeft) const
{
    const Theme& theme = m_stage.theme();
    const QPixmap ball = ballSprite(theme, SmallCell);
    const int pitch = ball.width() + 3;
    for (int index = 0; index < BallCount; ++index) {
        const QRect place(topLeft + QPoint(index * pitch, 0), ball.size());
        if (index < m_state.ballsLeft()) {
            m_stage.pictureIn(place, ball);
            continue;
        }
        m_stage.pictureIn(place, ellipse(theme, {6, 6}, 1, Ink::Text));
        m_stage.decoration(place, [](Stage& stage, const QRect& area) {
            stage.label(area, "×", {Ink::Text, Qt::AlignHCenter});
        });
    }
    m_stage.describe("balls", {topLeft, QSize(BallCount * pitch, ball.height())},
                     JacksWords::ballsLeft(m_state));
}

// A pip for each bounce of the lap, in a group for each stage.
void Standings::composeRun() const
{
    constexpr int Pitch = 6;
    constexpr int Group = BouncesPerStage * Pitch + 4;
    const QString text = JacksWords::runPlace(m_state);
    QRect rest = plate(Qt::RightEdge,
                       {std::max(m_stage.widthOf(text), StageCount * Group) + 8, PlateHeight - 2});
    m_stage.label(takeTop(rest, 15), text, {Ink::Text, Qt::AlignHCenter});
    const QPoint first = centredIn(rest, {StageCount * Group - 5, 7}).topLeft();
    const int caught = m_state.catches - m_state.runPlace().lap * BouncesPerLap;
    for (int bounce = 0; bounce < BouncesPerLap; ++bounce) {
        const int x = bounce / BouncesPerStage * Group + bounce % BouncesPerStage * Pitch;
        const QRect pip(first + QPoint(x, 0), QSize(5, 5));
        if (bounce < caught)
            m_stage.fill(pip, Ink::Good);
        else if (bounce == caught)
            m_stage.frame(pip, Ink::Accent, 1, 0);
        else
            m_stage.fill(grown(pip, -2), Ink::Dim);
    }
}

void Standings::composeSeat(int seat) const
{
    constexpr int Width = 172;
    const bool hasTurn = seat == m_state.turn;
    const Ink ink = inkOfSeat(seat);
    QRect rest = plate(seat == 0 ? Qt::LeftEdge : Qt::RightEdge, {Width, PlateHeight});
    if (hasTurn) {
        m_stage.frame(grown(rest, 1), ink, 2);
        const QPixmap arrow =
            edgedText(m_stage.theme(), seat == 0 ? "←" : "→", {.ink = ink, .face = Face::Title});
        m_stage.pictureIn(rest.translated((seat == 0 ? 1 : -1) * (Width / 2 + 11), 0), arrow);
    }
    const QString name = m_game.setup().nameOf(seat);
    const QRect glove = takeLeft(rest, 22);
    m_stage.pictureIn(glove.translated(1, 0),
                      gloveSprite(m_stage.theme(), SmallCell, Grip::Open, seat));
    if (hasTurn && !m_state.isOver())
        m_stage.describe("turn", glove, tr("%1 has the turn").arg(name));
    rest.adjust(1, 1, -4, -2);
    m_stage.label(takeRight(rest, rest.width() - LadderSize.width() - 2),
                  QLocale().toString(shownScore(seat)), {Ink::Accent, Qt::AlignRight, Face::Title});
    composeLadder(takeBottom(rest, LadderSize.height()), seat);
    m_stage.label(rest.adjusted(1, 1, 0, 0),
                  m_stage.theme().font(Face::Text).elided(name, rest.width() - 1),
                  {hasTurn ? ink : Ink::Text});
}

void Standings::composeLadder(const QRect& area, int seat) const
{
    const Progress& player = m_state.seats[seat];
    const bool hasWon = m_state.phase == Phase::Won && seat == m_state.turn;
    const QRect whole = centredIn(area, LadderSize);
    m_stage.decoration(whole, [&](Stage& stage, QRect rest) {
        for (int level = 1; level <= TopLevel; ++level) {
            const QRect rung = takeLeft(rest, LadderSize.height());
            takeLeft(rest, RungPitch - LadderSize.height());
            const bool isBelow = level < player.level || hasWon;
            const bool isReached = level <= player.level;
            stage.panel(rung, isBelow ? Ink::Good : isReached ? Ink::Accent : Ink::Raised, 1);
            stage.label(rung, isBelow ? "✓" : QString::number(level),
                        {isReached ? Ink::OnAccent : Ink::Dim, Qt::AlignHCenter});
        }
    });
    m_stage.describe("ladder-" + QString::number(seat), whole, JacksWords::levelName(player.level),
                     tr("Level %1 of %2").arg(player.level).arg(TopLevel));
}

} // namespace parlour::jacks
