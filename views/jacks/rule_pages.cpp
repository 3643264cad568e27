// SPDX-License-Identifier: MIT
#include "views/jacks/rule_pages.h"

#include "model/jacks/score.h"
#include "views/jacks/rule_pages/fancies.h"
#include "views/jacks/rule_pages/patch.h"
#include "views/jacks/words.h"

#include <algorithm>
#include <array>

namespace parlour::jacks {
namespace {

using Page = GameUi::RulePage;

struct JacksRules {
    Q_DECLARE_TR_FUNCTIONS(JacksRules)
};

void drawThrow(Stage& stage, const QRect& area)
{
    const Patch patch(stage, area);
    int index = 0;
    for (const Cell cell :
         {Cell(1, 3), Cell(3, 0), Cell(4, 2), Cell(12, 1), Cell(13, 4), Cell(15, 0), Cell(16, 2)})
        patch.jack(cell, index++);
    patch.ring({8, 3});
    patch.hand({8, 3});
    for (const double height : {1.0, 1.5, 2.0})
        patch.dot({8, height});
    patch.ball({8, 0.1});
    patch.caption({4, 3}, JacksWords::jackName());
    patch.caption({10, 3}, JacksWords::ringName());
}

void drawErrand(Stage& stage, const QRect& area)
{
    const Patch patch(stage, area);
    patch.ring({5, 3});
    patch.trail({{5, 3}, {7, 1}, {9, 1}, {12, 1}, {10, 3}, {5, 3}});
    patch.jack({8, 1}, 0);
    patch.jack({12, 1}, 2);
    patch.jack({1, 1}, 3);
    patch.jack({15, 3}, 4);
    patch.hand({8, 3});
    patch.ball({5, 0.6});
    patch.caption({10, 0}, JacksRules::tr("Pick up %n jack(s)", nullptr, 2));
    patch.caption({8, 4.1}, JacksRules::tr("Back to the ring"));
}

void drawLadder(Stage& stage, const QRect& area)
{
    const Patch patch(stage, area);
    for (int level = 1; level <= TopLevel; ++level) {
        const double middle = 8 + (level - 4) * 2.45;
        for (int index = 0; index < level; ++index) {
            const int row = index / 2;
            const bool isAlone = index == level - 1 && index % 2 == 0;
            patch.jack({middle + (isAlone ? 0 : index % 2 - 0.5), 3.0 - row}, level - 1);
        }
        patch.caption({middle, 4}, QString::number(level), Ink::Accent);
    }
}

void drawGroups(Stage& stage, const QRect& area)
{
    constexpr int Level = 3;
    const Patch patch(stage, area);
    patch.caption({8, 0}, JacksWords::levelName(Level), Ink::Accent);
    for (int group = 0; group * Level < JackCount; ++group) {
        const double middle = 2.5 + group * 5.5;
        const int size = std::min(Level, JackCount - group * Level);
        patch.ball({middle, 1.3});
        for (int index = 0; index < size; ++index)
            patch.jack({middle + index - (size - 1) / 2.0, 2.7}, group * Level + index);
        patch.caption({middle, 4}, JacksRules::tr("Bounce %1").arg(group + 1));
    }
}

void drawClock(Stage& stage, const QRect& area)
{
    const Patch patch(stage, area);
    constexpr int Moments = 3;
    for (int moment = 0; moment < Moments; ++moment) {
        const double middle = 2.5 + moment * 5.5;
        patch.ring({middle, 2.9});
        if (moment == Moments - 1)
            patch.hand({middle, 2.9});
        patch.ball({middle, std::array{0.1, 1.3, 2.8}[moment]});
    }
    patch.caption({2.5, 4.1}, JacksRules::tr("Plenty of time"));
    patch.caption({8, 4.1}, JacksRules::tr("Hurry back"));
    patch.caption({13.5, 4.1}, JacksRules::tr("Caught!"), Ink::Good);
}

void drawPuzzle(Stage& stage, const QRect& area)
{
    const Patch patch(stage, area);
    patch.ring({5, 3});
    patch.ball({5, 0.6});
    int steps = 0;
    for (const Cell cell : {Cell(6, 3), Cell(7, 2), Cell(8, 1), Cell(9, 1)})
        patch.caption(cell, QString::number(++steps), Ink::Accent);
    patch.hand({10, 1});
    patch.jack({11, 1}, 2);
    patch.jack({2, 2}, 3);
    patch.caption({12.5, 3}, JacksRules::tr("Every step counts"));
}

void drawRoutes(Stage& stage, const QRect& area)
{
    const Patch patch(stage, area);
    const auto show = [&](const QList<Cell>& corners, int stepsOver) {
        patch.ring(corners.first());
        patch.trail(corners);
        patch.hand(corners.first());
        patch.jack(corners.last(), 0);
        patch.caption({corners.first().x() + 2.0, 4},
                      JacksWords::points(Award::of(100, stepsOver, 0).total()),
                      stepsOver == 0 ? Ink::Good : Ink::Text);
    };
    show({{1, 2}, {5, 2}}, 0);
    show({{10, 2}, {10, 0}, {14, 0}, {14, 2}}, 4);
}

void drawContest(Stage& stage, const QRect& area)
{
    const Patch patch(stage, area);
    for (int seat = 0; seat < MostSeats; ++seat) {
        const double middle = 3.5 + seat * 9;
        patch.ring({middle, 2.6});
        patch.hand({middle, 2.6}, seat);
        patch.jack({middle - 2.5, 1.0 + seat}, 2 * seat);
        patch.jack({middle + 2, 1.0 - 0.5 * seat}, 2 * seat + 1);
        patch.caption({middle, 4}, Setup().nameOf(seat));
    }
    for (const QPointF at :
         {QPointF(6.5, 1.2), QPointF(7.2, 0.7), QPointF(8.8, 0.7), QPointF(9.5, 1.2)})
        patch.dot(at);
    patch.ball({8, 0.5});
}

Page contestPage()
{
    return {
        JacksRules::tr("A bounce each"),
        JacksRules::tr("Each player has their own jacks, and the turn passes after every bounce. "
                       "The first through Sevens wins. If the second player finishes with the "
                       "very next bounce, the higher score wins."),
        drawContest};
}

Page levelsPage(const Setup& setup)
{
    const bool isLadder = setup.category.rules == RuleSet::Ladder;
    const QString miss = setup.names.size() > 1 && setup.category.rules == RuleSet::Playground
                             ? JacksRules::tr("After a miss it is the other player's turn.")
                         : isLadder && !setup.practiceLevel
                             ? JacksRules::tr("A miss sends you down one level.")
                             : JacksRules::tr("After a miss you try the level again.");
    if (isLadder) {
        return {JacksRules::tr("Seven levels"),
                JacksRules::tr("The first level, Ones, needs one jack. Twos needs two, and so on. "
                               "Finish Sevens to win.") +
                    u' ' + miss,
                drawLadder};
    }
    return {JacksRules::tr("Clear the floor"),
            JacksRules::tr("On each level you pick up all seven jacks: one for each bounce on "
                           "Ones, two on Twos, and so on. Any that are left over come last. Finish "
                           "Sevens to win.") +
                u' ' + miss,
            drawGroups};
}

Page pacePage(const Setup& setup)
{
    if (setup.pace() == Pace::Puzzle) {
        return {JacksRules::tr("No clock"),
                JacksRules::tr("At the Puzzle pace the ball moves only when the hand does, so take "
                               "your time. You have two steps more than the shortest route needs. "
                               "A diagonal step counts as one."),
                drawPuzzle};
    }
    return {JacksRules::tr("Watch the ball"),
            JacksRules::tr("The bar above the floor shows the time left. The ball stays up longer "
                           "when the jacks lie further away, so there is always time for the "
                           "shortest route. A diagonal step is as quick as a straight one."),
            drawClock};
}

} // namespace

QList<GameUi::RulePage> rulePagesFor(const Setup& setup)
{
    if (setup.category.rules == RuleSet::Fancies)
        return fanciesPages(setup.pace(), setup.category.isOneLap);
    QList<Page> pages = {
        {JacksRules::tr("Throw, then bounce"),
         JacksRules::tr("Throw the seven jacks, and look at them for as long as you like. When you "
                        "have planned your route, bounce the ball. It will come down on the ring."),
         drawThrow},
        {JacksRules::tr("Pick up and get back"),
         JacksRules::tr("While the ball is up, move the hand over jacks to pick them up. Be back "
                        "on the ring when the ball lands. Too few jacks, too many or a dropped "
                        "ball is a miss."),
         drawErrand},
        levelsPage(setup),
        pacePage(setup)};
    if (setup.category.rules == RuleSet::Contest)
        pages.insert(3, contestPage());
    if (setup.hasPoints()) {
        pages.append({JacksRules::tr("Points"),
                      JacksRules::tr("Higher levels score more, but each only once. The shortest "
                                     "route doubles the points, and catches in a row add a bonus. "
                                     "A miss costs %1 points.")
                          .arg(MissPenalty),
                      drawRoutes});
    }
    return pages;
}

} // namespace parlour::jacks
