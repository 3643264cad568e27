// SPDX-License-Identifier: MIT
#include "views/jacks/rule_pages/fancies.h"

#include "views/jacks/rule_pages/patch.h"
#include "views/jacks/words.h"

namespace parlour::jacks {
namespace {

struct FanciesRules {
    Q_DECLARE_TR_FUNCTIONS(FanciesRules)
};

/// Numbers the places that the hand goes to, in their order.
void numberStops(const Patch& patch, const QList<QPointF>& places)
{
    for (int index = 0; index < places.size(); ++index)
        patch.caption(places[index], QString::number(index + 1), Ink::Accent);
}

void drawRun(Stage& stage, const QRect& area)
{
    const Patch patch(stage, area);
    for (int ball = 0; ball < BallCount; ++ball)
        patch.ball({6.8 + 1.2 * ball, 0.3});
    patch.jack({1.5, 2.4}, 0);
    patch.basket({4.5, 2.4});
    patch.pen({7.5, 2.4});
    patch.ring({10.8, 2.4});
    for (const QPoint step : Steps)
        patch.dot(QPointF(10.8, 2.4) + QPointF(step) * (step.manhattanLength() == 1 ? 1.1 : 0.8));
    patch.ring({13.7, 2.4});
    patch.ring({15.5, 2.4});
    numberStops(patch, {{1.5, 4}, {4.5, 4}, {7.5, 4}, {10.8, 4}, {14.6, 4}});
}

void drawPlainsies(Stage& stage, const QRect& area)
{
    const Patch patch(stage, area);
    patch.ring({3, 3});
    patch.trail({{3, 3}, {5, 1}, {11, 1}, {12, 2}, {11, 3}, {3, 3}});
    patch.jack({9, 1}, 0);
    patch.jack({11, 1}, 1);
    patch.jack({11, 3}, 2);
    patch.jack({10, 2}, 3);
    patch.hand({6, 3});
    patch.ball({3, 0.6});
    patch.caption({10, 0}, FanciesRules::tr("Three jacks, but not the fourth"));
}

void drawBasket(Stage& stage, const QRect& area)
{
    const Patch patch(stage, area);
    patch.ring({3, 3});
    patch.trail({{3, 3}, {5, 1}, {11, 1}, {13, 3}, {3, 3}});
    patch.jack({7, 1}, 0);
    patch.jack({9, 1}, 2);
    patch.basket({13, 3});
    patch.hand({11, 1});
    patch.ball({3, 0.6});
    numberStops(patch, {{8, 0}, {14.4, 3}, {1.4, 3}});
}

void drawPen(Stage& stage, const QRect& area)
{
    const Patch patch(stage, area);
    patch.ring({3, 3});
    patch.trail({{3, 3}, {5, 1}, {8, 1}, {10, 3}, {12, 1}, {14, 1}, {12, 3}, {3, 3}});
    patch.jack({7, 1}, 0);
    patch.jack({14, 1}, 2);
    patch.pen({10, 3});
    patch.hand({5, 1});
    patch.ball({3, 0.6});
    numberStops(patch, {{7, 0}, {9.6, 4.1}, {14, 0}, {10.4, 4.1}, {1.4, 3}});
}

void drawWorld(Stage& stage, const QRect& area)
{
    const Patch patch(stage, area);
    patch.ring({10, 2});
    patch.trail({{3, 2}, {5, 0}, {12, 0}, {12, 4}, {8, 4}});
    patch.trail({{8, 4}, {10, 2}});
    patch.jack({3, 2}, 0);
    patch.jack({4, 1}, 2);
    patch.hand({6, 0.3});
    patch.ball({10, 1.2});
    numberStops(patch, {{8, 0}, {12, 0}, {12, 4}, {8, 4}});
}

void drawDoubleBounce(Stage& stage, const QRect& area)
{
    const Patch patch(stage, area);
    patch.ring({3, 3});
    patch.ring({13, 3});
    patch.trail({{3, 3}, {5, 1}, {11, 1}, {13, 3}, {3, 3}});
    patch.jack({8, 1}, 0);
    patch.jack({8, 3}, 2);
    patch.hand({13, 3});
    patch.ball({13, 1.8});
    numberStops(patch, {{8, 0}, {14.7, 3}, {8, 4.1}, {1.4, 3}});
}

void drawLowBounce(Stage& stage, const QRect& area)
{
    const Patch patch(stage, area);
    for (const bool isLow : {false, true}) {
        const double middle = isLow ? 12 : 4;
        const double top = isLow ? 1.6 : 0.1;
        patch.ring({middle, 2.9});
        for (int dot = 0; dot < (isLow ? 1 : 4); ++dot)
            patch.dot({middle, 2.5 - dot * 0.5});
        patch.ball({middle, top});
        patch.caption({middle, 4.1}, JacksWords::points(isLow ? 400 : 200),
                      isLow ? Ink::Good : Ink::Text);
    }
}

} // namespace

QList<GameUi::RulePage> fanciesPages(Pace pace, bool isOneLap)
{
    const bool isPuzzle = pace == Pace::Puzzle;
    const QString later = isPuzzle
                              ? FanciesRules::tr("The ball moves only when the hand does, and "
                                                 "later laps have fewer steps to spare.")
                              : FanciesRules::tr("Later laps give less time, and the ball bounces "
                                                 "by itself if you look for too long.");
    const GameUi::RulePage oneLap{
        FanciesRules::tr("Three balls, one lap"),
        FanciesRules::tr("A lap has five stages, each with three bounces. A miss costs one of "
                         "your three balls. Finish the lap to win."),
        drawRun};
    return {
        {FanciesRules::tr("Throw, then bounce"),
         FanciesRules::tr("Throw the jacks, plan a route, and bounce the ball. Move the hand over "
                          "exactly as many jacks as you need, and be back on the ring when the "
                          "ball lands. One jack too many is a miss.") +
             u' ' +
             FanciesRules::tr("This stage is called %1.").arg(JacksWords::trickName(Trick::Plain)),
         drawPlainsies},
        isOneLap
            ? oneLap
            : GameUi::RulePage{FanciesRules::tr("Three balls, three laps"),
                               FanciesRules::tr("A lap has five stages, each with three bounces. A "
                                                "miss costs one of "
                                                "your three balls. Finish three laps to win.") +
                                   u' ' + later,
                               drawRun},
        {JacksWords::trickName(Trick::Basket),
         FanciesRules::tr("Pick up all the jacks that you need, and then move the hand over the "
                          "basket to drop them in. Then get back to the ring."),
         drawBasket},
        {JacksWords::trickName(Trick::Pen),
         FanciesRules::tr(
             "Pick up one jack and carry it to the pen before you fetch the next. "
             "Holding two at once is a miss. When enough are in the pen, get back to the ring."),
         drawPen},
        {JacksWords::trickName(Trick::AroundTheWorld),
         FanciesRules::tr("Pick up the jacks, and then touch the four marks round the ring in "
                          "order, going clockwise. Then step into the ring."),
         drawWorld},
        {JacksWords::trickName(Trick::DoubleBounce),
         FanciesRules::tr(
             "The ball first comes down at another ring. Get there with the first "
             "jacks to pat it up again. Then pick up the rest, and catch it where you started."),
         drawDoubleBounce},
        {FanciesRules::tr("Points"),
         FanciesRules::tr("Harder tricks and later laps score more, and so do time left and "
                          "catches in a row. Before any bounce you may choose a low one. It "
                          "gives less time, and doubles the points."),
         drawLowBounce}};
}

} // namespace parlour::jacks
