// SPDX-License-Identifier: MIT
#include "views/dominoes/rules/house_words.h"

#include "model/core/player_name.h"
#include "model/dominoes/variants/house_rules.h"

namespace parlour::dominoes {

QString HouseWords::title(const QString& typed)
{
    const QString name = printableName(typed);
    return name.isEmpty() ? tr("Our rules") : name;
}

QString HouseWords::sentence(HouseRule rule) const
{
    switch (rule) {
    case HouseRule::Hand:
        return tr("Each player is dealt %n tile(s)", nullptr, m_variant.handSize());
    case HouseRule::Lead:
        return lead();
    case HouseRule::Block:
        return block();
    case HouseRule::Tie:
        return tie();
    case HouseRule::Award:
        return award();
    case HouseRule::Capicua:
        return m_variant.capicua() == 0
                   ? tr("A last tile that fits both ends scores nothing extra")
                   : tr("A last tile that fits both ends, a capicúa, adds %n point(s)", nullptr,
                        m_variant.capicua());
    case HouseRule::Draw:
        return m_variant.drawing() == DrawRule::One
                   ? tr("If nothing fits, you draw one tile, and then play or pass")
                   : tr("If nothing fits, you draw until a tile does");
    case HouseRule::Reserve:
        return m_variant.reserve() > 0 ? tr("The last two tiles stay in the boneyard")
                                       : tr("Every tile of the boneyard may be drawn");
    case HouseRule::Spinner:
        return m_variant.hasSpinner() ? tr("The first double is a spinner, with four ends")
                                      : tr("There is no spinner, so the line has two ends");
    case HouseRule::Chip:
        return m_variant.hasChip() ? tr("Laying your last tile scores one more point")
                                   : tr("Laying your last tile scores nothing extra");
    case HouseRule::Reset:
        break;
    }
    return m_variant.hasReset() ? tr("If the side with no points wins a hand, both go back to 0")
                                : tr("Points are never taken away");
}

QStringList HouseWords::departures() const
{
    QStringList sentences;
    for (const HouseRule rule : HouseRules) {
        if (departsFromBook(rule, m_variant))
            sentences << sentence(rule);
    }
    return sentences;
}

QString HouseWords::lead() const
{
    switch (m_variant.laterLead()) {
    case LaterLead::Rotates:
        return tr("After the first hand, the players take turns to begin");
    case LaterLead::Winner:
        return m_variant.book().leadsAfterBlock
                   ? tr("The winner of a hand begins the next, with any tile")
                   : tr("Whoever lays all their tiles begins the next hand");
    case LaterLead::AsFirst:
        break;
    }
    return tr("Every hand begins as the first one did");
}

QString HouseWords::block() const
{
    if (m_variant.blockRule() == BlockRule::BlockerOrNext)
        return tr("If stuck, whoever laid last or the next player wins, on fewer pips");
    if (!m_variant.partners)
        return tr("If nobody can play, the player with the fewest pips wins");
    return m_variant.blockRule() == BlockRule::LighterSide
               ? tr("If nobody can play, the team with the fewest pips wins")
               : tr("If nobody can play, the player with fewest pips wins for the team");
}

QString HouseWords::tie() const
{
    switch (m_variant.tieRule()) {
    case TieRule::Leader:
        return tr("A tie on pips goes to the side that began the hand");
    case TieRule::Blocker:
        return tr("A tie on pips goes to the side that laid the last tile");
    case TieRule::Nobody:
        break;
    }
    return tr("After a tie on pips, nobody wins the hand");
}

QString HouseWords::award() const
{
    if (m_variant.award() == Award::OnePoint)
        return tr("The winner of a hand scores one point");
    return m_variant.award() == Award::AllPips
               ? tr("The winner scores the pips on everyone's tiles")
               : tr("The winner scores the pips on the opponents' tiles");
}

} // namespace parlour::dominoes
