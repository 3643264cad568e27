// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/choices.h"

namespace parlour::dominoes {

/// The answers to "Who is playing?".
enum class Party : std::uint8_t { Alone, Team, Rivals, Nobody };

/// A table while it is being chosen. A change to one thing carries the rest along with it.
class Seating
{
public:
    Seating(const Choices& last, RuleSet rules);

    const Setup& setup() const { return m_setup; }
    RuleSet rules() const { return m_rules; }
    Choices choices() const { return {m_setup, m_rules, m_people}; }
    Party party() const;
    /// None if the computer players differ, or there are none.
    std::optional<Strength> strength() const;
    /// What a match of these rules is usually played to.
    int usualTarget() const { return m_setup.variantFor(m_rules).usualTarget(); }

    void setParty(Party party);
    void setSeats(int count, bool partners);
    void setRules(RuleSet rules);
    void setStrength(Strength strength);
    void setTarget(int target) { m_setup.target = target; }
    void setOpen(bool open) { m_setup.open = open; }
    void setOccupant(Seat seat, const Occupant& occupant);

private:
    void seat(Party party, int count, bool partners);

    Setup m_setup;
    RuleSet m_rules;
    std::array<Occupant, 2> m_people;
    Strength m_strength; ///< of the next computer player to sit down
};

} // namespace parlour::dominoes
