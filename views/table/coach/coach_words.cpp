// SPDX-License-Identifier: MIT
#include "views/table/coach/coach_words.h"

#include "views/style/percent.h"

namespace parlour {

QString CoachWords::nameOf(Grade grade)
{
    switch (grade) {
    case Grade::Best:
        return tr("The best choice");
    case Grade::Good:
        return tr("A good choice");
    case Grade::Inaccuracy:
        return tr("A small mistake");
    case Grade::Mistake:
        return tr("A mistake");
    case Grade::Blunder:
        break;
    }
    return tr("A big mistake");
}

QString CoachWords::Remark::labelledCost() const
{
    return cost.isEmpty() ? QString() : CoachWords::tr("Cost: %1").arg(cost);
}

QString CoachWords::heading() const
{
    if (m_review.decisions.isEmpty())
        return tr("Nothing to review");
    if (m_review.assessments.size() < m_review.decisions.size())
        return tr("Checking %1 of %2")
            .arg(m_review.assessments.size() + 1)
            .arg(m_review.decisions.size());
    return tr("Accuracy %1").arg(asPercent(*accuracyOf(m_review.assessments)));
}

QString CoachWords::player() const
{
    return m_coach.seats().size() > 1 ? m_coach.analyst().seatName(m_coach.game(), m_review.seat)
                                      : QString();
}

QString CoachWords::playVerdict() const
{
    if (m_review.decisions.isEmpty())
        return tr("You had no real choice to make.");
    if (m_review.faults().isEmpty())
        return tr("You made no mistakes.");
    // The sum of the losses counts too, since many easy choices flatter the accuracy.
    double lost = 0;
    for (const int index : m_review.faults())
        lost += m_review.assessments[index].loss;
    const double accuracy = *accuracyOf(m_review.assessments);
    if (accuracy >= 80 && lost < 0.2)
        return tr("You played well.");
    return accuracy >= 65 && lost < 0.45 ? tr("You played fairly well.")
                                         : tr("Your mistakes made a big difference.");
}

QString CoachWords::verdict() const
{
    if (!m_review.isComplete())
        return tr("Each choice is judged only on what you could know at the time.");
    return (playVerdict() + u' ' + m_review.hindsight->luckRemark).trimmed();
}

QString CoachWords::faultCount() const
{
    const auto count = int(m_review.faults().size());
    return count > 0 ? tr("%n mistake(s)", nullptr, count) : QString();
}

QString CoachWords::stepName(int index) const
{
    return m_coach.analyst().terms(m_coach.game()).nthStep.arg(m_review.decisions[index].number);
}

CoachWords::Remark CoachWords::assessedRemark(const Assessment& assessment) const
{
    const QString step = stepName(*m_coach.cursor());
    if (!assessment.isFault())
        return {step, nameOf(assessment.grade()), {}, assessment.reason.text, assessment.grade()};
    return {step, assessment.reason.headline, assessment.cost, assessment.reason.text,
            assessment.grade()};
}

CoachWords::Remark CoachWords::remark() const
{
    const QString step = stepName(*m_coach.cursor());
    const std::optional<Assessment> assessment = m_coach.assessment();
    if (!assessment)
        return {step, tr("Thinking…")};
    const Assessment& attempt = m_coach.attempt();
    switch (m_coach.activity()) {
    case Coach::Activity::Trying:
        return {
            step,
            tr("Your turn"),
            {},
            tr("Find a better way, and play it on the table. Anything nearly as good as the best "
               "will do.")};
    case Coach::Activity::Judging:
        return {step, tr("Thinking…")};
    case Coach::Activity::Failed:
        return {step, tr("Not yet"), attempt.cost,
                attempt.played == assessment->played
                    ? tr("That is what you did in the game. Try something else.")
                    : tr("There is something better than that. Try again, or ask to be shown."),
                attempt.grade()};
    case Coach::Activity::Solved:
        return {step,
                attempt.grade() == Grade::Best ? tr("That's it!") : tr("Good enough!"),
                {},
                attempt.reason.text,
                attempt.grade()};
    case Coach::Activity::Showing:
    case Coach::Activity::Looking:
        break;
    }
    return assessedRemark(*assessment);
}

QStringList CoachWords::summaryPhrases() const
{
    QStringList phrases = {player(), heading(), verdict(), faultCount()};
    if (m_review.isComplete())
        phrases << m_review.hindsight->allSeeing;
    phrases.removeAll(QString());
    return phrases;
}

QStringList CoachWords::remarkPhrases() const
{
    if (!m_coach.cursor())
        return {};
    const Remark words = remark();
    QStringList phrases = {words.step,
                           words.grade >= Grade::Inaccuracy ? nameOf(*words.grade) : QString(),
                           words.headline, words.labelledCost(), words.text};
    phrases.removeAll(QString());
    return phrases;
}

} // namespace parlour
