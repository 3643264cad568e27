// SPDX-License-Identifier: MIT
#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace parlour::dominoes {

/// A switch by which a table departs from its rule set.
enum class HouseRule : std::uint8_t {
    Hand,    ///< tiles dealt to each seat
    Lead,    ///< a LaterLead
    Block,   ///< a BlockRule
    Tie,     ///< a TieRule
    Award,   ///< an Award
    Capicua, ///< points for going out with a tile that is no double and fits either end
    Draw,    ///< a DrawRule
    Reserve, ///< tiles that stay in the boneyard
    Spinner, ///< on or off, as the next two are
    Chip,
    Reset
};
inline constexpr std::array HouseRules = {HouseRule::Hand, HouseRule::Lead,    HouseRule::Block,
                                          HouseRule::Tie,  HouseRule::Award,   HouseRule::Capicua,
                                          HouseRule::Draw, HouseRule::Reserve, HouseRule::Spinner,
                                          HouseRule::Chip, HouseRule::Reset};

/// The switches that a table has set. Each value is kept as a small number, so that they can be
/// read, checked and offered alike; Variant gives each its type.
class House
{
public:
    constexpr std::optional<int> operator[](HouseRule rule) const { return m_values[int(rule)]; }
    template <class Value>
    constexpr Value valueOr(HouseRule rule, Value usual) const
    {
        return m_values[int(rule)] ? Value(*m_values[int(rule)]) : usual;
    }

    constexpr House with(HouseRule rule, auto value) const
    {
        House changed = *this;
        changed.m_values[int(rule)] = std::uint8_t(value);
        return changed;
    }
    constexpr House without(HouseRule rule) const
    {
        House changed = *this;
        changed.m_values[int(rule)] = std::optional<std::uint8_t>();
        return changed;
    }

    constexpr bool isEmpty() const { return *this == House(); }
    bool operator==(const House&) const = default;

private:
    std::array<std::optional<std::uint8_t>, HouseRules.size()> m_values = {};
};

} // namespace parlour::dominoes
