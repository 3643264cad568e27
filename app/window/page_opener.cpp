// SPDX-License-Identifier: MIT
#include "app/window/page_opener.h"

#include "app/screens/game_uis.h"
#include "app/screens/preferences_page.h"
#include "app/screens/rules_page.h"
#include "views/shell/message_layer.h"
#include "views/table/chooser.h"

namespace parlour {

PageOpener::PageOpener(GameLibrary& library, Navigator& navigator, LanguageControl& language,
                       SoundControl& sound)
    : m_library(library), m_navigator(navigator), m_language(language), m_sound(sound)
{
    connect(&navigator, &Navigator::rulesRequested, this, &PageOpener::showRules);
    connect(&navigator, &Navigator::preferencesRequested, this, &PageOpener::showPreferences);
    connect(&navigator, &Navigator::replayFailed, this, [this](const QString& reason) {
        showError(tr("That game cannot be replayed"), reason);
    });
}

Record PageOpener::presentGame() const
{
    if (const auto* chooser = m_navigator.screen().layers().find<Chooser>())
        return chooser->record();
    if (const GameScreen* screen = m_navigator.gameScreen())
        return screen->session().game().header();
    return m_library.newGame(m_navigator.currentGame().kind().id());
}

void PageOpener::showRules()
{
    Screen& screen = m_navigator.screen();
    screen.layers().close(screen.layers().find<RulesPage>());
    const Record header = presentGame();
    const GameUi& ui = *catalog::ui(header.game);
    // The keys are those of a sample game, which is never begun.
    const Record record{.game = header.game, .deal = DealNumber()};
    GameScreen sample(ui, m_library.createSession(ui.kind().load(record), Mode::Play));
    screen.layers().open(new RulesPage(screen, ui, header, sample.commandList().forHelp()));
}

void PageOpener::showPreferences()
{
    Screen& screen = m_navigator.screen();
    screen.layers().close(screen.layers().find<PreferencesPage>());
    const auto* chooser = screen.layers().find<Chooser>();
    screen.layers().open(
        new PreferencesPage(screen, m_language, m_sound, chooser ? &chooser->ui() : nullptr));
}

void PageOpener::showError(const QString& what, const QString& why)
{
    Screen& screen = m_navigator.screen();
    screen.layers().open(new MessageLayer(screen, what, why));
}

} // namespace parlour
