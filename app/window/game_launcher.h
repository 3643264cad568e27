// SPDX-License-Identifier: MIT
#pragma once

#include "app/window/navigator.h"

namespace parlour {

/// Carries out each wish for another game: it asks the player whatever it must, gets the game from
/// the library, and has the navigator show it. Records must be valid.
class GameLauncher : public QObject
{
    Q_OBJECT

public:
    /// Dialogs open over `dialogParent`.
    GameLauncher(GameLibrary& library, Navigator& navigator, QWidget* dialogParent);

    /// Goes on with the saved game of that kind, or starts or demonstrates a new one.
    void open(const GameUi& ui, Mode mode = Mode::Play);
    /// Plays or watches the record from where it stands, with no question.
    void start(const Record& record, Mode mode = Mode::Play);
    /// Like start(), but asks first if that would replace a game in progress.
    void startAfterAsking(const Record& record, Mode mode = Mode::Play);
    /// That deal of the navigator's current game. A demonstration goes on as one.
    void startDealAfterAsking(DealNumber deal);
    void replay(const Record& record);
    /// Those of the navigator's current game.
    void showRules();

private:
    void grant(GameScreen::Request request);
    void setUp(const GameScreen& screen);
    void chooseDeal(const GameScreen& screen);

    GameLibrary& m_library;
    Navigator& m_navigator;
    QWidget* m_dialogParent;
};

} // namespace parlour
