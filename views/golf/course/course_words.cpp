// SPDX-License-Identifier: MIT
#include "views/golf/course/course_words.h"

#include "views/golf/words.h"

#include <cmath>

namespace parlour::golf {

QString CourseWords::fullTitle(const Course& course)
{
    return tr("%1 course").arg(course.title());
}

QString CourseWords::severity(const Course& course)
{
    const std::array words = {tr("Very gentle"), tr("Gentle"), tr("Fair"),
                              tr("Testing"),     tr("Tough"),  tr("Severe")};
    const std::vector<Course>& all = Course::all();
    return words[std::size_t(&course - all.data()) * words.size() / all.size()];
}

QString CourseWords::par(int points)
{
    return tr("Par %1").arg(GolfWords::points(points));
}

QString CourseWords::title(Course::Medal medal)
{
    const std::array titles = {tr("Bronze"), tr("Silver"), tr("Gold")};
    return titles[int(medal)];
}

QString CourseWords::goal(const Course::Hole& hole)
{
    if (hole.par > 0)
        return tr("For par, leave at most %n card(s).", nullptr, hole.par);
    return hole.par == 0 ? tr("For par, clear the columns.")
                         : tr("For par, clear the hole with %n card(s) still in the stock.",
                              nullptr, -hole.par);
}

QString CourseWords::standing(const State& state)
{
    const int played = int(state.scores().size());
    if (played == 0)
        return {};
    QString againstPar = GolfWords::againstPar(state.overPar());
    const int heading = state.par() + qRound(double(state.overPar()) * Round::Holes / played);
    const std::optional<Course::Medal> medal = state.course()->medalFor(heading);
    if (state.isOver() || !medal)
        return againstPar;
    const std::array forms = {tr("%1, heading for bronze"), tr("%1, heading for silver"),
                              tr("%1, heading for gold")};
    return forms[int(*medal)].arg(againstPar);
}

QString CourseWords::verdict(const State& state)
{
    const std::array verdicts = {tr("Bronze medal!"), tr("Silver medal!"), tr("Gold medal!")};
    const std::optional<Course::Medal> medal = medalOf(state);
    return medal ? verdicts[int(*medal)] : tr("No medal this time");
}

QString CourseWords::margin(const State& state)
{
    const auto missedBy = [&](Course::Medal medal) {
        return state.total() - state.course()->totalFor(medal);
    };
    using enum Course::Medal;
    if (missedBy(Bronze) > 0)
        return tr("That is %n point(s) too many for bronze.", nullptr, missedBy(Bronze));
    if (missedBy(Silver) > 0)
        return tr("That is %n point(s) too many for silver.", nullptr, missedBy(Silver));
    if (missedBy(Gold) > 0)
        return tr("That is %n point(s) too many for gold.", nullptr, missedBy(Gold));
    return tr("There is no better medal.");
}

} // namespace parlour::golf
