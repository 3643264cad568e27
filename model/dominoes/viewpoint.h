// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/coach/advice.h"
#include "model/dominoes/event.h"
#include "model/session/session.h"
#include "model/session/thinker.h"

namespace parlour::dominoes {

class DominoesGame;

/// A game of Dominoes as the people at the screen may see it. The views get this in place of the
/// game, so a hidden tile is out of their reach.
class Viewpoint : public QObject
{
    Q_OBJECT

public:
    explicit Viewpoint(Session& session);

    // What everyone sees.
    const Setup& setup() const;
    const PublicState& state() const;
    /// The same for a game of Dominoes that is not on the screen.
    static const PublicState& stateOf(const Game& game);
    /// The moves of the present hand so far.
    std::vector<Event> events() const;
    /// The last position of each hand so far, the present one included.
    std::vector<PublicState> scoreSheet() const;
    /// False before the opening, when it would tell who holds that tile.
    bool isTurnOf(Seat seat) const;
    int tileCount(Seat seat) const;
    /// None while that seat's tiles are hidden.
    std::optional<TileSet> hand(Seat seat) const;
    /// Those that are neither laid nor in a hand that may be seen.
    TileSet unseenTiles() const;
    /// What the seat to move would score by a play that leaves this line.
    int pointsForLeaving(const Line& left) const;
    /// The last move was a draw, by the seat that is still to move.
    bool hasJustDrawn() const;

    // A person's turn.
    /// Unless people play with open hands, each one's stays covered until its owner asks for it.
    bool isCovered() const;
    /// False for a moment after another human's move, when a second click is probably still theirs.
    bool canUncover() const { return isHumansTurn() && isCovered() && !m_isChangingHands; }
    void uncover();
    bool isHumansTurn() const;
    /// A human is to move and can see their tiles.
    bool isChoosing() const { return isHumansTurn() && !isCovered(); }
    /// None if one is.
    std::optional<Refusal> whyNotChoosing() const;
    bool isStuck() const;
    /// The draw or pass of a person who has no choice. From a covered hand there is none where
    /// passing is free, since making it for them would show that it is no bluff.
    std::optional<Move> forcedMove() const;
    /// The tile that the human who is choosing has just drawn.
    std::optional<Tile> drawnTile() const;
    /// These two refuse everything unless a human is choosing, since an answer could give a tile
    /// away.
    bool accepts(const Move& move) const;
    std::optional<Refusal> refusalOf(const Move& move) const;
    /// It answers by hintReady(), unless the position changes first.
    void requestHint();

    // Reviews.
    /// The seat through whose eyes the coach shows the table. None outside a review.
    std::optional<Seat> coachedSeat() const { return m_coachedSeat; }
    /// Whether the people at the screen make that seat's moves, or may try them.
    bool isPlayedHere(Seat seat) const;

    // Replays.
    /// An unfinished hand keeps its secrets in a replay too, since it may be taken up again.
    bool canOpenHands() const;
    bool areHandsOpen() const { return m_opensHands && canOpenHands(); }
    void setHandsOpen(bool open);
    /// Whether the record goes on to the end of the game.
    bool isRecordComplete() const;
    /// A practice game of the same deal, with everyone moved on by so many seats.
    Record dealtAgain(int seatsMoved) const;
    /// A new deal for the same people, under the same rules.
    Record nextDeal() const;

signals:
    void happened(const parlour::dominoes::Event& event);
    /// The position is another one, or a hand was uncovered. After a move it precedes happened().
    void turnBegan();
    void hintReady(const parlour::dominoes::Advice& advice);
    /// Something changed that the session knows nothing of.
    void changed();

private:
    void follow(const Event& event);
    void beginTurn();
    void followJump();

    Session& m_session;
    const DominoesGame& m_game;
    Thinker m_adviser;
    Alarm m_handsChanged;
    std::optional<Seat> m_coachedSeat;
    bool m_wasUncovered = false;
    bool m_isChangingHands = false;
    bool m_opensHands = true;
};

} // namespace parlour::dominoes
