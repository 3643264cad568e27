// SPDX-License-Identifier: MIT
#include "model/golf/courses/course.h"

#include "model/golf/courses/course_file.h"
#include "model/golf/players/solver.h"

#include <QFile>

#include <algorithm>

namespace parlour::golf {
namespace {

/// lupdate reads only code, so the names in resources/courses.txt are repeated here.
[[maybe_unused]] constexpr std::array NamesToTranslate = {
    QT_TRANSLATE_NOOP("GolfCourse", "Meadow"),      QT_TRANSLATE_NOOP("GolfCourse", "Seaside"),
    QT_TRANSLATE_NOOP("GolfCourse", "Pinewood"),    QT_TRANSLATE_NOOP("GolfCourse", "Moorland"),
    QT_TRANSLATE_NOOP("GolfCourse", "Desert"),      QT_TRANSLATE_NOOP("GolfCourse", "Summit"),
    QT_TRANSLATE_NOOP("GolfCourse", "The Fairway"), QT_TRANSLATE_NOOP("GolfCourse", "The Arch"),
    QT_TRANSLATE_NOOP("GolfCourse", "The Hollow"),  QT_TRANSLATE_NOOP("GolfCourse", "The Steps"),
    QT_TRANSLATE_NOOP("GolfCourse", "The Slope"),   QT_TRANSLATE_NOOP("GolfCourse", "The Rake"),
    QT_TRANSLATE_NOOP("GolfCourse", "The Gate"),    QT_TRANSLATE_NOOP("GolfCourse", "The Ripples"),
    QT_TRANSLATE_NOOP("GolfCourse", "The Dogleg"),  QT_TRANSLATE_NOOP("GolfCourse", "The Bridge"),
    QT_TRANSLATE_NOOP("GolfCourse", "The Needle"),  QT_TRANSLATE_NOOP("GolfCourse", "The Wall"),
};

std::vector<Course> builtInCourses()
{
    QFile file(":/courses.txt");
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("The resource %s was not built in", qPrintable(file.fileName()));
    try {
        return readCourses(QString::fromUtf8(file.readAll()));
    } catch (const BadRecord& fault) {
        qFatal("%s", qPrintable(fault.at(file.fileName()).reason));
    }
}

} // namespace

QString Course::Hole::title() const
{
    return tr(qUtf8Printable(name));
}

const std::vector<Course>& Course::all()
{
    static const std::vector<Course> courses = builtInCourses();
    return courses;
}

const Course* Course::withId(const QString& id)
{
    const auto found = std::ranges::find(all(), id, &Course::id);
    return found == all().end() ? nullptr : &*found;
}

const Course* Course::withCategory(const QString& category)
{
    const auto found = std::ranges::find(all(), category, &Course::category);
    return found == all().end() ? nullptr : &*found;
}

QString Course::title() const
{
    return tr(qUtf8Printable(name));
}

int Course::par(int count) const
{
    int sum = 0;
    for (const Hole& hole : std::span(holes).first(count))
        sum += hole.par;
    return sum;
}

std::optional<Course::Medal> Course::medalFor(int total) const
{
    std::optional<Medal> best;
    for (const Medal medal : Medals) {
        if (total <= totalFor(medal))
            best = medal;
    }
    return best;
}

Board Course::deal(DealNumber number, int hole) const
{
    // The id goes into the seed, so that a round on one course gives away nothing of another's.
    Random random(number, Random::Stream::Deal, hole);
    for (const QChar letter : id)
        random = Random(random.next() ^ letter.unicode());

    Board board;
    do {
        board = Board::deal(holes[hole].shape, random);
    } while (!solve(State::from(board, holes[hole].rules)).isWinnable());
    return board;
}

QString idOf(Course::Medal medal)
{
    constexpr std::array Ids = {"bronze", "silver", "gold"};
    return Ids[int(medal)];
}

std::optional<Course::Medal> medalOf(const State& state)
{
    if (!state.course() || !state.isOver())
        return std::nullopt;
    return state.course()->medalFor(state.total());
}

} // namespace parlour::golf
