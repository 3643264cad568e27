// SPDX-License-Identifier: MIT
#include "views/dominoes/rules/illustrations.h"

#include "views/dominoes/line/line_painter.h"
#include "views/dominoes/panels/peg_track.h"
#include "views/dominoes/seats/characters.h"
#include "views/dominoes/tile_art.h"
#include "views/dominoes/words.h"
#include "views/shell/chrome.h"
#include "views/style/shapes.h"

namespace parlour::dominoes::illustrations {
namespace {

struct DominoesIllustrations {
    Q_DECLARE_TR_FUNCTIONS(DominoesIllustrations)
};

constexpr int NoticeHeight = 16;

/// Shows where each of `plays` would lie after `moves`, and what it would score.
void composeExample(Stage& stage, const QRect& area, RuleSet rules, const QList<Move>& moves,
                    const QList<Move>& plays = {})
{
    const Variant variant{.rules = rules};
    Line line(variant.hasSpinner() ? Line::Shape::WithSpinner : Line::Shape::TwoEnds);
    std::vector<Event> events;
    for (const Move& move : moves) {
        line.lay(move);
        events.push_back({0, move, line});
    }
    LineView view;
    // No example turns a corner, so the room that a view keeps for that may lie outside the area.
    view.update(events, centredIn(area, {area.width(), area.height() * 7 / 5}), variant);
    LineLook look{.isIllustration = true};
    for (const Move& play : plays) {
        LineGhost ghost{view.spotFor(play)};
        const Line after = line.with(play);
        if (const int points = variant.pointsFor(after.total()); points > 0) {
            ghost.caption = DominoesIllustrations::tr("Scores %1").arg(points);
            ghost.detail = QString("%1 + %2").arg(after.countAt(End::A)).arg(after.countAt(End::B));
        }
        look.ghosts << ghost;
    }
    composeLine(stage, view, look);
}

/// Words on a dark or, if they are the point of the picture, a bright ground.
void composeNotice(Stage& stage, const QRect& area, const QString& text, bool isBright)
{
    const QRect box = centredIn(area, {std::min(area.width(), stage.widthOf(text) + 12), 15});
    stage.panel(box, Ink::Bar);
    if (isBright)
        stage.panel(grown(box, -1), Ink::Accent, 1);
    stage.label(box, text, {isBright ? Ink::OnAccent : Ink::Text, Qt::AlignHCenter});
}

int handHalfIn(const QRect& area)
{
    return area.height() >= 150 ? 32 : area.height() >= 125 ? 28 : 23;
}

QList<QPixmap> facesOf(const Theme& theme, const QList<Tile>& tiles, int half,
                       Shade shade = Shade::Bright)
{
    QList<QPixmap> faces;
    for (const Tile tile : tiles)
        faces << tileFace(theme, tile.high(), tile.low(), half, Qt::Vertical, shade);
    return faces;
}

/// A row of upright tiles between two notices, of which the lower is bright and may be empty.
void composeHand(Stage& stage, const QRect& area, const QList<QPixmap>& tiles, const QString& above,
                 const QString& below)
{
    constexpr int Gap = 5;
    const QSize tile = tiles.front().size();
    QRect rest = centredIn(area, {area.width(), tile.height() + 2 * (NoticeHeight + Gap)});
    composeNotice(stage, takeTop(rest, NoticeHeight), above, false);
    const QRect lowest = takeBottom(rest, NoticeHeight);
    if (!below.isEmpty())
        composeNotice(stage, lowest, below, true);
    QRect row = centredIn(rest, {int(tiles.size()) * (tile.width() + Gap) - Gap, tile.height()});
    for (const QPixmap& face : tiles)
        stage.picture(takeLeft(row, tile.width() + Gap).topLeft(), withShadow(stage.theme(), face));
}

void composePlayer(Stage& stage, const QRect& area, const Setup& setup, const Variant& variant,
                   Seat seat)
{
    const Theme& theme = stage.theme();
    const QSize back = tileSize(8, Qt::Vertical);
    QRect card = centredIn(area, {std::min(area.width() - 4, 100), 80});
    stage.panel(card, Ink::Bar);
    stage.frame(card, inkOf(setup, seat));
    card = grown(card, -4);
    const QRect head = takeTop(card, PortraitSize.height() + 4);
    stage.pictureIn(head, portraitOf(theme, setup, seat));
    stage.picture(head.topLeft(), emblemOf(theme, setup, seat));
    stage.label(takeTop(card, 16), setup.nameOf(seat), {Ink::Text, Qt::AlignHCenter});
    const int pitch = std::min(back.width(), (card.width() - back.width()) / variant.handSize());
    QRect row = centredIn(card, {(variant.handSize() - 1) * pitch + back.width(), back.height()});
    for (int count = 0; count < variant.handSize(); ++count)
        stage.picture(takeLeft(row, pitch).topLeft(), tileBack(theme, back));
}

} // namespace

void poster(Stage& stage, const QRect& area)
{
    chrome::felt(stage, area);
    // The picture is five halves wide and three and a half high.
    const int pitch = std::min((area.width() - 10) / 10, (area.height() - 8) / 7) * 2;
    const int half = pitch - 2;
    const QPoint corner = centredIn(area, {5 * pitch, 7 * pitch / 2}).topLeft();
    const auto lay = [&](int first, int second, Qt::Orientation orientation, QPoint quarters) {
        stage.picture(
            corner + quarters * (pitch / 2) + QPoint(1, orientation == Qt::Vertical ? 1 : 0),
            withShadow(stage.theme(), tileFace(stage.theme(), first, second, half, orientation)));
    };
    lay(5, 3, Qt::Vertical, {0, 0});
    lay(3, 6, Qt::Horizontal, {0, 4});
    lay(6, 6, Qt::Vertical, {4, 3});
    lay(6, 1, Qt::Horizontal, {6, 4});
}

Drawing matching()
{
    return [](Stage& stage, const QRect& area) {
        chrome::felt(stage, area);
        composeExample(stage, area, RuleSet::Block,
                       {Move::lead({6, 6}), Move::play({6, 3}, End::A), Move::play({6, 2}, End::B)},
                       {Move::play({3, 5}, End::A), Move::play({2, 4}, End::B)});
    };
}

Drawing seating(const Setup& setup, const Variant& variant)
{
    return [setup, variant](Stage& stage, const QRect& area) {
        constexpr int BetweenTeams = 16;
        chrome::felt(stage, area);
        const int gap = variant.partners ? BetweenTeams : 0;
        const int width = std::min(108, (area.width() - gap) / variant.seats);
        QRect rest = centredIn(area, {width * variant.seats + gap, area.height()});
        for (Seat side = 0; side < variant.sides(); ++side) {
            for (Seat seat = side; seat < variant.seats; seat += variant.sides())
                composePlayer(stage, takeLeft(rest, width), setup, variant, seat);
            takeLeft(rest, gap);
        }
    };
}

Drawing nothingFits(const Variant& variant)
{
    return [variant](Stage& stage, const QRect& area) {
        chrome::felt(stage, area);
        QRect rest = area;
        composeExample(
            stage, takeLeft(rest, area.width() / 2), RuleSet::Block,
            {Move::lead({6, 6}), Move::play({6, 3}, End::A), Move::play({6, 2}, End::B)});
        const int half = handHalfIn(area);
        QList<QPixmap> hand = facesOf(stage.theme(), {{5, 4}, {4, 1}, {5, 0}}, half, Shade::Dimmed);
        if (variant.hasDrawing())
            hand << tileBack(stage.theme(), tileSize(half, Qt::Vertical));
        composeHand(stage, rest, hand, DominoesIllustrations::tr("No 3 and no 2"),
                    variant.hasDrawing() ? DominoesIllustrations::tr("Draw a tile")
                                         : DominoesIllustrations::tr("Pass"));
    };
}

Drawing scoringEnds(const Variant& variant)
{
    return [rules = variant.rules](Stage& stage, const QRect& area) {
        chrome::felt(stage, area);
        composeExample(stage, area, rules,
                       {Move::lead({1, 2}), Move::play({1, 6}, End::A), Move::play({2, 3}, End::B)},
                       {Move::play({6, 6}, End::A), Move::play({3, 4}, End::B)});
    };
}

Drawing exactFinish(const Setup& setup, const Variant& variant)
{
    return [setup, variant](Stage& stage, const QRect& area) {
        chrome::felt(stage, area);
        const int score = std::max(0, variant.target - 3);
        const int height = PegTrack::flatHeightFor(variant);
        QRect rest = centredIn(area, {area.width() - 8, height + 3 * (NoticeHeight + 4)});
        composeNotice(stage, takeTop(rest, NoticeHeight + 4),
                      DominoesIllustrations::tr("You have %n point(s)", nullptr, score), false);
        const PegTrack track(takeTop(rest, height), variant);
        track.compose(stage, setup);
        for (Seat side = 0; side < variant.sides(); ++side) {
            stage.pictureIn(centredOn(track.holeFor(side, score * (8 - side) / 8), {1, 1}),
                            PegTrack::peg(stage.theme(), setup, side));
        }
        const int needed = variant.target - score;
        composeNotice(stage, takeTop(rest, NoticeHeight + 4),
                      DominoesIllustrations::tr("A play worth %1 wins").arg(needed), true);
        composeNotice(stage, rest,
                      DominoesIllustrations::tr("A play worth %1 scores nothing").arg(needed + 1),
                      false);
    };
}

Drawing reset(const Setup& setup)
{
    return [setup](Stage& stage, const QRect& area) {
        const std::array<std::pair<Seat, const char*>, 4> hands = {
            {{0, "1–0"}, {1, "0–0"}, {1, "0–1"}, {1, "0–2"}}};
        chrome::felt(stage, area);
        QRect rest = centredIn(area, {std::min(area.width(), 380), 78});
        const int width = rest.width() / int(hands.size());
        int number = 0;
        for (const auto& [winner, score] : hands) {
            QRect column = takeLeft(rest, width);
            composeNotice(stage, takeTop(column, 22),
                          DominoesIllustrations::tr("Hand %1").arg(++number), false);
            composeNotice(stage, takeBottom(column, 22), score, number == 2);
            stage.pictureIn(column, portraitOf(stage.theme(), setup, winner));
        }
    };
}

Drawing spinner()
{
    return [](Stage& stage, const QRect& area) {
        chrome::felt(stage, area);
        composeExample(stage, area, RuleSet::Fives,
                       {Move::lead({6, 6}), Move::play({6, 3}, End::A), Move::play({6, 2}, End::B),
                        Move::play({3, 4}, End::A), Move::play({2, 1}, End::B)});
    };
}

Drawing goingOut(const Variant& variant)
{
    return [variant](Stage& stage, const QRect& area) {
        chrome::felt(stage, area);
        const int points = variant.award() == Award::OnePoint ? 1
                           : variant.scoresInPlay()           ? 15
                                                              : 17;
        const QString left =
            variant.award() == Award::AllPips
                ? DominoesIllustrations::tr("The other players are left with 17 pips")
                : DominoesIllustrations::tr("The opponents are left with 17 pips");
        const QString outcome =
            variant.award() == Award::None
                ? DominoesIllustrations::tr("They do not count")
                : DominoesIllustrations::tr("The winner scores %n point(s)", nullptr, points);
        composeHand(stage, area, facesOf(stage.theme(), {{6, 2}, {4, 3}, {1, 1}}, handHalfIn(area)),
                    left, outcome);
    };
}

Drawing blocked()
{
    return [](Stage& stage, const QRect& area) {
        chrome::felt(stage, area);
        const int half = handHalfIn(area);
        QRect rest = centredIn(area, {std::min(area.width(), 340), area.height()});
        composeHand(stage, takeLeft(rest, rest.width() / 2),
                    facesOf(stage.theme(), {{5, 1}, {3, 2}, {2, 0}}, half), DominoesWords::pips(13),
                    DominoesIllustrations::tr("Wins the hand"));
        composeHand(stage, rest, facesOf(stage.theme(), {{5, 5}, {5, 3}, {1, 0}}, half),
                    DominoesWords::pips(19), {});
    };
}

} // namespace parlour::dominoes::illustrations
