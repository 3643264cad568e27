// SPDX-License-Identifier: MIT
#pragma once

#include "app/window/navigator.h"

namespace parlour {

class LanguageControl;
class SoundControl;

/// Opens what any screen may have on top of it: the rules, the preferences, or a message.
class PageOpener : public QObject
{
    Q_OBJECT

public:
    PageOpener(GameLibrary& library, Navigator& navigator, LanguageControl& language,
               SoundControl& sound);

    /// Those of the game that is being chosen, or else of the navigator's current game.
    void showRules();
    /// On the tab of the game that is being chosen, if one is.
    void showPreferences();
    /// Says what went wrong, and why.
    void showError(const QString& what, const QString& why);

private:
    /// The game whose rules apply, without its moves.
    Record presentGame() const;

    GameLibrary& m_library;
    Navigator& m_navigator;
    LanguageControl& m_language;
    SoundControl& m_sound;
};

} // namespace parlour
