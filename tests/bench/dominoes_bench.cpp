// SPDX-License-Identifier: MIT
// Plays each deal from both sides, and prints the first player's share with its 95% interval.
#include "tests/bench/dominoes_rival.h"
#include "tests/bench/thread_time.h"
#include "tests/support/dominoes_variants.h"

#include <chrono>
#include <cmath>
#include <cstdio>

using namespace parlour;
using namespace parlour::dominoes;
using namespace parlour::dominoes::test;

namespace {

/// Of each of Expert's moves that had a choice, in milliseconds.
struct Times {
    std::vector<double> wall;
    std::vector<double> processor;
};

/// 1 for a win by that side, and a half for a draw. The solver sits in the humans' seats.
double play(const Record& record, Seat side, Times& times)
{
    const std::unique_ptr<DominoesGame> game = loaded(record);
    Random random(*record.deal, Random::Stream::Player);
    while (!game->isOver()) {
        const State& state = game->state();
        const Player player = game->setup().seats[state.turn].player;
        const bool lays = !state.isHandOver() && !state.isOpeningDue() && state.canPlay(state.turn);
        if (lays && player == Player::Human) {
            game->play(solverMove(game->observation(), random));
            continue;
        }
        const bool thinks = lays && player == Player::Expert &&
                            state.line.choicesFrom(state.hands[state.turn]).size() > 1;
        const auto wall = std::chrono::steady_clock::now();
        const double processor = parlour::test::threadMilliseconds();
        game->playAutomatically();
        if (thinks) {
            times.processor.push_back(parlour::test::threadMilliseconds() - processor);
            const std::chrono::duration<double, std::milli> taken =
                std::chrono::steady_clock::now() - wall;
            times.wall.push_back(taken.count());
        }
    }
    const std::optional<Seat> winner = game->state().gameWinner();
    return !winner ? 0.5 : game->state().variant.isSameSide(*winner, side) ? 1 : 0;
}

void printTimes(const char* name, std::vector<double> times)
{
    if (times.empty())
        return;
    std::ranges::sort(times);
    std::printf("  %s over %zu answers: median %.1f ms, 95th percentile %.1f, worst %.1f\n", name,
                times.size(), times[times.size() / 2], times[times.size() * 95 / 100],
                times.back());
}

} // namespace

int main(int count, char** words)
{
    const QStringList arguments(words + 1, words + count);
    const std::optional<RuleSet> rules = rulesWithId(arguments.value(0));
    const std::optional<Player> player = playerWithId(arguments.value(3));
    const bool meetsSolver = arguments.value(4) == u"solver" && rules == RuleSet::Block;
    const std::optional<Player> rival =
        meetsSolver ? Player::Human : playerWithId(arguments.value(4));
    const int deals = arguments.value(5).toInt();
    const int first = arguments.value(6, "1").toInt();
    if (!rules || first < 1 || player == Player::Human ||
        (rival == Player::Human && !meetsSolver) || !player || !rival || deals < 2 ||
        (arguments[1] != u"partners" && (arguments[1] != u"two" || bookOf(*rules).needsPartners)) ||
        !QStringList{"hand", "match"}.contains(arguments[2])) {
        std::fputs(
            "usage: dominoes_bench RULES two|partners hand|match PLAYER RIVAL DEALS [FIRST]\n"
            "In block, RIVAL may be solver.\n",
            stderr);
        return 2;
    }
    const bool partners = arguments[1] == u"partners";
    Variant variant{partners ? MostSeats : 2, partners, *rules};
    variant.target = arguments[2] == u"match" ? variant.usualTarget() : 0;

    // A deal's two games are not independent, so the pair is the unit of the interval.
    Times times;
    double sum = 0;
    double squares = 0;
    for (int deal = first; deal < first + deals; ++deal) {
        const double share = (play(recordFor(variant, deal, {*player, *rival}), 0, times) +
                              play(recordFor(variant, deal, {*rival, *player}), 1, times)) /
                             2;
        sum += share;
        squares += share * share;
    }
    const double mean = sum / deals;
    std::printf("%s: %.1f%% ± %.1f\n", qPrintable(arguments.join(u' ')), 100 * mean,
                196 * std::sqrt((squares / deals - mean * mean) / (deals - 1)));
    printTimes("wall", times.wall);
    printTimes("thread", times.processor);
    return 0;
}
