// SPDX-License-Identifier: MIT
#include "model/core/assessment.h"

#include <array>
#include <cmath>

namespace parlour {
namespace {

// The three bands are those of lichess.org.
constexpr double InaccuracyLoss = 0.05;
constexpr double MistakeLoss = 0.10;
constexpr double BlunderLoss = 0.15;
/// Each loss of this size halves a move's accuracy.
constexpr double HalvingLoss = 0.15;

} // namespace

QString idOf(Grade grade)
{
    constexpr std::array Ids = {"best", "good", "inaccuracy", "mistake", "blunder"};
    return Ids[int(grade)];
}

Grade Assessment::grade() const
{
    const double counted = countedLoss();
    if (counted >= BlunderLoss)
        return Grade::Blunder;
    if (counted >= MistakeLoss)
        return Grade::Mistake;
    if (counted >= InaccuracyLoss)
        return Grade::Inaccuracy;
    return loss > 0 ? Grade::Good : Grade::Best;
}

double Assessment::accuracy() const
{
    return 100 * std::exp2(-countedLoss() / HalvingLoss);
}

std::optional<double> accuracyOf(const QList<Assessment>& assessments)
{
    if (assessments.isEmpty())
        return std::nullopt;
    // Halfway between the plain mean and the harmonic one, so that many easy moves do not hide one
    // blunder. The floor keeps a single move from counting for everything.
    constexpr double Floor = 10;
    double sum = 0;
    double inverses = 0;
    for (const Assessment& assessment : assessments) {
        sum += assessment.accuracy();
        inverses += 1 / std::max(Floor, assessment.accuracy());
    }
    const auto count = double(assessments.size());
    return std::min(100.0, (sum / count + count / inverses) / 2);
}

} // namespace parlour
