// SPDX-License-Identifier: MIT
#include "views/stage/stacking.h"

#include <algorithm>

namespace parlour {
namespace {

/// The places of a longest rising series among the heights that are in range.
std::vector<int> longestRise(const std::vector<double>& heights, double floor, double ceiling)
{
    std::vector<int> ends; // for each length, the lowest end of a series so long
    std::vector<int> previous(heights.size());
    for (int place = 0; place < std::ssize(heights); ++place) {
        if (heights[place] <= floor || heights[place] >= ceiling)
            continue;
        const auto end = std::ranges::lower_bound(ends, heights[place], {},
                                                  [&](int other) { return heights[other]; });
        previous[place] = end == ends.begin() ? -1 : *(end - 1);
        if (end == ends.end())
            ends.push_back(place);
        else
            *end = place;
    }
    for (auto length = std::ssize(ends) - 1; length > 0; --length)
        ends[length - 1] = previous[ends[length]];
    return ends;
}

} // namespace

std::vector<double> restacked(const std::vector<double>& before, double floor, double ceiling)
{
    constexpr double SmallestGap = 1e-6;
    const int count = int(before.size());
    std::vector<int> kept = longestRise(before, floor, ceiling);
    kept.push_back(count);

    std::vector<double> after;
    after.reserve(count);
    for (const int place : kept) {
        const double low = after.empty() ? floor : after.back();
        const double high = place < count ? before[place] : ceiling;
        const int newcomers = place - int(after.size());
        const double gap = (high - low) / (newcomers + 1);
        if (newcomers > 0 && gap < SmallestGap) // it is time to spread them all out again
            return restacked(std::vector(count, floor), floor, ceiling);
        for (int index = 1; index <= newcomers; ++index)
            after.push_back(low + index * gap);
        if (place < count)
            after.push_back(high);
    }
    return after;
}

} // namespace parlour
