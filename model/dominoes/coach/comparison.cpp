// SPDX-License-Identifier: MIT
#include "model/dominoes/coach/comparison.h"

#include "model/dominoes/coach/stakes.h"
#include "model/dominoes/players/expert.h"
#include "model/dominoes/players/prospects.h"
#include "model/dominoes/players/trials.h"

#include <cmath>

namespace parlour::dominoes {
namespace {

/// Each guess resembles the one before, so the noise is measured between whole batches.
constexpr int GuessesPerBatch = 25;
constexpr int FewestBatches = 8;
constexpr int MostBatches = 240;
constexpr int WorkToCompare = 800'000;
/// Expert's own move needs only its chance for the chart.
constexpr int WorkForChance = 120'000;
constexpr double ErrorsOfNoise = 2;
/// A single hand is as good as decided when the chance is so near to 0 or 1.
constexpr double DecidedMargin = 0.02;

class Average
{
public:
    void add(double value)
    {
        ++m_count;
        m_sum += value;
        m_squares += value * value;
    }
    double mean() const { return m_sum / std::max(m_count, 1); }
    double error() const
    {
        return std::sqrt(std::max(0.0, m_squares - m_sum * mean()) /
                         std::max(1, m_count * (m_count - 1)));
    }

private:
    int m_count = 0;
    double m_sum = 0;
    double m_squares = 0;
};

struct Sample {
    Average chance;
    Average chanceAfter;
    Average worthLost;
    Average pointsLost;
};

Sample sampleOf(const Observation& seen, const Move& best, const Move& played,
                const std::stop_token& stop)
{
    const Seat seat = seen.now.turn;
    const bool isSame = seen.now.line.isSameChoice(best, played);
    Random random(std::uint64_t(seen.hand.key()) << 32 | seen.now.line.tiles().key());
    Guesser guesser(seen, random);
    Trials trials(seen.now.variant, seat);
    const auto hasWorkLeft = [&] {
        return trials.work() + guesser.work() < (isSame ? WorkForChance : WorkToCompare);
    };

    Sample sample;
    for (int batch = 0;
         batch < MostBatches && (batch < FewestBatches || hasWorkLeft()) && !stop.stop_requested();
         ++batch) {
        Average worthLost;
        Average pointsLost;
        for (int count = 0; count < GuessesPerBatch; ++count) {
            const Guess guess = guesser.next();
            const Random luck(random.next());
            const State one = trials.endAfter(guess, best, luck);
            const State other = isSame ? one : trials.endAfter(guess, played, luck);
            sample.chance.add(shareOfHand(one, seat));
            sample.chanceAfter.add(shareOfHand(other, seat));
            worthLost.add(worthOf(one, seat) - worthOf(other, seat));
            pointsLost.add(leadInHand(one, seat) - leadInHand(other, seat));
        }
        sample.worthLost.add(worthLost.mean());
        sample.pointsLost.add(pointsLost.mean());
    }
    return sample;
}

} // namespace

Comparison compareWithExpert(const Observation& seen, const Move& played,
                             const std::stop_token& stop)
{
    const Variant& variant = seen.now.variant;
    const Move best = weighChoices(seen, stop).front().move;
    const Sample sample = sampleOf(seen, best, played, stop);
    Comparison found{best, sample.chance.mean(), sample.chanceAfter.mean(),
                     sample.pointsLost.mean()};

    const bool hasPoints = variant.scoresInPlay() || variant.award() != Award::OnePoint;
    const bool isDecided = hasPoints && !variant.isMatch() &&
                           (std::max(found.chance, found.chanceAfter) < DecidedMargin ||
                            std::min(found.chance, found.chanceAfter) > 1 - DecidedMargin);
    // Points that cannot change who wins count for half as much as they do in a match.
    const double stake =
        isDecided ? 4.0 * usualMargin(variant) : stakeOfHand(seen.now, seen.now.turn);
    const Average& lost = isDecided ? sample.pointsLost : sample.worthLost;
    found.loss = std::clamp(lost.mean() / stake, 0.0, 1.0);
    found.noise = std::min(1.0, ErrorsOfNoise * lost.error() / stake);
    found.isAboutPoints = hasPoints && (isDecided || variant.isMatch()) && found.pointsLost >= 0.5;
    return found;
}

} // namespace parlour::dominoes
