// SPDX-License-Identifier: MIT
#pragma once

#include "views/page/form_page.h"

namespace parlour {

class GameUi;
class LanguageControl;
class Preferences;
class SoundControl;

/// One tab for all games, and one for each. Every change applies at once.
class PreferencesPage : public FormPage
{
    Q_OBJECT

public:
    /// It opens on the tab of `game`, or with null on the general one.
    PreferencesPage(Screen& screen, LanguageControl& language, SoundControl& sound,
                    const GameUi* game = nullptr);

private:
    Title title() const override { return {tr("Preferences")}; }
    Form form() override;
    Form::Group tabs();
    Form::Group themes();
    Form::Group languageChoices();
    Form::Group speeds();
    Form::Group soundSets();
    Form::Group volumes();
    Form::Group generalSwitches();
    QList<Form::Group> gameGroups(const GameUi& game);
    void showTab(const GameUi* game);

    Preferences& m_preferences;
    LanguageControl& m_language;
    SoundControl& m_sound;
    const GameUi* m_game = nullptr;
};

} // namespace parlour
