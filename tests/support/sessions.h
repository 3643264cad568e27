// SPDX-License-Identifier: MIT
#pragma once

#include "app/catalog/load.h"
#include "model/session/session.h"
#include "tests/support/manual_clock.h"

namespace parlour::test {

inline Record dealOf(const QString& game, int deal, const QJsonObject& details = {})
{
    return {.game = game, .deal = DealNumber::from(deal), .details = details};
}

/// The same, played to its end by the computer.
inline Record finishedDealOf(const QString& game, int deal, const QJsonObject& details = {})
{
    const std::unique_ptr<Game> played = load::fromRecord(dealOf(game, deal, details));
    while (!played->isOver())
        played->playAutomatically();
    return played->record();
}

/// A session with all that it borrows, and no screen or disk. It has yet to be started.
struct BareSession {
    explicit BareSession(const Record& record, Mode mode = Mode::Play)
        : game(load::fromRecord(record)), session(game, mode, {clock, preferences, ledger})
    {
        if (mode == Mode::Replay)
            game->seek(0);
    }

    ManualClock clock;
    Preferences preferences;
    HelpLedger ledger{preferences};
    std::shared_ptr<Game> game;
    Session session;
};

} // namespace parlour::test
