// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/game.h"
#include "views/common/chrome.h"
#include "views/common/screen.h"

namespace parlour {

enum class Mode { Play, Demonstration, Replay };

/// What a game's screen asks of the window.
enum class Request {
    Home,
    NewGame,
    Restart,
    ChooseDeal,
    SetUp,
    Play,
    Replay,
    LeaveReplay,
    TakeOver,
    Rules
};

/// All that a game's screen is made from.
struct Sitting {
    Services services;
    std::shared_ptr<Game> game;
    Mode mode = Mode::Play;
};

/// What the three games' screens share: the bars, questions, the message line, and the pacing of
/// computer moves, demonstrations and replays.
class GameScreen : public Screen
{
    Q_OBJECT

public:
    Mode mode() const { return m_mode; }
    /// The screen is in the window, and may start to move and sound.
    virtual void begin();
    /// Passes the request on, asking first if it would end a game in progress.
    void request(parlour::Request request);
    /// What becomes of a game in progress that is replaced.
    static QString costOfLeaving(const Game& game);
    /// Puts a few words on the message line.
    void tell(const QString& text);
    void undo();
    void redo();
    void retire() override;

signals:
    void requested(parlour::Request request);

protected:
    struct Message {
        QString text;
        Ink ink = Ink::Text;
    };

    GameScreen(const Sitting& sitting, QString title);

    virtual void composeTable(Stage& stage, const QRect& table) = 0;
    /// For the right of the title bar.
    virtual QStringList facts() const = 0;
    /// The game's own keys that work now.
    virtual chrome::Commands commands() = 0;
    /// Arranges the next move that is not a human's.
    virtual void pace();
    virtual std::chrono::milliseconds thinkingTime() const;
    /// The player is about to be asked something.
    virtual void interrupt() {}

    /// Whether the moves come from somewhere other than the player.
    bool isWatching() const { return m_mode != Mode::Play; }
    /// Whether time stands still, for a pause or a question.
    bool isHeld() const { return m_paused || m_question; }
    bool isPaused() const { return m_paused; }
    bool isAsking() const { return m_question.has_value(); }
    void setPaused(bool paused);
    /// How many times as fast as life the game runs.
    double speed() const;
    Alarm& alarm() { return m_alarm; }

    QString dealName() const;
    const Message& message() const { return m_message; }
    void say(const QString& text, Ink ink = Ink::Text);
    /// Says why, sounds the refusal and shakes the piece.
    void refuse(const Refusal& refusal, const QString& piece = {});
    void ask(const QString& question, const QString& text, const std::function<void()>& onYes);

    chrome::Command requestCommand(Request what, const QString& label);
    /// Those that can be done now.
    chrome::Commands undoCommands();
    bool pressKey(const KeyStroke& stroke) override;

private:
    struct Question {
        QString title;
        QString text;
        std::function<void()> onYes;
    };

    void compose(Stage& stage) final;
    chrome::Commands barCommands();
    chrome::Commands watchingCommands();
    bool isAtEndOfReplay() const { return m_mode == Mode::Replay && !m_game->hasNextMove(); }
    void composeScrubber(Stage& stage, QRect room);
    void togglePause();
    void seek(int position);
    void dismissQuestion();

    std::shared_ptr<Game> m_game;
    Mode m_mode;
    QString m_title;
    Alarm m_alarm;
    Message m_message;
    std::optional<Question> m_question;
    QString m_focusBeforeQuestion;
    bool m_paused = false;
};

} // namespace parlour
