// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/best_score.h"
#include "model/session/coach.h"
#include "model/session/session.h"
#include "model/session/tutor.h"
#include "views/shell/screen.h"

namespace parlour {

class GameUi;
class TableLayer;

/// Shows a session of any game: its table, the bars, and the commands that all games share.
class GameScreen : public Screen
{
    Q_OBJECT

public:
    /// What only the window can do.
    enum class Request : std::uint8_t {
        Home,
        Back,
        Rules,
        NewGame,
        Restart,
        ChooseDeal,
        SetUp,
        Play,
        Replay,
        Review,
        TakeOver
    };

    /// What the app can add to a result, in the order in which it is shown.
    enum class News : std::uint8_t { Challenge, Daily, Best, Streak, Medal };

    /// The session's game must be of the kind that `ui` shows.
    GameScreen(const GameUi& ui, std::unique_ptr<Session> session);
    ~GameScreen() override;

    const GameUi& ui() const { return m_ui; }
    Session& session() const { return *m_session; }
    TableLayer& table() const { return *m_table; }

    /// The screen is in the window, and may start to move and sound.
    void begin();
    void retire() override;
    /// Passes the request on, asking first if it would end a game in progress.
    void request(Request request);
    /// `onYes` is called only if the player agrees.
    void ask(const QString& question, const QString& text, const std::function<void()>& onYes);
    /// What becomes of a game in progress that is replaced.
    static QString costOfLeaving(const Game& game);
    /// What the mark in the title bar means.
    static QString helpedExplanation();

    /// These work from the menus in every game. A table lists those that it wants keys for.
    Command newGameCommand();
    Command restartCommand();
    Command setUpCommand();
    Command undoCommand();
    Command redoCommand();
    /// Opens the coach. It is on the bar by itself, and a result may offer it as a button.
    Command coachCommand();

    /// What the table should point out in a review. It changes only with a refresh.
    std::optional<Coach::Marks> coachMarks() const;
    /// The day on which a replayed game ended, if that is known.
    void setDate(QDate date) { m_date = date; }

    /// In this game's category, if its GameUi asks for them. They may arrive at any time.
    const QList<BestScore>& bestScores() const { return m_bestScores; }
    void setBestScores(const QList<BestScore>& scores);
    /// A short sentence for each topic that has one, once the player's game is over.
    QStringList news() const;
    /// It may come at any time, and takes the place of the topic's last. An empty text removes it.
    void setNews(News topic, const QString& text);

signals:
    void requested(parlour::GameScreen::Request request);
    /// The window asks the player first, if that would replace a game in progress.
    void startRequested(const parlour::Record& record, parlour::Mode mode);
    /// Like Request::Review, for the finished passage that ends at this position.
    void reviewRequested(int position);

private:
    void composeTitleBar(Stage& stage, const QRect& bar) override;
    Commands commands() override;
    Command requesting(const Command& command, Request what);
    /// While the player is only watching, the keys have other uses.
    Command keyedInPlay(const Command& command) const;
    /// Undo and Redo keep their places, so that neither slides under a pointer that rests.
    Command pinnedInPlay(const Command& command) const;
    Commands optionCommands();
    QStringList facts() const;
    void followSession();

    const GameUi& m_ui;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<Coach> m_coach; ///< only in a review
    std::unique_ptr<Tutor> m_tutor;
    QDate m_date;
    TableLayer* m_table = nullptr;
    QList<BestScore> m_bestScores;
    QMap<News, QString> m_news;
    bool m_hasJumped = false;
};

} // namespace parlour
