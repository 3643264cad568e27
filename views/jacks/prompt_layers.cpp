// SPDX-License-Identifier: MIT
#include "views/jacks/prompt_layers.h"

#include "views/jacks/panels.h"
#include "views/jacks/words.h"
#include "views/shell/standard_commands.h"

namespace parlour::jacks {

JacksPromptLayer::JacksPromptLayer(JacksTableLayer& table)
    : GameLayer(table.screen(), Kind::Overlay), m_table(table),
      m_game(session().game().as<JacksGame>())
{
}

bool JacksPromptLayer::isShown() const
{
    return (m_game.isOver() || isPaused() || m_game.state().phase == Phase::Ready) &&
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
    chrome::Prompt prompt{words.headline(), words.explanation(), commands()};
    if (!m_game.isOver()) {
        chrome::prompt(stage, layout.promptClearOf(m_game.state().hand), prompt);
        return;
    }
    const QList<BestScore>& best = screen().bestScores();
    const QString& id = m_game.header().id;
    prompt.sprite = "trophy";
    if (!session().isWatching() && !best.isEmpty() && best.first().game == id)
        prompt.text = asSentences({prompt.text, tr("A new best!")});
    composeScoreboard(stage, layout.skirting, prompt, best, id);
}

Commands JacksPromptLayer::commands()
{
    if (session().isWatching())
        return {};
    if (m_game.isOver()) {
        return asButtons({screen().newGameCommand().withLabel(tr("Play again")),
                          screen().setUpCommand().withLabel(tr("Name and pace"))});
    }
    Commands all = {m_table.fireCommand()};
    if (m_game.state().isMissed())
        all << m_table.parRouteCommand();
    return asButtons(all);
}

QStringList JacksPromptLayer::description() const
{
    return isPaused() ? QStringList(tr("Paused")) + m_table.description() : QStringList();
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
