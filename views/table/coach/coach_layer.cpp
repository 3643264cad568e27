// SPDX-License-Identifier: MIT
#include "views/table/coach/coach_layer.h"

#include "views/shell/standard_commands.h"
#include "views/table/coach/coach_panel.h"

namespace parlour {

using Activity = Coach::Activity;

CoachLayer::CoachLayer(GameScreen& screen, Coach& coach)
    : GameLayer(screen, Kind::Overlay), m_coach(coach)
{
    connect(&coach, &Coach::changed, this, &CoachLayer::followCoach);
}

void CoachLayer::followCoach()
{
    const bool isNew = std::exchange(m_activity, m_coach.activity()) != m_activity;
    if (isNew && m_activity == Activity::Solved)
        screen().playCue({Cue::Kind::Catch});
    else if (isNew && m_activity == Activity::Failed)
        screen().playCue({Cue::Kind::Refusal});
    screen().refresh();
    emit screen().commandsChanged();
}

void CoachLayer::compose(Stage& stage, const QRect& area)
{
    m_isStrip = CoachPanel::isStrip(area);
    CoachPanel(stage, m_coach, mainCommands().constFirst(), summaryCommand()).compose(area);
    const CoachWords words(m_coach);
    if (m_coach.review().isComplete())
        stage.speakOnce(asSentences(words.summaryPhrases()));
    if (m_coach.assessment() && m_coach.activity() != Activity::Judging)
        stage.speakOnce(asSentences(words.remarkPhrases()));
}

QStringList CoachLayer::description() const
{
    const CoachWords words(m_coach);
    return words.remarkPhrases() + screen().table().description() +
           (m_coach.isPractising() ? QStringList() : words.summaryPhrases());
}

Commands CoachLayer::mainCommands()
{
    const bool isKnown = m_coach.assessment().has_value();
    const bool isFault = isKnown && m_coach.assessment()->isFault();
    const Command tryAgain{
        "try-again", tr("Try it again"), {Qt::Key_Return}, [this] { m_coach.tryAgain(); }, isFault};
    Command show{"show-me", tr("Show me"), {Qt::Key_M}, [this] { m_coach.showBetter(); }, isKnown};
    const Command skip{
        "skip", tr("Skip"), {Qt::Key_K}, [this] { m_coach.goOn(); }, m_coach.canGoOn()};
    const Command goOn{"go-on",
                       m_coach.nextToTry() ? tr("Next mistake") : tr("Finish"),
                       {Qt::Key_Return},
                       [this] { m_coach.goOn(); },
                       m_coach.canGoOn()};
    switch (m_coach.activity()) {
    case Activity::Trying:
    case Activity::Judging:
        return {show, skip};
    case Activity::Failed:
        return {tryAgain, show, skip};
    case Activity::Solved:
        return {goOn, show};
    case Activity::Showing:
        if (m_coach.isPractising())
            return {goOn, show.withLabel(tr("Show it again"))};
        break;
    case Activity::Looking:
        break;
    }
    show.keys.append(Qt::Key_Space); // which the table needs during a try
    show.isEnabled = isKnown && m_coach.assessment()->countedLoss() > 0;
    return {tryAgain, show};
}

Command CoachLayer::summaryCommand()
{
    const auto summarise = [this] {
        screen().showCaption(asSentences(CoachWords(m_coach).summaryPhrases()));
    };
    // It could name the answer that the player is looking for.
    return {"summary", tr("Summary"), {Qt::Key_S}, summarise, m_isStrip && !m_coach.isPractising()};
}

Command CoachLayer::goingToFault(const Command& command, int direction)
{
    return command.withAction(
        [this, direction] { m_coach.look(m_coach.nearestFault(direction).value_or(-1)); },
        m_coach.nearestFault(direction).has_value());
}

Commands CoachLayer::browsingCommands()
{
    const auto step = [this](int by) {
        return [this, by] { m_coach.look(m_coach.cursor().value_or(0) + by); };
    };
    const auto toPassage = [this](int by) { return [this, by] { m_coach.changePassage(by); }; };
    const bool hasCursor = m_coach.cursor().has_value();
    const Analyst::Terms terms = m_coach.analyst().terms(m_coach.game());
    return {summaryCommand(),
            goingToFault({.id = "previous-fault", .keys = {Qt::Key_Up}}, -1),
            StandardCommands::stepBack().withAction(step(-1), hasCursor),
            StandardCommands::stepForward().withAction(step(1), hasCursor),
            {"next-player",
             tr("Other player"),
             {Qt::Key_P},
             [this] { m_coach.chooseNextSeat(); },
             m_coach.seats().size() > 1},
            {"previous-passage",
             terms.previousPassage,
             {Qt::Key_PageUp},
             toPassage(-1),
             m_coach.hasPassage(-1)},
            {"next-passage",
             terms.nextPassage,
             {Qt::Key_PageDown},
             toPassage(1),
             m_coach.hasPassage(1)},
            {"take-over",
             tr("Play from here"),
             {Qt::Key_F},
             [this] { screen().request(GameScreen::Request::TakeOver); },
             hasCursor && m_coach.activity() == Activity::Looking}};
}

Commands CoachLayer::commands()
{
    Commands all = mainCommands();
    // The panel's button shows no key and takes no focus, so any key but Enter stays in the bar.
    if (!m_isStrip && all.first().keys.contains(Qt::Key_Return))
        all.first().place = Command::Place::Button;
    Command leave = StandardCommands::close().withPlace(Command::Place::Pinned);
    if (m_coach.isPractising()) {
        leave = leave.withLabel(tr("Stop")).withAction([this] { m_coach.look(*m_coach.cursor()); });
    } else {
        leave = leave.withAction([this] { screen().request(GameScreen::Request::Back); });
        // It comes early, since a strip has no list of the mistakes.
        const Command next{
            .id = "next-fault", .label = tr("Next mistake"), .keys = {Qt::Key_Down}, .cap = "↓"};
        all.insert(1, goingToFault(next, 1));
        all << browsingCommands();
    }
    // A narrow bar leaves some of these out, so the mouse needs another way to them.
    for (Command& command : all)
        command.menuItem.text = command.isEnabled ? command.label : QString();
    return all << leave;
}

} // namespace parlour
