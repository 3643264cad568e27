// SPDX-License-Identifier: MIT
#include "views/table/occasion/occasion_words.h"

#include <QLocale>

namespace parlour {

OccasionWords::Result OccasionWords::resultOf(const Game& game)
{
    const Summary summary = game.summary();
    return {summary.outcome, summary.categoryUnder(game.header().rules), summary.score,
            game.header().helped};
}

QString OccasionWords::title(const Occasion& occasion, const PixelFont& font)
{
    constexpr int RoomForName = 90;
    if (occasion.challenger && !occasion.challenger->name.isEmpty())
        return tr("Challenge from %1").arg(font.elided(occasion.challenger->name, RoomForName));
    if (occasion.challenger)
        return tr("A friend's challenge");
    if (!occasion.day.isValid())
        return {};
    return tr("Daily game, %1")
        .arg(QLocale().toString(occasion.day, tr("d MMM", "a date's format")));
}

QString OccasionWords::outcome(Summary::Outcome outcome)
{
    return QStringList{tr("Won", "one game"), tr("Lost"), tr("Drawn"),
                       tr("Not finished")}[int(outcome)];
}

QString OccasionWords::score(const Result& result) const
{
    return m_ui.scorePhrase(result.category, result.score);
}

QString OccasionWords::result(const Result& result) const
{
    if (result.outcome == Summary::Outcome::Unfinished)
        return outcome(result.outcome);
    return (result.isHelped ? tr("%1 with help: %2") : tr("%1: %2"))
        .arg(outcome(result.outcome), score(result));
}

QString OccasionWords::computer(const Result& result) const
{
    return (result.outcome == Summary::Outcome::Won    ? tr("In your place the computer won: %1.")
            : result.outcome == Summary::Outcome::Lost ? tr("In your place the computer lost: %1.")
                                                       : tr("In your place the computer tied: %1."))
        .arg(score(result));
}

QString OccasionWords::firstAttempt(const Result& first) const
{
    return tr("Your first attempt is the day's result. %1.").arg(result(first));
}

QString OccasionWords::verdict(const Result& own, const Challenger& challenger) const
{
    if (!challenger.score)
        return tr("The challenge came with no score to beat.");
    const QString theirs = m_ui.scorePhrase(own.category, *challenger.score);
    const QString& name = challenger.name;
    const bool isBetter = (own.score < *challenger.score) == m_ui.kind().info().isLowScoreBest;
    QString words;
    if (own.score == *challenger.score) {
        words = name.isEmpty() ? tr("You and your friend did equally well.")
                               : tr("You and %1 did equally well.").arg(name);
    } else if (isBetter) {
        words = name.isEmpty() ? tr("You did better than your friend (%1).").arg(theirs)
                               : tr("You did better than %1 (%2).").arg(name, theirs);
    } else {
        words = name.isEmpty() ? tr("Your friend did better (%1).").arg(theirs)
                               : tr("%1 did better (%2).").arg(name, theirs);
    }
    return own.isHelped ? words + u' ' + tr("You had help.") : words;
}

} // namespace parlour
