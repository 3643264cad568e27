// SPDX-License-Identifier: MIT
#include "views/dominoes/panels/peg_board.h"

#include "views/dominoes/furniture.h"
#include "views/dominoes/seats/characters.h"
#include "views/dominoes/words.h"
#include "views/style/shapes.h"

using namespace std::chrono_literals;

namespace parlour::dominoes {

void PegBoard::compose(QRect area) const
{
    constexpr int FiguresHeight = 27;
    const Variant& variant = view.state().variant;
    const bool isUpright = area.height() > area.width();
    for (Seat side = 0; isUpright && side < variant.sides(); ++side)
        composeFigures(takeTop(area, FiguresHeight), side);
    const PegTrack track(area, variant);
    track.compose(stage, view.setup());
    stage.describe("cribbage-board", area, tr("Cribbage board"),
                   asSentences(DominoesWords(view).pointsToGo()));
    composeLetters(track);
    for (Seat side = 0; side < variant.sides(); ++side)
        composePegs(track, side);
}

void PegBoard::composeFigures(const QRect& box, Seat side) const
{
    const DominoesWords words(view);
    const int score = view.state().scores[side];
    const Ink ink = inkOf(view.setup(), side);
    const QString id = "score-" + QString::number(side);
    furniture::plate(stage, box, Ink::Wood, Ink::Bar);
    stage.describe(id, box, words.scores()[side]);

    QRect rest = box.adjusted(3, 1, -3, -1);
    QRect top = takeTop(rest, 11);
    stage.pictureIn(takeLeft(top, 7), emblemOf(stage.theme(), view.setup(), side));
    takeLeft(top, 3);
    stage.label(top, furniture::fitting(stage, words.namesOfSide(side), top.width()));
    const int figures = stage.widthOf(QString::number(score), Face::Title) + 2;
    stage.counter(id, takeLeft(rest, figures), {score}, {ink, Qt::AlignLeft, Face::Title});
    const QString toGo = tr("%1 to go").arg(view.state().variant.target - score);
    stage.label(rest, furniture::fitting(stage, {toGo}, rest.width()), {Ink::Dim, Qt::AlignRight});
}

/// As on a real board, a second peg stays behind to show the last score.
void PegBoard::composePegs(const PegTrack& track, Seat side) const
{
    const PublicState& state = view.state();
    int lastScore = 0;
    for (const Event& event : view.events()) {
        if (event.gain() > 0 && state.variant.isSameSide(event.seat, side))
            lastScore = event.gain();
    }
    if (lastScore > 0) {
        const QRect behind = centredOn(track.holeFor(side, state.scores[side] - lastScore), {5, 5});
        stage.panel(behind, Ink::Bar, 1);
        stage.fill(grown(behind, -1), inkOf(view.setup(), side));
    }
    const QPixmap peg = PegTrack::peg(stage.theme(), view.setup(), side);
    stage.piece("peg " + QString::number(side),
                centredOn(track.holeFor(side, state.scores[side]), peg.size()).topLeft(), peg,
                {.duration = 300ms, .wait = 280ms, .arc = 5});
}

void PegBoard::composeLetters(const PegTrack& track) const
{
    const PublicState& state = view.state();
    QMap<int, QString> lettersByPoints;
    for (const Move& move : tried) {
        if (const int points = view.pointsForLeaving(state.line.with(move)); points > 0)
            lettersByPoints[points] += letterOf(move.end);
    }
    for (const auto& [points, letters] : lettersByPoints.asKeyValueRange()) {
        const QPoint hole =
            track.holeFor(state.variant.sideOf(state.turn), state.scores[state.turn] + points);
        const QRect tag = centredOn(hole, {stage.widthOf(letters) + 6, 11});
        furniture::plate(stage, tag, Ink::Bar, Ink::Accent);
        stage.decoration(tag, [text = letters](Stage& same, const QRect& area) {
            same.label(area, text, {Ink::OnAccent, Qt::AlignHCenter});
        });
    }
}

} // namespace parlour::dominoes
