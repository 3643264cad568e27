// SPDX-License-Identifier: MIT
#include "views/dominoes/setup/seating.h"

#include <ranges>

namespace parlour::dominoes {

Seating::Seating(const Choices& last, RuleSet rules)
    : m_setup(last.setupFor(rules)), m_rules(rules), m_people(last.people), m_mixes(last.mixes),
      m_strength(
          strength().value_or(bookOf(rules).isOriginal ? Strength::Beginner : Strength::Club))
{
    applyMix();
}

Party Seating::party() const
{
    if (m_setup.humanCount() < 2)
        return m_setup.humanCount() == 1 ? Party::Alone : Party::Nobody;
    return m_setup.isTeamOfTwo() ? Party::Team : Party::Rivals;
}

std::optional<Strength> Seating::strength() const
{
    std::optional<Strength> shared;
    for (const Occupant& occupant : m_setup.seats) {
        if (occupant.player == Player::Human)
            continue;
        if (shared && shared != strengthOf(occupant.player))
            return std::nullopt;
        shared = strengthOf(occupant.player);
    }
    return shared;
}

void Seating::setParty(Party party)
{
    if (party != this->party())
        seat(party, party == Party::Team ? MostSeats : 2, party == Party::Team);
}

void Seating::setSeats(int count, bool partners)
{
    seat(party(), count, partners);
}

void Seating::seat(Party party, int count, bool partners)
{
    if (bookOf(m_rules).needsPartners) {
        count = MostSeats;
        partners = true;
    }
    const bool isToUsualTarget = m_setup.target == usualTarget();
    m_setup.seats.assign(count, {playerOf(m_strength)});
    m_setup.partners = partners;
    m_setup.open = party == Party::Team;
    if (party != Party::Nobody)
        m_setup.seats[0] = m_people[0];
    // Two people face each other, unless that would make rivals partners.
    if (party == Party::Team || party == Party::Rivals)
        m_setup.seats[count == 2 || (partners && party == Party::Rivals) ? 1 : 2] = m_people[1];
    if (isToUsualTarget)
        m_setup.target = usualTarget();
    applyMix();
}

/// The original is one hand and the others are matches, unless the player has said otherwise.
void Seating::setRules(RuleSet rules)
{
    const auto usualLength = [this] { return bookOf(m_rules).isOriginal ? 0 : usualTarget(); };
    const bool isUsualLength = m_setup.target == usualLength();
    const bool isToUsualTarget = m_setup.target == usualTarget();
    m_rules = rules;
    m_setup.house = {};
    if (isUsualLength)
        m_setup.target = usualLength();
    else if (isToUsualTarget)
        m_setup.target = usualTarget();

    if (bookOf(rules).needsPartners && !m_setup.partners) {
        m_freeTable = variant();
        setSeats(MostSeats, true);
    } else if (!bookOf(rules).needsPartners && m_freeTable) {
        if (party() != Party::Team)
            setSeats(m_freeTable->seats, false);
        m_freeTable.reset();
    }
    applyMix();
}

void Seating::setTarget(int target)
{
    m_setup.target = target;
    applyMix();
}

void Seating::setMix(const Mix& mix)
{
    m_mixes[int(m_rules)] = mix;
    applyMix();
}

Variant Seating::wished() const
{
    Variant wish = variant().with(mix().isUsed ? mix().house : House());
    if (m_setup.target == usualTarget())
        wish.target = wish.usualTarget();
    return wish.with(houseInForce(wish));
}

void Seating::applyMix()
{
    const Variant wish = wished();
    const bool isToUsualTarget = m_setup.target == usualTarget();
    m_setup.house = clashIn(wish) ? House() : wish.house;
    m_setup.houseName = mix().name;
    // Without house rules, only too long a match can be impossible.
    if (isToUsualTarget)
        m_setup.target = usualTarget();
    else if (clashIn(variant()))
        setTarget(usualTarget()); // at which the mix may be possible after all
}

void Seating::setStrength(Strength strength)
{
    m_strength = strength;
    for (Occupant& occupant : m_setup.seats) {
        if (occupant.player != Player::Human)
            occupant.player = playerOf(strength);
    }
}

void Seating::setOccupant(Seat seat, const Occupant& occupant)
{
    const bool wasTeam = m_setup.isTeamOfTwo();
    const bool hadCompany = m_setup.humanCount() > 1;
    const Occupant leaver = std::exchange(m_setup.seats[seat], occupant);
    if (m_setup.isTeamOfTwo() != wasTeam)
        m_setup.open = !wasTeam;
    std::vector<Occupant> people;
    std::ranges::copy_if(m_setup.seats, std::back_inserter(people),
                         [](const Occupant& each) { return each.player == Player::Human; });
    if (hadCompany && people.size() == 1)
        people.push_back(leaver); // who is remembered, in case they come back
    std::ranges::copy(people | std::views::take(m_people.size()), m_people.begin());
}

} // namespace parlour::dominoes
