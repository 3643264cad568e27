// SPDX-License-Identifier: MIT
#include "views/jacks/prompt_layers.h"

#include "views/jacks/fountain.h"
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
    return !m_game.isOver() && (isPaused() || m_game.state().phase == Phase::Ready) &&
           !m_table.showsParRoute() && !screen().layers().find<JacksScoresLayer>();
}

void JacksPromptLayer::compose(Stage& stage, const QRect& area)
{
    m_isWaiting = m_table.isBallLanding();
    if (m_isWaiting)
        return;
    const Layout layout(area);
    const JacksWords words(m_game, stage.theme().font(Face::Text));
    if (isPaused()) {
        // Off to one side, so that the ball and the floor stay in view.
        chrome::prompt(stage, layout.ladder.adjusted(0, -4, 0, 4), {tr("Paused"), {}, commands()});
        return;
    }
    // Wide and low, since there is little room between the panels and the ring.
    chrome::prompt(stage, layout.promptClearOf(m_game.state().hand),
                   {.title = words.headline(),
                    .text = words.explanation(),
                    .choices = commands(),
                    .insetSize = {300, 0}});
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

bool JacksPromptLayer::keyPressed(const KeyStroke& stroke)
{
    const bool wouldThrow =
        stroke.key == Qt::Key_Return || m_table.fireCommand().keys.contains(stroke.key);
    return wouldThrow && stopWaiting();
}

bool JacksPromptLayer::pointerPressed(QPoint /*point*/, Qt::MouseButton /*button*/)
{
    return stopWaiting();
}

bool JacksPromptLayer::stopWaiting()
{
    if (!m_isWaiting || session().isWatching())
        return false;
    screen().settle();
    screen().refresh();
    return true;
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
        prompt.text = asSentences({prompt.text, tr("A new best score!")});
    composeScoreboard(stage, Layout(area).skirting, prompt, best, id);
}

Commands JacksResultLayer::commands()
{
    if (session().isWatching())
        return {};
    return asButtons(
        {screen().newGameCommand().withLabel(tr("Play again")), screen().setUpCommand()});
}

void JacksResultLayer::announce()
{
    screen().playCue({Cue::Kind::Win});
}

std::unique_ptr<Celebration> JacksResultLayer::celebration(const QRect& area) const
{
    return std::make_unique<Fountain>(Layout(area), session().game().as<JacksGame>().state().hand,
                                      screen().theme());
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
