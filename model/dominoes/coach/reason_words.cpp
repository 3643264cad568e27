// SPDX-License-Identifier: MIT
#include "model/dominoes/coach/reason_words.h"

#include <algorithm>

namespace parlour::dominoes {

QString ReasonWords::nameOf(const Move& move)
{
    if (move.kind == Move::Kind::Play)
        return tr("%1 at %2")
            .arg(move.tile.toText(), letterOf(move.end))
            .replace(u' ', QChar::Nbsp);
    return move.laysTile() ? move.tile.toText() : tr("a pass");
}

QString ReasonWords::meritOf(const Move& move) const
{
    const PublicState& now = m_seen.now;
    if (!move.laysTile())
        return {};
    if (m_seen.hand.size() == 1)
        return tr("It is your last tile");
    if (const int points = now.pointsForLeaving(now.line.with(move), false); points > 0)
        return tr("It scores %1").arg(points);
    const std::vector<Move> choices = now.line.choicesFrom(m_seen.hand);
    if (choices.size() == 1)
        return tr("No other tile fits");

    // The weightiest thing that it has over any other choice.
    QString merit;
    double weight = 0;
    for (const Move& other : choices) {
        for (const Fact& fact : factsFor(m_seen, move, other)) {
            const QString words = fact.weight > weight ? meritIn(fact) : QString();
            if (!words.isEmpty()) {
                merit = words;
                weight = fact.weight;
            }
        }
    }
    return merit;
}

QString ReasonWords::meritOfBest(const Move& move) const
{
    if (move.kind == Move::Kind::NextHand)
        return tr("The hand is over");
    if (!move.laysTile())
        return tr("Nothing fits");
    if (m_seen.now.isOpeningDue())
        return tr("It opens the hand");
    const QString merit = meritOf(move);
    return merit.isEmpty() ? tr("It wins most often in trial games") : merit;
}

QString ReasonWords::meritIn(const Fact& fact) const
{
    using enum Fact::Kind;
    constexpr int FewReplies = 4;
    const QString name = m_setup.nameOf(fact.seat);
    switch (fact.kind) {
    case FinishOffered:
        return tr("The next player cannot win from it");
    case PointsOffered:
        return fact.better == 0 ? tr("The next player cannot score from it")
                                : tr("The next player can score %1 at most").arg(fact.better);
    case BlockMissed:
        return tr("It blocks the hand");
    case NextStuck:
        return tr("It leaves only numbers that %1 lacks").arg(name);
    case WeakNumber:
        return tr("It leaves a %1, which %2 lacks").arg(QString::number(fact.number), name);
    case PartnerShutOut:
        return tr("It leaves no %1, which your partner lacks").arg(fact.number);
    case OwnEnd:
        return tr("Only you can play on the %1 that it leaves").arg(fact.number);
    case DoubleKept:
        return tr("A double is the hardest tile to lay later");
    case DoubleStranded:
    case FollowUps:
        if (const QStringList tiles = fact.tiles.texts(); tiles.size() <= 2) {
            return tiles.size() == 1
                       ? tr("It leaves an end for your %1").arg(tiles[0])
                       : tr("It leaves a place for your %1 or your %2").arg(tiles[0], tiles[1]);
        }
        return tr("It leaves ends that %n of your tiles fit", nullptr, fact.better);
    case NumberGivenUp:
        return tr("It keeps your last tile with a %1").arg(fact.number);
    case Replies:
        if (fact.better > FewReplies)
            return {};
        return fact.better == 0 ? tr("The next player cannot follow it")
                                : tr("Few tiles can help the next player");
    case PartnersNumber:
        return tr("It leaves a %1, which your partner has played").arg(fact.number);
    case Pips:
        return tr("It gets rid of %n pip(s)", nullptr, fact.better);
    default:
        return {};
    }
}

Reason ReasonWords::praise(const Move& played, const Move& experts) const
{
    const QString merit = meritOf(played);
    const bool goesOut = played.laysTile() && m_seen.hand.size() == 1;
    if (goesOut || m_seen.now.line.isSameChoice(played, experts))
        return {tr("Well chosen"), meritOfBest(played) + u'.', !merit.isEmpty()};
    const QString close = tr("%1 is about as good.").arg(nameOf(experts));
    return {tr("A close choice"), merit.isEmpty() ? close : merit + ". " + close, !merit.isEmpty()};
}

Reason ReasonWords::criticism(const Move& played, const Comparison& comparison) const
{
    const std::vector<Fact> facts = factsFor(m_seen, comparison.best, played);
    if (!Assessment{.loss = comparison.loss}.isFault()) {
        // It is graded as a good choice, so the words must not find fault with it.
        const QString better = tr("%1 is a little better.").arg(nameOf(comparison.best));
        const QString merit = facts.empty() ? QString() : meritIn(facts.front());
        return {tr("A close choice"), merit.isEmpty() ? better : better + u' ' + merit + u'.',
                !merit.isEmpty()};
    }
    if (!facts.empty())
        return explanation(facts.front(), comparison.best, played);
    const QString figures =
        comparison.isAboutPoints
            ? tr("No simple rule shows it, but in trial games %1 did about %n point(s) better than "
                 "%2.",
                 nullptr, qRound(comparison.pointsLost))
                  .arg(nameOf(comparison.best), nameOf(played))
        : qRound(100 * comparison.chance) > qRound(100 * comparison.chanceAfter)
            ? tr("No simple rule shows it, but %1 won the hand in %3% of trial games, and %2 in "
                 "%4%.")
                  .arg(nameOf(comparison.best), nameOf(played))
                  .arg(qRound(100 * comparison.chance))
                  .arg(qRound(100 * comparison.chanceAfter))
            : tr("No simple rule shows it, but in trial games %1 did better than %2.")
                  .arg(nameOf(comparison.best), nameOf(played));
    return {tr("A weaker move"), figures};
}

QString ReasonWords::costOf(const Comparison& comparison)
{
    if (comparison.isAboutPoints)
        return tr("%n point(s)", nullptr, qRound(comparison.pointsLost));
    // Rounding must not set the cost at odds with the two chances that are shown beside it.
    const int lost = qRound(100 * comparison.loss);
    const int drop = qRound(100 * comparison.chance) - qRound(100 * comparison.chanceAfter);
    return tr("%1% chance").arg(qAbs(lost - drop) <= 1 ? std::max(0, drop) : lost);
}

Reason ReasonWords::explanation(const Fact& fact, const Move& better, const Move& worse) const
{
    Reason reason = onScores(fact, nameOf(better), nameOf(worse));
    if (reason.text.isEmpty())
        reason = onEnds(fact, nameOf(better), nameOf(worse));
    if (reason.text.isEmpty())
        reason = onHand(fact, nameOf(better), worse.tile.toText(), nameOf(worse));
    reason.isConcrete = true;
    reason.pieces = fact.tiles.texts();
    return reason;
}

Reason ReasonWords::onScores(const Fact& fact, const QString& better, const QString& worse) const
{
    using enum Fact::Kind;
    const QString name = m_setup.nameOf(fact.seat);
    const QString ofBetter = QString::number(fact.better);
    const QString ofWorse = QString::number(fact.worse);
    switch (fact.kind) {
    case Finish:
        return {tr("Missed the win"),
                tr("%1 scores %2, which wins the match at once.").arg(better, ofBetter)};
    case Bust:
        return {tr("Went too far"),
                tr("%2 would take you past the target, so it scores nothing. %1 scores %3 and "
                   "stays within it.")
                    .arg(better, worse, ofBetter)};
    case Points:
        return {tr("Missed points"),
                fact.worse == 0
                    ? tr("%1 scores %3, and %2 scores nothing.").arg(better, worse, ofBetter)
                    : tr("%1 scores %3, and %2 only %4.").arg(better, worse, ofBetter, ofWorse)};
    case FinishOffered:
        return {tr("Risked the match"),
                tr("After %2, the right tile wins the match for %3. After %1, no tile does.")
                    .arg(better, worse, name)};
    case PointsOffered:
        return {tr("Offered points"),
                fact.better == 0
                    ? tr("After %2, %3 could score as much as %4. After %1, %3 cannot score.")
                          .arg(better, worse, name, ofWorse)
                    : tr("After %2, %3 could score as much as %4. After %1, the most is %5.")
                          .arg(better, worse, name, ofWorse, ofBetter)};
    case ScoresOffered:
        return {tr("Offered points"),
                tr("After %2, %3 could score with any of %4 unseen tiles. %1 cuts that to %5.")
                    .arg(better, worse, name, ofWorse, ofBetter)};
    default:
        return {};
    }
}

Reason ReasonWords::onEnds(const Fact& fact, const QString& better, const QString& worse) const
{
    using enum Fact::Kind;
    const QString name = m_setup.nameOf(fact.seat);
    const QString number = QString::number(fact.number);
    switch (fact.kind) {
    case NextStuck:
        return {tr("Gave a way out"),
                tr("%1 leaves only numbers on which %3 was stuck before. %2 gives %3 another "
                   "number to play on.")
                    .arg(better, worse, name)};
    case WeakNumber:
        return {
            tr("Missed a weak spot"),
            tr("%3 was stuck on a %4 before, so leave a %4 at an end. %1 does that, and %2 does "
               "not.")
                .arg(better, worse, name, number)};
    case PartnerShutOut:
        return {tr("Shut partner out"),
                tr("Your partner was stuck on a %3 before, and %2 leaves a %3 at an end. %1 does "
                   "not.")
                    .arg(better, worse, number)};
    case OwnEnd:
        return {tr("Gave up your end"),
                tr("Nobody else has a %3 left. %1 leaves a %3 at an end, which saves a move for "
                   "you. %2 does not.")
                    .arg(better, worse, number)};
    case Replies:
        return {tr("Made it easy"),
                tr("After %2, %n tile(s) that %3 may have would fit. %1 cuts that to %4, so %3 is "
                   "more likely to be stuck.",
                   nullptr, fact.worse)
                    .arg(better, worse, name, QString::number(fact.better))};
    case PartnersNumber:
        return {
            tr("No help to partner"),
            tr("Your partner brought a %3 into play, and may have more. %1 leaves a %3 for them, "
               "and %2 does not.")
                .arg(better, worse, number)};
    case TheirNumber:
        return {tr("Helped a rival"), tr("%3 brought a %4 into play, and may have more, so leave "
                                         "no %4 at an end. %2 leaves one, and %1 does not.")
                                          .arg(better, worse, name, number)};
    default:
        return {};
    }
}

Reason ReasonWords::onHand(const Fact& fact, const QString& better, const QString& worseTile,
                           const QString& worse)
{
    using enum Fact::Kind;
    const QString number = QString::number(fact.number);
    switch (fact.kind) {
    case NeedlessPass:
        return {tr("Needless pass"),
                tr("You could have laid %1. A pass brings you no nearer to your last tile.")
                    .arg(better)};
    case BlockMissed:
        return {tr("Missed a block"), tr("After %1 nobody can play, so the fewest pips win. With "
                                         "%n pip(s) left, that was your best chance.",
                                         nullptr, fact.better)
                                          .arg(better)};
    case BlockMade:
        return {tr("Blocked too soon"),
                tr("After %2 nobody can play, and you still hold %n pip(s). %1 leaves an end open.",
                   nullptr, fact.worse)
                    .arg(better, worse)};
    case DoubleKept:
        return {tr("Kept a double"),
                tr("A double fits only one number, so it is easily stranded. Lay %1 while you can, "
                   "and keep %2.")
                    .arg(better, worseTile)};
    case DoubleStranded:
        return {tr("Stranded a double"),
                tr("%1 leaves an end ready for your %3. After %2, that double has nowhere to go.")
                    .arg(better, worse, fact.tiles[0].toText())};
    case FollowUps:
        return {tr("Hard to follow"),
                fact.worse == 0
                    ? tr("After %2, none of your tiles fits, so you may be stuck next turn. After "
                         "%1, you have %n that would.",
                         nullptr, fact.better)
                          .arg(better, worse)
                    : tr("%1 leaves ends that fit %3 of your tiles, and %2 only %4.")
                          .arg(better, worse)
                          .arg(fact.better)
                          .arg(fact.worse)};
    case NumberGivenUp:
        return {tr("Gave up a number"),
                tr("%2 was your last tile with a %3, so that number can now stop you. %1 keeps "
                   "more different numbers.")
                    .arg(better, worseTile, number)};
    case Pips:
        return {tr("Kept heavy pips"),
                tr("%1 gets rid of %3 pips, and %2 of only %4. Pips left in your hand count "
                   "against you.")
                    .arg(better, worseTile)
                    .arg(fact.better)
                    .arg(fact.worse)};
    default:
        return {};
    }
}

} // namespace parlour::dominoes
