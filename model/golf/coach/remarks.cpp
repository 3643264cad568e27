// SPDX-License-Identifier: MIT
#include "model/golf/coach/remarks.h"

#include <algorithm>

namespace parlour::golf {
namespace {

Move firstMoveOf(const Line& run)
{
    return run.empty() ? Move::turnStock() : run.front();
}

int wholeCardsLost(const Judgement& judgement)
{
    return std::max(1, qRound(judgement.cardsLost()));
}

} // namespace

Remarks::Remarks(const Observation& seen, const Line& better, const Line& other)
    : m_seen(seen), m_better(firstMoveOf(better)), m_other(firstMoveOf(other)),
      m_point(pointFor(seen, better, other))
{
}

Reason Remarks::onMove(const Observation& seen, const Judgement& judgement)
{
    const Remarks remarks(seen, judgement.best, judgement.rival);
    if (judgement.played == judgement.best) {
        return remarks.m_point ? remarks.plain()
                               : Reason{{}, tr("No other move does better from here.")};
    }
    if (judgement.loss <= judgement.noise) {
        return {{},
                remarks.m_better.column
                    ? tr("Your move and column %1 are about equally good.")
                          .arg(remarks.m_better.toText())
                    : tr("Your move and turning the stock are about equally good.")};
    }
    Reason reason =
        remarks.m_point ? remarks.plain() : Reason{tr("A weaker move"), remarks.figures(judgement)};
    const bool isFault = Assessment{.loss = judgement.loss}.isFault();
    reason.text = remarks.instruction(isFault) + u' ' + reason.text;
    return reason;
}

QString Remarks::costOf(const Judgement& judgement)
{
    // Each is rounded by itself, so that the cost agrees with the two figures beside it.
    const int chanceLost = qRound(100 * judgement.chance) - qRound(100 * judgement.chanceAfter);
    return judgement.stake == Aim::Win ? tr("%1% chance").arg(std::max(0, chanceLost))
                                       : tr("%n card(s)", nullptr, wholeCardsLost(judgement));
}

Reason Remarks::onHint(const Observation& seen, const Plans& plans)
{
    if (plans.ranked.size() < 2)
        return {};
    const Remarks remarks(seen, plans.best().run, temptation(plans));
    // That a run gets rid of its cards is no news to someone who is told to play it.
    const bool addsToHint = remarks.m_point && remarks.m_point->kind != Point::Kind::FreeCards;
    return addsToHint ? remarks.plain() : Reason();
}

Reason Remarks::plain() const
{
    return {headline(), fact(), true, pieces()};
}

QString Remarks::instruction(bool isFault) const
{
    if (!m_better.column)
        return isFault ? tr("Turn the stock instead.")
                       : tr("Turning the stock is a little better.");
    if (!isFault)
        return tr("Column %1 is a little better.").arg(m_better.toText());
    return m_other.column || m_seen.stockLeft == 0
               ? tr("Play column %1 instead.").arg(m_better.toText())
               : tr("Play column %1 before you turn the stock.").arg(m_better.toText());
}

QString Remarks::figures(const Judgement& judgement) const
{
    if (judgement.stake == Aim::Score)
        return tr("On average that saves %n card(s).", nullptr, wholeCardsLost(judgement));
    return tr("Your chance to win is then about %1%, and after your move %2%.")
        .arg(qRound(100 * judgement.chance))
        .arg(qRound(100 * judgement.chanceAfter));
}

QString Remarks::fact() const
{
    const int count = m_point->count;
    const int against = m_point->against;
    const QString other = m_other.toText();
    const QString card = m_point->cards.empty() ? QString() : namedCard().name();
    switch (m_point->kind) {
    case Point::Kind::Clears:
        return tr("That run clears the table.");
    case Point::Kind::FreeCards:
        if (m_seen.stockLeft == 0)
            return tr("That still gets rid of %n card(s).", nullptr, count);
        return tr("That gets rid of %n card(s) without using up the stock.", nullptr, count);
    case Point::Kind::LongerRun:
        return tr("That starts a run of %1 cards. From column %2 the run ends after %3.")
            .arg(count)
            .arg(other)
            .arg(against);
    case Point::Kind::KeepsHost:
        if (count == 1) {
            return tr("The %1 is worth keeping: it is the last card that the %2 can go on.")
                .arg(card, m_point->cards[1].name());
        }
        return tr("The %1 is worth keeping: it is one of only %3 cards that the %2 can go on.")
            .arg(card, m_point->cards[1].name())
            .arg(count);
    case Point::Kind::TakesHard:
        if (count == 0)
            return tr("That run is the last chance to get rid of the %1.").arg(card);
        return tr("That gets rid of the %1 while you can. Later it has only %n card(s) to go on.",
                  nullptr, count)
            .arg(card);
    case Point::Kind::FreesHard:
        return tr("That uncovers the %1, which must be ready early: it has only %n card(s) left to "
                  "go on.",
                  nullptr, count)
            .arg(card);
    case Point::Kind::KeepsLink:
        return tr("The %1 is worth keeping: after the right stock card, it is part of a run of %2 "
                  "cards.")
            .arg(card)
            .arg(count);
    case Point::Kind::Prepares:
        return tr("That sets up a run of %2 cards from the %1, for when the right stock card "
                  "comes.")
            .arg(card)
            .arg(count);
    case Point::Kind::Opens:
        return tr("That uncovers the %1. Stock cards that then give you a move: %2, instead of %3.")
            .arg(card)
            .arg(count)
            .arg(against);
    case Point::Kind::TallColumn:
        return tr("That shortens column %1, which has %2 cards. Column %3 has only %4, and tall "
                  "columns are harder to clear.")
            .arg(m_point->column + 1)
            .arg(count)
            .arg(other)
            .arg(against);
    case Point::Kind::CanWait:
        break;
    }
    return tr("The %1 can wait: it covers no other card, and may be of use later.").arg(card);
}

Card Remarks::namedCard() const
{
    return m_point->kind == Point::Kind::KeepsLink ? *m_seen.exposed(*m_other.column)
                                                   : m_point->cards.front();
}

QString Remarks::headline() const
{
    switch (m_point->kind) {
    case Point::Kind::Clears:
        return tr("Missed the finish");
    case Point::Kind::FreeCards:
        return m_seen.stockLeft == 0 ? tr("Gave up too early") : tr("Turned too early");
    case Point::Kind::LongerRun:
        return tr("Missed a run");
    case Point::Kind::KeepsHost:
        return tr("Used a key card");
    case Point::Kind::TakesHard:
        return tr("Left a hard card");
    case Point::Kind::FreesHard:
    case Point::Kind::Opens:
        return tr("Left a card buried");
    case Point::Kind::KeepsLink:
        return tr("Broke up a run");
    case Point::Kind::Prepares:
        return tr("Missed a later run");
    case Point::Kind::TallColumn:
        return tr("Left a tall column");
    case Point::Kind::CanWait:
        break;
    }
    return tr("Played too soon");
}

QStringList Remarks::pieces() const
{
    constexpr std::size_t MostToPointOut = 6;
    if (m_point->cards.size() > MostToPointOut)
        return {namedCard().toText()};
    QStringList texts;
    for (const Card card : m_point->cards)
        texts.append(card.toText());
    return texts;
}

} // namespace parlour::golf
