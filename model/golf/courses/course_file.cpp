// SPDX-License-Identifier: MIT
#include "model/golf/courses/course_file.h"

#include <algorithm>
#include <functional>

namespace parlour::golf {
namespace {

/// The words of one line, taken from the left.
class CourseLine
{
public:
    explicit CourseLine(const QString& line) : m_words(line.simplified().split(u' ')) {}

    QString word()
    {
        if (m_words.isEmpty())
            throw BadRecord{"the line is cut short"};
        return m_words.takeFirst();
    }

    int number(int least = -DeckSize * Round::Holes, int most = DeckSize * Round::Holes)
    {
        bool isNumber = false;
        const int value = word().toInt(&isNumber);
        if (!isNumber || value < least || value > most)
            throw BadRecord{QString("expected a number from %1 to %2").arg(least).arg(most)};
        return value;
    }

    /// Takes `label`, which must come next.
    CourseLine& after(const QString& label)
    {
        if (word() != label)
            throw BadRecord{"expected " + label};
        return *this;
    }

    QString rest()
    {
        const QString first = word();
        return (QStringList(first) + m_words).join(u' ');
    }

private:
    QStringList m_words;
};

Course courseOn(CourseLine line)
{
    Course course{.id = line.after("course").word()};
    for (const Course::Medal medal : Course::Medals)
        course.totals[int(medal)] = line.after(idOf(medal)).number();
    if (!std::ranges::is_sorted(course.totals, std::greater()))
        throw BadRecord{"a better medal needs a lower total"};
    course.name = line.rest();
    return course;
}

Course::Hole holeOn(CourseLine line)
{
    Course::Hole hole;
    line.after("hole");
    for (std::uint8_t& height : hole.shape.heights)
        height = std::uint8_t(line.number(1, ColumnHeight));
    hole.shape.stockSize = line.after("stock").number(1, LongestStock);
    if (const int cards = hole.shape.packSize(); cards != DeckSize && cards != DeckSize - RankCount)
        throw BadRecord{QString("a hole takes 52 or 39 cards, not %1").arg(cards)};

    const QString rules = line.word();
    if (!ruleSetNames().contains(rules))
        throw BadRecord{"there are no rules " + rules};
    hole.rules = ruleSetNamed(rules);
    hole.par = line.after("par").number();
    hole.name = line.rest();
    return hole;
}

} // namespace

std::vector<Course> readCourses(const QString& text)
{
    std::vector<Course> courses;
    int holes = Round::Holes; // that the last course has so far
    int number = 0;
    for (const QString& line : text.split(u'\n')) {
        ++number;
        if (line.trimmed().isEmpty() || line.startsWith(u"//"))
            continue;
        try {
            if (holes == Round::Holes) {
                courses.push_back(courseOn(CourseLine(line)));
                holes = 0;
            } else {
                courses.back().holes[holes++] = holeOn(CourseLine(line));
            }
        } catch (const BadRecord& fault) {
            throw fault.at(QString("line %1").arg(number));
        }
    }
    if (holes < Round::Holes)
        throw BadRecord{"the last course has fewer than nine holes"};
    return courses;
}

} // namespace parlour::golf
