// SPDX-License-Identifier: MIT
#include "model/dominoes/players/instinct.h"

#include <cmath>
#include <numeric>

namespace parlour::dominoes {
namespace {

enum class Column : std::uint8_t { Alone, Partners, Jamaican, Draw, Fives, Pub, Count };

/// What each trait adds to the logarithm of a choice's chance. tests/bench/dominoes_learn prints a
/// column, which it learns by playing against itself.
// clang-format off
constexpr std::array<std::array<float, int(Column::Count)>, int(Trait::Count)> Learnt = {{
    // Alone  Partners Jamaican Draw   Fives   Pub
    {  1.71,   0.75,   0.51,   0.23,   0.20,  -0.52}, // Pips
    {  2.97,   0.42,   0.55,   0.19,   1.02,   0.01}, // LatePips
    {  0.65,   2.45,   1.79,   2.70,   2.11,   1.43}, // Double
    {  1.20,  -0.45,  -0.25,  -0.38,  -0.20,   0.49}, // DyingDouble
    {  0.46,   0.34,   0.10,   0.67,   0.40,   0.90}, // FreesDouble
    {  0.15,   0.42,   0.25,  -0.15,  -0.09,  -0.14}, // FollowUps
    {  1.70,  -0.28,  -0.36,  -0.21,   1.76,  -0.04}, // EndsHeld
    {  1.70,   0.89,   1.26,   0.56,   2.45,   0.49}, // RunnerEndsHeld
    {  0.39,   0.58,   0.63,   0.23,  -0.25,   0.49}, // Stranded
    {  0.07,  -1.33,  -1.24,  -0.97,   0.10,  -0.24}, // NumbersLost
    { -2.66,  -1.01,  -1.09,  -1.39,  -1.09,  -0.90}, // KeptOfCovered
    { -0.16,   3.63,   3.42,   1.28,   2.53,   1.50}, // EndsOwned
    { -1.64,   0.14,  -0.10,  -0.29,  -1.14,   0.00}, // Squared
    { -1.06,  -0.03,  -0.19,  -1.31,  -0.52,  -0.74}, // Replies
    {  6.26,   1.96,   1.11,   5.28,   3.11,  -0.25}, // NextStuck
    {  0.00,   0.06,  -0.44,  -0.66,   0.19,   0.06}, // PreviousStuck
    {  0.00,  -1.35,  -0.73,  -2.72,  -1.24,  -1.78}, // PartnerStuck
    {  0.00,   3.46,   3.57,   1.47,   1.97,  -0.81}, // TheirRunnerStuck
    {  0.00,   1.39,  -0.06,  -3.23,  -0.64,  -0.40}, // OurRunnerStuck
    {  3.02,   0.69,   0.51,   1.16,   0.76,   0.59}, // OwnNumbers
    { -0.70,  -0.66,  -0.59,  -0.93,  -0.35,  -0.67}, // NextsNumbers
    { -0.70,  -0.34,  -0.36,  -0.07,   0.07,  -0.18}, // PreviousNumbers
    {  0.00,   0.85,   0.71,   1.21,   0.74,   0.52}, // PartnersNumbers
    {  3.97,  10.67,  11.93,   5.83,   4.95,   0.00}, // Closing
    {  0.00,   0.00,   0.00,   0.00,   3.67,   6.65}, // Points
    {  0.00,   0.00,   0.00,   0.00,  -1.74,  -3.12}, // PointsOffered
    {  0.00,   0.00,   0.00,   0.00,   0.27,   0.66}, // PointsInReach
}};
// clang-format on

Column columnFor(const Variant& variant)
{
    if (variant.scoresInPlay())
        return variant.book().counting == Counting::Fives ? Column::Fives : Column::Pub;
    if (variant.hasDrawing())
        return Column::Draw;
    if (!variant.partners)
        return Column::Alone;
    return variant.blockRule() == BlockRule::LighterSide ? Column::Partners : Column::Jamaican;
}

} // namespace

Instinct::Instinct(const Variant& variant, float sureness)
{
    std::ranges::transform(Learnt, m_weights.begin(), [&](const auto& row) {
        return sureness * row[int(columnFor(variant))];
    });
}

Instinct::Options Instinct::optionsFor(const PublicState& seen, const Memory& memory,
                                       TileSet hand) const
{
    Options options;
    seen.line.forEachChoice(hand, [&](const Move& move) { options.append({move}); });
    if (options.size() == 1)
        return options;

    m_work += int(options.size()) * (seen.variant.scoresInPlay() ? 5 : 2);
    constexpr float Utmost = 80; // the exponential of much more would not fit in a float
    const Outlook outlook(seen, memory, hand);
    float sum = 0;
    for (Option& option : options) {
        const Traits traits = outlook.traitsOf(option.move);
        const float merit =
            std::transform_reduce(traits.begin(), traits.end(), m_weights.begin(), 0.F);
        option.chance = std::exp(std::clamp(merit, -Utmost, Utmost));
        sum += option.chance;
    }
    for (Option& option : options)
        option.chance /= sum;
    return options;
}

Move Instinct::likeliestMove(const PublicState& seen, const Memory& memory, TileSet hand) const
{
    return std::ranges::max(optionsFor(seen, memory, hand), {}, &Option::chance).move;
}

Move Instinct::anyMove(const PublicState& seen, const Memory& memory, TileSet hand,
                       Random& random) const
{
    const Options options = optionsFor(seen, memory, hand);
    double mark = random.fraction();
    for (const Option& option : options) {
        mark -= option.chance;
        if (mark < 0)
            return option.move;
    }
    return options.back().move;
}

} // namespace parlour::dominoes
