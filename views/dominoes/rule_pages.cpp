// SPDX-License-Identifier: MIT
#include "views/dominoes/rule_pages.h"

#include "views/dominoes/illustrations.h"

namespace parlour::dominoes {
namespace {

using RulePage = GameUi::RulePage;

class DominoesRulePages
{
    Q_DECLARE_TR_FUNCTIONS(DominoesRulePages)

public:
    explicit DominoesRulePages(const Record& header)
        : m_setup(Setup::fromDetails(header.details)),
          m_variant(m_setup.variantFor(rulesWithId(header.rules).value_or(RuleSet::Classic)))
    {
    }

    QList<RulePage> all() const
    {
        QList<RulePage> pages = {matching(), seating(), nothingFits()};
        if (m_variant.scoresInPlay())
            pages << scoringEnds();
        if (m_variant.hasSpinner())
            pages << spinner();
        return pages << goingOut() << blocked();
    }

private:
    static RulePage matching()
    {
        return {tr("Match an end"),
                tr("Take turns to add one tile to the line. One of its halves must match the "
                   "number at an end. Try to be the first to lay all your tiles."),
                illustrations::matching()};
    }

    RulePage seating() const
    {
        QStringList text = {m_variant.partners
                                ? tr("Partners sit opposite each other and share one score.")
                                : tr("Everyone plays alone."),
                            tr("Each player is dealt %1 tiles.").arg(m_variant.handSize())};
        if (m_variant.rules == RuleSet::Classic)
            text << tr("One of the doubles that were dealt starts the line.");
        else
            text << tr("The highest double, or else the tile with the most pips, starts the game.");
        if (m_setup.coversHands())
            text << tr("Your tiles stay covered until it is your turn.");
        else if (m_setup.humanCount() > 1)
            text << tr("The people at the screen see each other's tiles.");
        return {tr("The players"), text.join(u' '), illustrations::seating(m_setup, m_variant)};
    }

    RulePage nothingFits() const
    {
        const QString whenStuck =
            m_variant.hasDrawing()
                ? tr("If none of your tiles fits, draw from the boneyard, the spare tiles, until "
                     "one does. Once the boneyard is empty, you pass.")
                : tr("If none of your tiles fits, you pass. Nobody draws more tiles.");
        const QString otherwise =
            m_variant.hasFreePass()
                ? tr("You may also pass when a tile fits, unless everyone else has just passed.")
                : tr("If a tile fits, you must play.");
        return {tr("When nothing fits"), whenStuck + u' ' + otherwise,
                illustrations::nothingFits(m_variant)};
    }

    static RulePage scoringEnds()
    {
        return {tr("Score with fives"),
                tr("After you lay a tile, add up the ends of the line. If they come to 5, 10, 15 "
                   "or another multiple of five, you score that many points. A double at an end "
                   "counts both its halves."),
                illustrations::scoringEnds()};
    }

    static RulePage spinner()
    {
        return {tr("The spinner"),
                tr("The first double is the spinner. Once it has a tile on both sides, it no "
                   "longer counts, and two more ends open: C and D. Each of them counts once a "
                   "tile lies there."),
                illustrations::spinner()};
    }

    RulePage goingOut() const
    {
        QStringList text = {
            m_variant.partners ? tr("Whoever lays their last tile wins the hand for their team.")
                               : tr("Whoever lays their last tile wins the hand."),
            m_variant.scoresInPlay()
                ? tr("The winner scores the pips, or dots, on the opponents' "
                     "tiles, rounded to the nearest five.")
                : tr("The winner scores the pips, or dots, on the opponents' tiles.")};
        if (m_variant.isMatch())
            text << tr("The first to reach %1 points wins the match.").arg(m_variant.target);
        else if (m_variant.scoresInPlay())
            text << tr("Then the most points win the game.");
        return {tr("Winning"), text.join(u' '), illustrations::goingOut(m_variant)};
    }

    RulePage blocked() const
    {
        QStringList text = {
            m_variant.partners
                ? tr("If nobody can play, the team with the fewest pips wins the hand.")
                : tr("If nobody can play, the player with the fewest pips wins the hand."),
            m_variant.partners || m_variant.scoresInPlay()
                ? tr("The winner scores the opponents' pips as usual.")
                : tr("The winner scores the opponents' pips, less their own."),
            tr("If there is a tie, nobody wins the hand.")};
        return {tr("When nobody can play"), text.join(u' '), illustrations::blocked()};
    }

    Setup m_setup;
    Variant m_variant;
};

} // namespace

QList<RulePage> rulePagesFor(const Record& header)
{
    return DominoesRulePages(header).all();
}

} // namespace parlour::dominoes
