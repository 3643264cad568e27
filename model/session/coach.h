// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/game_kind.h"
#include "model/session/review_runner.h"
#include "model/session/session.h"

namespace parlour {

/// Takes a player through a game that they have played. It moves a session in Mode::Review from one
/// decision to another, and lets the player try them again on it.
class Coach : public QObject
{
    Q_OBJECT

public:
    enum class Activity : std::uint8_t {
        Looking, ///< at the position before the decision
        Trying,  ///< the player is to move, and the answer is hidden
        Judging, ///< their try is being assessed
        Failed,
        Solved,
        Showing, ///< the better moves are being played, or have been
    };
    /// What the table points out in the position that it shows.
    struct Marks {
        QStringList played;
        QStringList better; ///< empty if the move that was played is as good
        QStringList pieces;
    };

    /// The passage that a review from the game's present position would show, if it may be shown.
    static std::optional<Passage> passageAt(const Analyst& analyst, const Game& game);

    /// The kind must have an analyst, and passageAt() must find one for the session's game.
    Coach(Session& session, const GameKind& kind);

    /// The game as it was played, whatever is being tried on the session's.
    const Game& game() const { return *m_game; }
    const Analyst& analyst() const { return m_analyst; }
    const Review& review() const { return m_runner.review(); }

    // What is reviewed.
    bool hasPassage(int offset) const;
    /// Goes so many passages forward or back.
    void changePassage(int offset);
    /// The people's, or all if none of them is a person's.
    QList<int> seats() const;
    void chooseNextSeat();
    /// Thinks it all out again, as the words must be when the language changes.
    void restart() { begin(review().passage, review().seat); }

    // Going through it.
    /// An index into the review's decisions. None if there is no decision.
    std::optional<int> cursor() const { return m_cursor; }
    /// The one at the cursor. None until it has been thought out.
    std::optional<Assessment> assessment() const;
    /// The nearest fault after the cursor or, with a negative `direction`, before it. Once every
    /// decision is assessed, the first follows the last.
    std::optional<int> nearestFault(int direction) const;
    void look(int index);
    std::optional<Marks> marks() const;

    // Trying again. These act on the decision at the cursor, which must be assessed.
    Activity activity() const { return m_activity; }
    /// Whether the player is going through their faults with the answers hidden.
    bool isPractising() const { return m_firstTried.has_value(); }
    /// What was made of the latest try, once it has Failed or been Solved.
    const Assessment& attempt() const { return m_attempt; }
    void tryAgain();
    void showBetter();
    /// None once the practice has come round to the fault that it began with.
    std::optional<int> nextToTry() const;
    /// False while it is not yet known whether there is another fault.
    bool canGoOn() const { return nextToTry() || review().isComplete(); }
    /// Tries the next fault. After the last it ends the practice.
    void goOn();

signals:
    void changed();

private:
    const Decision& decision() const { return review().decisions[*m_cursor]; }
    bool isAssessed() const { return review().assessments.size() == review().decisions.size(); }
    void begin(const Passage& passage, int seat);
    void showPosition(int position);
    void followReview();
    void followMove();
    void setActivity(Activity activity);

    Session& m_session;
    const Analyst& m_analyst;
    std::unique_ptr<Game> m_game;
    QStringList m_moves;
    QList<Passage> m_passages; ///< those that may be shown
    ReviewRunner m_runner;
    Thinker m_judge;
    std::optional<int> m_cursor;
    Activity m_activity = Activity::Looking;
    Assessment m_attempt;
    std::optional<int> m_firstTried; ///< the fault that the practice began with
    /// Unless the player chooses a decision first, the cursor goes to the costliest fault.
    bool m_seeksFault = true;
};

} // namespace parlour
