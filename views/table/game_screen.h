// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/best_score.h"
#include "model/core/game.h"
#include "model/session/thinker.h"
#include "views/shell/chrome.h"
#include "views/shell/screen.h"
#include "views/table/tips.h"

namespace parlour {

class GameUi;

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
    const GameUi& kind;
    std::shared_ptr<Game> game;
    Mode mode = Mode::Play;
};

using ScoresReply = std::function<void(const QList<BestScore>&)>;

/// A line of the Table menu. With no text it is a separator.
struct MenuItem {
    QString text = {};
    std::function<void()> action = {};
    bool isEnabled = true;
    /// The table's key for the same, which the menu only mentions.
    std::optional<Qt::Key> key = {};
    std::optional<bool> isChecked = {};
};

/// What the games' screens share: the bars, questions, the message line, and the pacing of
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
    /// The Table menu as it is now: the game's own items, and then its options.
    QList<MenuItem> menu();
    /// Does nothing if the item is no longer on offer.
    void chooseMenuItem(const QString& text);
    /// The player is about to be asked something, or cannot play for the moment.
    virtual void interrupt() {}
    void retire() override;
    void describe() override;
    void retranslate() override;

signals:
    void requested(parlour::Request request);
    /// The window asks the player first, if that would replace a game in progress.
    void startRequested(const parlour::Record& record, parlour::Mode mode);
    /// For this game's category. `then` is called later, unless the screen has gone.
    void bestScoresRequested(const parlour::ScoresReply& then);

protected:
    struct Message {
        QString text;
        Ink ink = Ink::Text;
    };

    explicit GameScreen(const Sitting& sitting);

    virtual void composeTable(Stage& stage, const QRect& table) = 0;
    /// Above the table, with targets that work even while the player is only watching.
    virtual void composeOverTable(Stage& /*stage*/, const QRect& /*table*/) {}
    /// For the right of the title bar.
    virtual QStringList facts() const = 0;
    /// The game's own keys that work now.
    virtual chrome::Commands commands() = 0;
    virtual QList<MenuItem> menuItems() { return {}; }
    /// Arranges the next move that is not a human's.
    virtual void pace();
    virtual std::chrono::milliseconds thinkingTime() const;
    virtual QString restartQuestion() const;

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
    /// Puts the words on the message line. say() has them spoken too.
    void show(const QString& text, Ink ink = Ink::Text);
    void say(const QString& text, Ink ink = Ink::Text);
    /// Call it from composeTable() whenever the tip applies. The first that the player has not seen
    /// is shown along that edge of `area`, until their next move.
    void offerTip(Stage& stage, const QRect& area, const QString& id, const QString& text,
                  Qt::Edge edge = Qt::BottomEdge);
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
    void followGame();
    /// Thinks, and makes the move once `delay` has passed as well.
    void moveForComputer(std::chrono::milliseconds delay);

    std::shared_ptr<Game> m_game;
    Mode m_mode;
    const GameUi& m_kind;
    Alarm m_alarm;
    Thinker m_thinker;
    Tips m_tips;
    Message m_message;
    std::optional<Question> m_question;
    QString m_focusBeforeQuestion;
    bool m_paused = false;
    bool m_hasJumped = false;
};

} // namespace parlour
