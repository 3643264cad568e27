// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/choices.h"
#include "model/dominoes/variants/house_rules.h"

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
    Choices choices() const { return {m_setup, m_rules, m_people, m_mixes}; }
    /// It can always be played: house rules that clash are left out of it.
    Variant variant() const { return m_setup.variantFor(m_rules); }
    /// The same with all the house rules that were asked for, which may clash.
    Variant wished() const;
    const Mix& mix() const { return m_mixes[int(m_rules)]; }
    Party party() const;
    /// None if the computer players differ, or there are none.
    std::optional<Strength> strength() const;
    /// What a match of these rules is usually played to.
    int usualTarget() const { return variant().usualTarget(); }

    void setParty(Party party);
    void setSeats(int count, bool partners);
    void setRules(RuleSet rules);
    void setStrength(Strength strength);
    void setTarget(int target);
    void setMix(const Mix& mix);
    void useMix(bool isUsed) { setMix({mix().house, mix().name, isUsed}); }
    void setOpen(bool open) { m_setup.open = open; }
    void setOccupant(Seat seat, const Occupant& occupant);

private:
    void seat(Party party, int count, bool partners);
    void applyMix();

    Setup m_setup;
    RuleSet m_rules;
    std::array<Occupant, 2> m_people;
    std::array<Mix, RuleSets.size()> m_mixes;
    /// The table from before a game that needs partners, to go back to after it.
    std::optional<Variant> m_freeTable;
    Strength m_strength; ///< of the next computer player to sit down
};

} // namespace parlour::dominoes
