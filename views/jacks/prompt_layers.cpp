// SPDX-License-Identifier: MIT
#include "views/jacks/prompt_layers.h"

#include "views/jacks/panels.h"
#include "views/jacks/words.h"
#include "views/shell/standard_commands.h"
#include "views/stage/confetti.h"

namespace parlour::jacks {

JacksPromptLayer::JacksPromptLayer(JacksTableLayer& table)
    : GameLayer(table.screen(), Kind::Overlay), m_table(table),
      m_game(session().game().as<JacksGame>())
{
}

bool JacksPromptLayer::isShown() const
{
    return !m_game.isOver() && (isPaused() || m_game.state().phase == Phase::Ready) &&
           !m_table.showsParRoute() && !screen().layers().find<JacksScoresLayer>();
}

void JacksPromptLayer::compose(Stage& stage, const QRect& area)
{
    const Layout layout(area);
    const JacksWords words(m_game, stage.theme().font(Face::Text));
    if (isPaused()) {
        // Off to one side, so that the ball and the floor stay in view.
        chrome::prompt(stage, layout.ladder.adjusted(0, -4, 0, 4), {tr("Paused"), {}, commands()});
        return;
    }
    chrome::prompt(stage, layout.promptClearOf(m_game.state().hand),
                   {words.headline(), words.explanation(), commands()});
}

Commands JacksPromptLayer::commands()
{
    if (session().isWatching())
        return {};
    Commands all = {m_table.fireCommand()};
    if (m_game.state().isMissed())
        all << m_table.parRouteCommand();
    return asButtons(all);
}

QStringList JacksPromptLayer::description() const
{
    return isPaused() ? QStringList(tr("Paused")) + m_table.description() : QStringList();
}

void JacksResultLayer::composeResult(Stage& stage, const QRect& area)
{
    if (screen().layers().find<JacksScoresLayer>())
        return;
    const JacksWords words(session().game().as<JacksGame>(), stage.theme().font(Face::Text));
    chrome::Prompt prompt{words.headline(), words.explanation(), commands()};
    const QList<BestScore>& best = screen().bestScores();
    const QString& id = session().game().header().id;
    prompt.sprite = "trophy";
    if (!session().isWatching() && !best.isEmpty() && best.first().game == id)
        prompt.text = asSentences({prompt.text, tr("A new best!")});
    composeScoreboard(stage, Layout(area).skirting, prompt, best, id);
}

Commands JacksResultLayer::commands()
{
    if (session().isWatching())
        return {};
    return asButtons({screen().newGameCommand().withLabel(tr("Play again")),
                      screen().setUpCommand().withLabel(tr("Name and pace"))});
}

void JacksResultLayer::announce()
{
    screen().playCue({Cue::Kind::Win});
}

std::unique_ptr<Celebration> JacksResultLayer::celebration(const QRect& area) const
{
    return std::make_unique<Confetti>(area, screen().theme());
}

chrome::Prompt JacksScoresLayer::prompt() const
{
    const Category& category = session().game().as<JacksGame>().setup().category;
    return {tr("Best scores"),
            screen().bestScores().isEmpty() ? tr("None yet.") : JacksWords::nameOf(category),
            {}};
}

void JacksScoresLayer::compose(Stage& stage, const QRect& area)
{
    chrome::Prompt box = prompt();
    box.choices = commands();
    composeScoreboard(stage, Layout(area).skirting, box, screen().bestScores(),
                      session().game().header().id);
}

Commands JacksScoresLayer::commands()
{
    return {StandardCommands::close().withAction([this] { close(); })};
}

QStringList JacksScoresLayer::description() const
{
    return prompt().description() + JacksWords::bestScores(screen().bestScores());
}

} // namespace parlour::jacks
