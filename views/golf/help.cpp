// SPDX-License-Identifier: MIT
#include "views/golf/help.h"

namespace parlour::golf {

GolfHelp::GolfHelp(TableLayer& table, GolfNarrator& narrator, std::function<void(const Move&)> play)
    : m_table(table), m_screen(table.screen()), m_game(table.session().game().as<GolfGame>()),
      m_narrator(narrator), m_play(std::move(play)), m_assistant(table.session())
{
    connect(&m_game, &GolfGame::happened, this, [this] {
        if (m_hint && !m_hint->follow(m_game.moves().back()))
            m_hint.reset();
    });
    connect(&m_game, &Game::jumped, this, [this] { m_hint.reset(); });
    connect(&m_assistant, &Assistant::hintReady, this, &GolfHelp::showHint);
    connect(&m_assistant, &Assistant::lightSwitched, this, [this] { m_screen.refresh(); });
}

Command GolfHelp::hintCommand(bool isEnabled)
{
    return {.id = "hint",
            .label = tr("Hint"),
            .keys = {Qt::Key_H},
            .action = [this] { takeHint(); },
            .isEnabled = isEnabled,
            .help = {tr("Show a hint; press it again to make the move")},
            .menuItem = {m_table.session().isWatching() ? QString() : tr("&Hint")}};
}

Commands GolfHelp::peekingCommands()
{
    if (m_table.session().isWatching())
        return {};
    const bool isLightOut =
        m_assistant.isWinnable() == false && m_game.position() > m_game.holeStart();
    return {
        // The key works only while the light is out, since a slip of the hand must not peek.
        {.id = "go-back",
         .label = m_assistant.isWinnable() ? tr("Go back") : QString(),
         .keys = {Qt::Key_B},
         .action = [this] { goBackToWinnable(); },
         .isEnabled = isLightOut,
         .help = {tr("While “Cannot be won” shows: go back to where it could be won")}},
        {.id = "rescue",
         .action = [this] { goBackToWinnable(); },
         .isEnabled = !m_game.state().isWon(),
         .menuItem = {.text = tr("Go &Back to Where It Could Be Won (Peeks at the Stock)"),
                      .group = 1}},
        {.id = "solution",
         .action = [this] { emit m_screen.startRequested(m_assistant.solution(), Mode::Replay); },
         .menuItem = {.text = tr("&Show Me the Solution (Peeks at the Stock)"), .group = 1}}};
}

void GolfHelp::dropHintUnlessFor(const Move& move)
{
    if (m_hint && move != m_hint->rest().front())
        m_hint.reset();
}

void GolfHelp::takeHint()
{
    m_screen.layers().closePanels();
    if (m_hint)
        m_play(m_hint->rest().front());
    else
        m_assistant.requestHint();
}

void GolfHelp::showHint(const Advice& advice)
{
    m_hint.emplace(m_game.state().seen, advice);
    m_table.setMessage({});
    m_screen.speak(asSentences(m_hint->spoken()));
    m_screen.refresh();
}

void GolfHelp::goBackToWinnable()
{
    m_hint.reset();
    m_screen.layers().closePanels(); // they would hide the answer
    m_narrator.narrateWayBack(m_assistant.goBackToWinnable());
}

} // namespace parlour::golf
