// SPDX-License-Identifier: MIT
#include "views/golf/course/course_layer.h"

#include "model/core/analyst.h"
#include "views/golf/course/course_map.h"
#include "views/golf/course/course_panels.h"
#include "views/golf/course/course_words.h"
#include "views/golf/scorecard.h"
#include "views/golf/words.h"
#include "views/shell/standard_commands.h"
#include "views/style/shapes.h"

#include <algorithm>

namespace parlour::golf {
namespace {

/// With room, the scorecard lies under the map and the medals beside it. Without, the scorecard
/// needs the whole width, and the medals take a strip of the map's.
struct CourseLayout {
    QRect map;
    QRect card;
    QRect side;
    QRect medals;

    explicit CourseLayout(const QRect& area)
    {
        constexpr QSize Largest(780, 410);
        const bool isRoomy = area.width() >= 560 && area.height() >= 280;
        const int gap = isRoomy ? 6 : 3;
        map = centredIn(area, grown(area, -gap).size().boundedTo(Largest));
        card = takeBottom(map, isRoomy ? 66 : 56);
        takeBottom(map, gap);
        side = takeRight(map, isRoomy ? std::max(170, map.width() / 4) : map.width() * 3 / 8);
        takeRight(map, gap);
        if (isRoomy) {
            medals = takeRight(card, side.width());
            takeRight(card, gap);
        } else {
            medals = takeBottom(map, 32);
            takeBottom(map, gap);
        }
    }
};

QString markerId(int hole)
{
    return "marker-" + QString::number(hole + 1);
}

} // namespace

CourseLayer::CourseLayer(GameScreen& screen)
    : GameLayer(screen, Kind::Panel), m_game(session().game().as<GolfGame>())
{
    connect(&session(), &Session::moved, this, &Layer::close);
    connect(&session(), &Session::jumped, this, &Layer::close);
}

std::optional<int> CourseLayer::pointedHole() const
{
    const Targets& targets = screen().targets();
    std::optional<int> hovered;
    for (int hole = 0; hole < Round::Holes; ++hole) {
        if (targets.showsFocus(Scorecard::cellId(hole)))
            return hole;
        if (targets.isHovered(markerId(hole)))
            hovered = hole;
    }
    return hovered;
}

void CourseLayer::compose(Stage& stage, const QRect& area)
{
    const CourseLayout layout(area);
    stage.fill(area, Ink::Backdrop);
    stage.speakOnce(asSentences(headlines()));

    QList<QRect> markers;
    stage.decoration(layout.map, [&](Stage& onStage, const QRect& room) {
        markers = CourseMap{course(), state().scores(), pointedHole()}.compose(onStage, room);
    });
    stage.describe("map", layout.map, CourseWords::fullTitle(course()), tr("Map"));
    composeSide(stage, layout.side);
    stage.panel(layout.medals, Ink::Raised);
    CoursePanels::composeMedals(stage, layout.medals, course());

    Scorecard card = Scorecard::of(state());
    card.hole = holesPlayed();
    card.standing = CourseWords::standing(state());
    card.onCell = [&](int hole, const Target& cell) {
        Target marker = cell;
        marker.id = markerId(hole);
        marker.area = grown(markers[hole], 2);
        marker.reach = Target::Reach::KeyOrPointer;
        addHoleTarget(stage, marker, hole);
        addHoleTarget(stage, cell, hole);
    };
    card.compose(stage, layout.card);

    // The yellow button needs no mark: Enter presses it unless a hole has one.
    if (const Target* focused = stage.targets().find(stage.targets().shownFocus());
        focused && focused->id != u"onward")
        chrome::focusMark(stage, focused->area);
    stage.targets().preferFocus("onward");
}

void CourseLayer::addHoleTarget(Stage& stage, Target target, int hole)
{
    if (hole < holesPlayed()) {
        target.activate = [this, hole] { review(hole); };
        target.keys = {digitKey(hole + 1)};
        target.detail = asSentences({target.detail, tr("Opens the coach")});
    } else {
        if (hole == holesPlayed())
            target.activate = onwardCommand().action;
        target.detail = asSentences(QStringList(target.detail) +
                                    CoursePanels::describeHole(course(), hole).mid(1));
    }
    stage.targets().add(target);
}

void CourseLayer::composeSide(Stage& stage, QRect area)
{
    stage.panel(area, Ink::Raised);
    const bool isTall = area.height() >= 200;
    area = area.marginsRemoved(isTall ? QMargins(6, 5, 6, 6) : QMargins(4, 2, 4, 3));
    const QRect button = takeBottom(area, isTall ? 28 : 20);
    takeBottom(area, isTall ? 3 : 1);

    if (const int hole = pointedHole().value_or(holesPlayed()); hole < Round::Holes)
        CoursePanels::composeHole(stage, area, course(), hole);
    else
        CoursePanels::composeVerdict(stage, area, state());

    const Command onward = onwardCommand();
    chrome::bigButton(stage, button, {onward.label});
    stage.targets().add({onward.id, onward.label, button, onward.action});
}

Command CourseLayer::onwardCommand()
{
    Command onward{"onward", tr("Play hole %1").arg(holesPlayed() + 1), {Qt::Key_Return}};
    if (state().isOver())
        return onward.withLabel(tr("New round")).withAction(screen().newGameCommand().action);
    if (state().isHoleOver())
        return onward.withAction([this] { session().play(Move::nextHole()); });
    if (m_game.position() > m_game.holeStart())
        onward.label = tr("Back to hole %1").arg(holesPlayed() + 1);
    return onward.withAction([this] { close(); });
}

void CourseLayer::review(int hole)
{
    emit screen().reviewRequested(gameKind().analyst()->passages(m_game)[hole].end);
}

bool CourseLayer::keyPressed(const KeyStroke& stroke)
{
    const std::optional<QPoint> arrow = stroke.arrow();
    if (!arrow)
        return false;
    // Left and Right go along the card from the hole in view, and Up and Down back to the button.
    const int hole =
        std::clamp(pointedHole().value_or(holesPlayed()) + arrow->x(), 0, Round::Holes - 1);
    screen().targets().setFocus(arrow->x() != 0 ? Scorecard::cellId(hole) : QString("onward"));
    return true;
}

Commands CourseLayer::commands()
{
    Command enter = onwardCommand();
    if (const std::optional<int> hole = pointedHole(); hole && *hole < holesPlayed()) {
        enter = enter.withLabel(tr("Coach for hole %1").arg(*hole + 1));
        enter.action = [this, hole] { review(*hole); };
    }
    Command back = StandardCommands::close().withAction([this] { close(); });
    back.keys << Qt::Key_S; // which opened it
    return {enter,
            {.id = "review-hole",
             .label = tr("Coach for a hole"),
             .isEnabled = holesPlayed() > 1,
             .cap = QString("1-%1").arg(holesPlayed())},
            back,
            {.id = "look", .label = tr("See a hole"), .cap = "← →"},
            screen().setUpCommand().withPlace(Command::Place::BarEnd)};
}

QStringList CourseLayer::headlines() const
{
    QStringList phrases = {CourseWords::fullTitle(course()), CourseWords::standing(state())};
    return phrases << (state().isOver() ? CoursePanels::describeVerdict(state())
                                        : CoursePanels::describeHole(course(), holesPlayed()));
}

QStringList CourseLayer::description() const
{
    return headlines() + CoursePanels::describeMedals(course()) +
           Scorecard::of(state()).description();
}

} // namespace parlour::golf
