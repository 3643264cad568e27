// SPDX-License-Identifier: MIT
#include "model/dominoes/players/expert.h"

#include "model/dominoes/players/prospects.h"
#include "model/dominoes/players/trials.h"

#include <cmath>
#include <numeric>

namespace parlour::dominoes {
namespace {

/// The budget is work and not time, so that a position always gets the same answer.
constexpr int MostWork = 280'000;
constexpr int MostGuesses = 3000;
constexpr int GuessesPerRound = 50;
/// A choice is tried no more once it is so many standard errors behind the best.
constexpr double HopelessGap = 2.5;

/// A choice, and how it did in each guess for as long as it was in the running.
struct Candidate {
    Move move;
    std::vector<double> worths = {};
    bool isRunning = true;

    double mean() const
    {
        return std::accumulate(worths.begin(), worths.end(), 0.0) /
               std::max<double>(worths.size(), 1);
    }
};

/// How far one choice is behind another, over the guesses that both were tried in.
struct Gap {
    double mean = 0;
    double error = 0;
};

Gap gapBetween(const Candidate& best, const Candidate& other)
{
    const double count = std::max<double>(other.worths.size(), 1);
    double sum = 0;
    double squares = 0;
    for (std::size_t guess = 0; guess < other.worths.size(); ++guess) {
        const double gap = best.worths[guess] - other.worths[guess];
        sum += gap;
        squares += gap * gap;
    }
    return {sum / count, std::sqrt(std::max(0.0, squares - sum * sum / count)) / count};
}

const Candidate& bestOf(const std::vector<Candidate>& candidates)
{
    return *std::ranges::max_element(candidates, {}, [](const Candidate& each) {
        return each.isRunning ? each.mean() : -HUGE_VAL;
    });
}

} // namespace

std::vector<Choice> weighChoices(const Observation& seen, const std::stop_token& stop)
{
    std::vector<Candidate> candidates;
    seen.now.line.forEachChoice(seen.hand, [&](const Move& move) { candidates.push_back({move}); });
    if (candidates.size() < 2)
        return {{candidates.empty() ? seen.now.moveWhenNothingFits() : candidates[0].move}};

    Random random(seen.past.size());
    Guesser guesser(seen, random);
    Trials trials(seen.now.variant, seen.now.turn);
    for (int guesses = 1;
         guesses <= MostGuesses && trials.work() + guesser.work() < MostWork &&
         std::ranges::count(candidates, true, &Candidate::isRunning) > 1 && !stop.stop_requested();
         ++guesses) {
        const Guess guess = guesser.next();
        // Every choice meets the same tiles and the same luck, so that differences are its own.
        const Random luck(random.next());
        for (Candidate& each : candidates) {
            if (each.isRunning)
                each.worths.push_back(
                    worthOf(trials.endAfter(guess, each.move, luck), seen.now.turn));
        }
        if (guesses % GuessesPerRound != 0 || guesses == GuessesPerRound)
            continue;
        const Candidate& best = bestOf(candidates);
        for (Candidate& each : candidates) {
            const Gap gap = gapBetween(best, each);
            each.isRunning &= gap.mean <= HopelessGap * gap.error;
        }
    }

    const Candidate& best = bestOf(candidates);
    std::vector<Choice> choices = {{best.move, best.mean()}};
    for (const Candidate& each : candidates) {
        if (&each != &best)
            choices.push_back(
                {each.move, best.mean() - std::max(0.0, gapBetween(best, each).mean)});
    }
    std::ranges::stable_sort(choices, std::greater(), &Choice::worth);
    return choices;
}

} // namespace parlour::dominoes
