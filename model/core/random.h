// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/deal_number.h"

#include <cstdint>
#include <iterator>
#include <utility>

namespace parlour {

/// SplitMix64 with our own shuffle: the standard library's differ between platforms, and a deal
/// number must give the same cards everywhere.
class Random
{
public:
    /// Separate streams keep a deal independent of who plays it.
    enum class Stream : std::uint8_t { Deal, Opening, Player };

    explicit constexpr Random(std::uint64_t seed) : m_state(seed) {}
    constexpr Random(DealNumber deal, Stream stream, int index = 0)
        : m_state(Random(std::uint64_t(deal.value()) | std::uint64_t(stream) << 30 |
                         std::uint64_t(index) << 32)
                      .next())
    {
    }

    constexpr std::uint64_t next()
    {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15;
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
        return bits ^ bits >> 31;
    }

    /// Each of 0 to `count` - 1 with exactly the same chance.
    constexpr int below(int count)
    {
        const auto range = std::uint64_t(count);
        const std::uint64_t uneven = -range % range; // 2^64 mod range
        std::uint64_t bits = next();
        while (bits < uneven)
            bits = next();
        return static_cast<int>(bits % range);
    }

    /// From 0 up to 1.
    constexpr double fraction() { return double(next() >> 11) * 0x1p-53; }

    template <class Range>
    constexpr auto pick(const Range& items)
    {
        return items[below(static_cast<int>(std::size(items)))];
    }

    template <class Range>
    constexpr void shuffle(Range& items)
    {
        for (int left = static_cast<int>(std::size(items)); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::uint64_t m_state;
};

} // namespace parlour
