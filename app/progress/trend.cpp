// SPDX-License-Identifier: MIT
#include "app/progress/trend.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace parlour::progress {
namespace {

using Points = std::span<const Trend::Point>;

double meanOf(Points points)
{
    double sum = 0;
    for (const Trend::Point& point : points)
        sum += point.value;
    return sum / double(points.size());
}

double varianceOf(Points points)
{
    const double mean = meanOf(points);
    double squares = 0;
    for (const Trend::Point& point : points)
        squares += (point.value - mean) * (point.value - mean);
    return squares / double(points.size() - 1);
}

} // namespace

QList<double> Trend::smoothed() const
{
    // Nearer games weigh more, which gives a line without steps.
    const qsizetype reach = std::max<qsizetype>(3, points.size() / 5);
    QList<double> line;
    for (qsizetype index = 0; index < points.size(); ++index) {
        double sum = 0;
        double weights = 0;
        for (qsizetype other = std::max<qsizetype>(0, index - reach);
             other <= std::min(points.size() - 1, index + reach); ++other) {
            const auto weight = double(reach + 1 - std::abs(other - index));
            sum += weight * points[other].value;
            weights += weight;
        }
        line.append(sum / weights);
    }
    return line;
}

std::optional<Trend::Comparison> Trend::compared() const
{
    if (points.size() < FewestToCompare)
        return std::nullopt;
    const Points all(points.constData(), std::size_t(points.size()));
    int count = FewestToCompare / 2;
    for (const int round : {10, 20, 50, 100})
        count = 2 * round <= points.size() ? round : count;
    const Points before = all.first(all.size() - count);
    Comparison comparison{count, meanOf(all.last(count)), meanOf(before)};

    // Luck alone goes beyond this many standard errors, either way, about one time in ten.
    constexpr double BeyondLuck = 1.65;
    const double error = std::sqrt(varianceOf(all) * (1.0 / count + 1.0 / double(before.size())));
    const double gain = (comparison.latest - comparison.before) * (isLowBest ? -1 : 1);
    if (std::abs(gain) > BeyondLuck * error + 1e-9)
        comparison.direction = gain > 0 ? Direction::Better : Direction::Worse;
    return comparison;
}

} // namespace parlour::progress
