// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/game.h"
#include "model/golf/players/caddie.h"
#include "model/session/session.h"

namespace parlour::golf {

inline const Setting<bool> WinnableLight{"golf.winnableLight", false};

/// All the help that a player of Golf can ask for. It tells the session what each kind gives away.
class Assistant : public QObject
{
    Q_OBJECT

public:
    explicit Assistant(Session& session);

    /// It answers by hintReady(), unless the position changes first.
    void requestHint();
    bool isThinking() const { return m_thinker.isThinking(); }

    /// Known only while the light is on.
    std::optional<bool> isWinnable() const { return m_isWinnable; }
    /// Returns how many moves it took back, or none if this hole could never be won.
    std::optional<int> goBackToWinnable();
    /// A record to watch.
    Record solution();

signals:
    void hintReady(const parlour::golf::Advice& advice);
    void lightSwitched();

private:
    void followPosition();
    void updateLight();

    Session& m_session;
    const GolfGame& m_game;
    Thinker m_thinker;
    std::optional<bool> m_isWinnable;
};

} // namespace parlour::golf
