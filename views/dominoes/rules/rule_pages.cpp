// SPDX-License-Identifier: MIT
#include "views/dominoes/rules/rule_pages.h"

#include "model/dominoes/variants/house_rules.h"
#include "views/dominoes/rules/house_words.h"
#include "views/dominoes/rules/illustrations.h"
#include "views/dominoes/words.h"

namespace parlour::dominoes {
namespace {

using RulePage = GameUi::RulePage;

class DominoesRulePages
{
    Q_DECLARE_TR_FUNCTIONS(DominoesRulePages)

public:
    DominoesRulePages(const Record& header, RuleSet rules)
        : m_setup(Setup::fromDetails(header.details, rules)), m_variant(m_setup.variantFor(rules))
    {
    }

    QList<RulePage> all() const
    {
        QList<RulePage> pages = {matching(), seating(), nothingFits()};
        if (m_variant.scoresInPlay())
            pages << scoringEnds();
        if (m_variant.hasSpinner())
            pages << spinner();
        if (m_variant.award() == Award::None)
            pages << chipping();
        else
            pages << goingOut() << blocked();
        if (m_variant.hasExactFinish())
            pages << exactFinish();
        if (m_variant.hasReset() && m_variant.isMatch())
            pages << reset();
        if (hasHouseRules(m_variant))
            pages.prepend(houseRules());
        return pages;
    }

private:
    QString sentence(HouseRule rule) const
    {
        return asSentences({HouseWords(m_variant).sentence(rule)});
    }

    RulePage houseRules() const
    {
        return {tr("House rules: %1").arg(HouseWords::title(m_setup.houseName)),
                asSentences(QStringList{tr("This table has changed some of the usual rules")} +
                            HouseWords(m_variant).departures()),
                {}};
    }

    RulePage matching() const
    {
        const QString aim = m_variant.scoresInPlay()
                                ? tr("Try to score with the numbers at the ends.")
                                : tr("Try to be the first to lay all your tiles.");
        return {tr("%1: match an end").arg(DominoesWords::titleOf(m_variant.rules)),
                tr("Take turns to add one tile to the line. One of its halves must match the "
                   "number at an end.") +
                    u' ' + aim,
                illustrations::matching()};
    }

    RulePage seating() const
    {
        QStringList text = {m_variant.partners
                                ? tr("Partners sit opposite each other and share one score.")
                                : tr("Everyone plays alone."),
                            HouseWords(m_variant).sentence(HouseRule::Hand) + u'.'};
        if (m_variant.book().firstLead == FirstLead::AnyDouble)
            text << tr("One of the doubles that were dealt starts the line.");
        else if (m_variant.book().firstLead == FirstLead::ByLot)
            text << tr("A player chosen by lot starts the game, with any tile.");
        else
            text << tr("The highest double, or else the tile with the most pips, starts the game.");
        if (m_variant.book().rotation == Rotation::CounterClockwise)
            text << tr("Play goes to the right.");
        if (m_setup.coversHands())
            text << tr("Your tiles stay covered until it is your turn.");
        else if (m_setup.humanCount() > 1)
            text << tr("The people at the screen see each other's tiles.");
        return {tr("The players"), text.join(u' '), illustrations::seating(m_setup, m_variant)};
    }

    RulePage nothingFits() const
    {
        QString whenStuck = tr("If none of your tiles fits, you pass. Nobody draws more tiles.");
        if (m_variant.drawing() == DrawRule::UntilOneFits) {
            whenStuck =
                tr("If none of your tiles fits, draw from the boneyard, the spare tiles, until "
                   "one does. Once the boneyard is empty, you pass.");
        } else if (m_variant.drawing() == DrawRule::One) {
            whenStuck =
                tr("If none of your tiles fits, draw one from the boneyard, the spare tiles. "
                   "If that does not fit either, you pass.");
        }
        if (m_variant.reserve() > 0)
            whenStuck += u' ' + sentence(HouseRule::Reserve);
        const QString otherwise =
            m_variant.hasFreePass()
                ? tr("You may also pass when a tile fits, unless everyone else has just passed.")
                : tr("If a tile fits, you must play.");
        return {tr("When nothing fits"), whenStuck + u' ' + otherwise,
                illustrations::nothingFits(m_variant)};
    }

    RulePage scoringEnds() const
    {
        if (m_variant.book().counting == Counting::FivesAndThrees) {
            return {
                tr("Score with fives and threes"),
                tr("After you lay a tile, add up the two ends. A double counts both its halves. "
                   "If the total divides by five or by three, score a point for each five or "
                   "three in it. So 10 scores 2, 12 scores 4, and 15, which is both, scores 8."),
                illustrations::scoringEnds(m_variant)};
        }
        return {tr("Score with fives"),
                tr("After you lay a tile, add up the ends of the line. If they come to 5, 10, 15 "
                   "or another multiple of five, you score that many points. A double at an end "
                   "counts both its halves."),
                illustrations::scoringEnds(m_variant)};
    }

    static RulePage spinner()
    {
        return {tr("The spinner"),
                tr("The first double is the spinner. Once it has a tile on both sides, it no "
                   "longer counts, and two more ends open: C and D. Each of them counts once a "
                   "tile lies there."),
                illustrations::spinner()};
    }

    RulePage chipping() const
    {
        const QStringList text = {
            tr("A hand ends when someone lays their last tile, or when nobody can play."),
            sentence(HouseRule::Chip), tr("The pips on the tiles that are left never count."),
            m_variant.isMatch() ? sentence(HouseRule::Lead)
                                : tr("Then the most points win the game.")};
        return {tr("The end of a hand"), text.join(u' '), illustrations::goingOut(m_variant)};
    }

    RulePage exactFinish() const
    {
        return {tr("Finish on exactly %1").arg(m_variant.target),
                tr("The first to reach exactly %1 points wins the match, even in the middle of a "
                   "hand. A play that would take you past %1 scores nothing at all.")
                    .arg(m_variant.target),
                illustrations::exactFinish(m_setup, m_variant)};
    }

    RulePage reset() const
    {
        return {tr("Back to nothing"),
                tr("Only one side can have points. If the other side wins a hand, both go back to "
                   "nothing, and the next hand begins as the first one did. So you must win %n "
                   "hand(s) in a row.",
                   nullptr, m_variant.target),
                illustrations::reset(m_setup)};
    }

    QString award() const
    {
        if (m_variant.award() == Award::OnePoint)
            return sentence(HouseRule::Award);
        const QString pips =
            m_variant.award() == Award::AllPips
                ? tr("The winner scores the pips, or dots, on all the tiles that anyone still "
                     "holds.")
                : tr("The winner scores the pips, or dots, on the opponents' tiles.");
        return m_variant.scoresInPlay() ? pips + u' ' + tr("They are rounded to the nearest five.")
                                        : pips;
    }

    RulePage goingOut() const
    {
        QStringList text = {m_variant.partners
                                ? tr("Whoever lays their last tile wins the hand for their team.")
                                : tr("Whoever lays their last tile wins the hand."),
                            award()};
        if (m_variant.capicua() > 0)
            text << sentence(HouseRule::Capicua) << tr("A double is no capicúa.");
        if (m_variant.isMatch()) {
            text << tr("The first to reach %1 points wins the match.").arg(m_variant.target)
                 << sentence(HouseRule::Lead);
        } else if (m_variant.scoresInPlay()) {
            text << tr("Then the most points win the game.");
        }
        return {tr("Winning"), text.join(u' '), illustrations::goingOut(m_variant)};
    }

    RulePage blocked() const
    {
        const bool takesOffOwn = m_variant.award() == Award::OpponentsPips && !m_variant.partners &&
                                 !m_variant.scoresInPlay();
        QStringList text = {sentence(HouseRule::Block)};
        if (m_variant.blockRule() == BlockRule::BlockerOrNext)
            text << tr("Whichever of the two has fewer wins.");
        text << (takesOffOwn ? tr("The winner scores the opponents' pips, less their own.")
                             : tr("The winner scores as usual."))
             << sentence(HouseRule::Tie);
        return {tr("When nobody can play"), text.join(u' '), illustrations::blocked()};
    }

    Setup m_setup;
    Variant m_variant;
};

} // namespace

QList<RulePage> rulePagesFor(const Record& header)
{
    return DominoesRulePages(header, rulesWithId(header.rules).value_or(RuleSet::Classic)).all();
}

} // namespace parlour::dominoes
