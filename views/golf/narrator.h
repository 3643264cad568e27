// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/game.h"
#include "views/table/table_layer.h"

namespace parlour::golf {

/// Turns what happens in Golf into messages, speech and sound.
class GolfNarrator : public QObject
{
    Q_OBJECT

public:
    explicit GolfNarrator(TableLayer& table);

    /// `moves` is what Assistant::goBackToWinnable() gave.
    void narrateWayBack(std::optional<int> moves);
    static QList<TableLayer::Tip> tips(const GolfGame& game, const QRect& area);

private:
    void narrate(const Event& event);

    TableLayer& m_table;
    GameScreen& m_screen;
    const GolfGame& m_game;
    bool m_hasDealt = false;
};

} // namespace parlour::golf
