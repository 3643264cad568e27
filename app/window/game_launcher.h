// SPDX-License-Identifier: MIT
#pragma once

#include "app/window/page_opener.h"

namespace parlour {

struct Occasion;

/// Carries out each wish for another game: it asks the player whatever it must, gets the game from
/// the library, and has the navigator show it. Records must be valid.
class GameLauncher : public QObject
{
    Q_OBJECT

public:
    GameLauncher(GameLibrary& library, Navigator& navigator, PageOpener& pages);

    /// Like open(), but on a first visit the game may show its chooser instead.
    void visit(const GameUi& ui, Mode mode = Mode::Play);
    /// Goes on with the saved game of that kind, or starts or demonstrates a new one.
    void open(const GameUi& ui, Mode mode = Mode::Play);
    /// Plays or watches the record from where it stands, with no question.
    void start(const Record& record, Mode mode = Mode::Play);
    /// Like start(), but asks first if that would replace a game in progress.
    void startAfterAsking(const Record& record, Mode mode = Mode::Play);
    /// That deal of the game being chosen, or of the current one. A demonstration goes on as one.
    void startDealAfterAsking(DealNumber deal);
    /// Like startAfterAsking(), for a record from elsewhere, which may be a challenge or a day's
    /// game. Throws BadRecord if that day is still to come.
    void receive(Record record);
    /// Goes on with the first attempt at that day's game if it was begun, and asks before a second
    /// go.
    void startDaily(const GameUi& ui, QDate day);
    void replay(const Record& record);
    void showChooser(const GameUi& ui);

private:
    void grant(GameScreen::Request request);
    void receiveBegunDaily(const Record& record);
    /// Asks the history about the record's day. `then` is not called if the player has gone on.
    void withFirstAttempt(const Record& daily, const GameLibrary::AttemptHandler& then);
    void playDaily(const Record& fresh);
    void continueDaily(const Record& begun, const Occasion& wanted);
    void offerSecondGo(const GameLibrary::Attempt& first, const Record& fresh);
    void startChosen(const Chooser& chooser, const Record& record);
    /// Calls `onYes` at once, unless starting `record` would replace a game in progress.
    void askToReplace(const Record& record, Mode mode, const std::function<void()>& onYes);
    void askForDeal();

    GameLibrary& m_library;
    Navigator& m_navigator;
    PageOpener& m_pages;
};

} // namespace parlour
