// SPDX-License-Identifier: MIT
#pragma once

#include "model/session/controller.h"
#include "model/session/help_ledger.h"

#include <memory>
#include <vector>

namespace parlour {

enum class Mode : std::uint8_t {
    Play,
    Demonstration,
    Replay,
    Review, ///< a copy of a game, which a Coach moves about in and lets the player try things on
};

/// Runs one game for as long as it is on the screen: whose move it is, the computer's moves, pauses
/// and replays. Screens read the game, but change it only through this.
class Session : public QObject
{
    Q_OBJECT

public:
    /// What a session borrows. All of it must outlive the session.
    struct Context {
        Clock& clock;
        Preferences& preferences;
        HelpLedger& ledger;
    };

    Session(std::shared_ptr<Game> game, Mode mode, const Context& context);

    const Game& game() const { return *m_game; }
    Mode mode() const { return m_mode; }
    /// Whether all the moves come from somewhere other than the player.
    bool isWatching() const { return m_mode != Mode::Play && !m_isTrying; }
    bool isReview() const { return m_mode == Mode::Review; }
    Clock& clock() const { return m_context.clock; }
    Preferences& preferences() const { return m_context.preferences; }
    /// What to write to a file. For a replay it is the whole game, not only the part shown so far.
    /// For a review it is the game as it was played.
    Record recordToSave() const;

    /// Nothing happens before start() or after stop().
    void start();
    void stop();
    bool isActive() const { return m_isActive; }

    // The player's moves.
    bool isHumansTurn() const;
    /// A refused move changes nothing.
    std::optional<Refusal> playText(const QString& move);
    std::optional<Refusal> play(const auto& move) { return playText(move.toText()); }
    bool canUndo() const { return m_mode == Mode::Play && m_game->canUndo(); }
    bool canRedo() const { return m_mode == Mode::Play && m_game->canRedo(); }
    void undo();
    void redo();
    /// Goes to any position of the record. A replay pauses there.
    void seek(int position);

    /// Sees each move of the player's first. If it returns true, it has taken the move over.
    using Guard = std::function<bool(const QString& move)>;
    void setGuard(Guard guard) { m_guard = std::move(guard); }

    // Reviews. The first two put other moves in place of the game's.
    /// Pauses at `position` among them.
    void follow(const QStringList& moves, int position);
    /// Lets the player move on from their end, for any seat, until stopTrying() or follow().
    void tryAfter(const QStringList& moves);
    void stopTrying();

    /// Passes the same call on to the HelpLedger.
    void notePeek();

    // Time.
    /// Whether time passes: the session is active, and neither paused nor held.
    bool isRunning() const { return m_isActive && !m_isPaused && !m_isHeld; }
    bool isPaused() const { return m_isPaused; }
    void setPaused(bool paused);
    /// At the end of a replay it starts again.
    void togglePause();
    /// Stops time while the player is being asked something, whether or not they have paused.
    void setHeld(bool held);
    bool isAtEndOfReplay() const { return followsRecord() && !m_game->hasNextMove(); }
    /// How many times as fast as life the game runs.
    double speed() const;
    void chooseNextSpeed();
    /// For a game in real time: has the seat to move do so at once, unless it is a human's.
    void moveNow() { controllerToMove().moveNow(); }

signals:
    void started();
    void stopped();
    /// These two come after the game's own signals, and before changed().
    void moved();
    void jumped();
    /// Anything that the session or its game would answer may be different.
    void changed();
    /// A demonstration is over, and its result has been shown for long enough.
    void demonstrationEnded();

private:
    enum class Change : std::uint8_t { Other, Move, Jump };

    bool followsRecord() const { return m_mode == Mode::Replay || (isReview() && !m_isTrying); }
    void createControllers();
    std::unique_ptr<Controller> createController(bool isHumanSeat) const;
    Controller& controllerToMove() const;
    int speedStep() const;
    void followGame();
    void judge();
    /// Calls off what was due, and arranges what is due now.
    void pace();

    std::shared_ptr<Game> m_game;
    Mode m_mode;
    Context m_context;
    /// One for each seat, and then the dealer's.
    std::vector<std::unique_ptr<Controller>> m_controllers;
    Alarm m_demonstrationEnd;
    std::optional<Record> m_reviewed;
    Guard m_guard;
    Change m_change = Change::Other;
    bool m_isActive = false;
    bool m_isPaused = false;
    bool m_isHeld = false;
    bool m_isTrying = false;
};

} // namespace parlour
