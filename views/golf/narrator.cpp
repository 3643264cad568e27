// SPDX-License-Identifier: MIT
#include "views/golf/narrator.h"

namespace parlour::golf {
namespace {

constexpr int RunWorthPraise = 5;

} // namespace

GolfNarrator::GolfNarrator(TableLayer& table)
    : m_table(table), m_screen(table.screen()), m_game(table.session().game().as<GolfGame>())
{
    connect(&m_game, &GolfGame::happened, this, &GolfNarrator::narrate);
    // The new hole is described once everything on the screen has followed the move.
    connect(&table.session(), &Session::changed, this, [this] {
        if (std::exchange(m_hasDealt, false))
            m_screen.speak(asSentences(m_table.description()));
    });
    connect(&table.session(), &Session::started, this, [this] {
        if (m_game.position() == 0)
            m_screen.playCue({Cue::Kind::Deal});
    });
}

void GolfNarrator::narrate(const Event& event)
{
    const State& state = m_game.state();

    switch (event.kind) {
    case Event::Kind::Played:
        if (state.run >= RunWorthPraise && !state.isHoleOver())
            m_table.showMessage(
                tr("Played the %1: %n in a row!", nullptr, state.run).arg(event.top.name()),
                Ink::Accent);
        else
            m_table.showMessage(tr("Played the %1").arg(event.top.name()));
        m_screen.playCue({Cue::Kind::Play, state.run - 1});
        break;
    case Event::Kind::Turned:
        m_table.showMessage(tr("Turned the %1").arg(event.top.name()));
        m_screen.playCue({Cue::Kind::Turn});
        break;
    case Event::Kind::GaveUp:
        m_table.showMessage(tr("Gave up"));
        break;
    case Event::Kind::Dealt:
        m_hasDealt = true;
        m_table.setMessage({});
        m_screen.playCue({Cue::Kind::Deal});
        break;
    }
}

void GolfNarrator::narrateWayBack(std::optional<int> moves)
{
    if (!moves) {
        m_table.showMessage(tr("This deal could not be won, even from the start"), Ink::Accent);
    } else if (*moves == 0) {
        m_table.showMessage(tr("The deal can still be won from here"), Ink::Accent);
    } else {
        m_table.showMessage(
            tr("Took back %n move(s). From here the deal can be won.", nullptr, *moves),
            Ink::Accent);
        m_screen.playCue({Cue::Kind::Undo});
    }
}

QList<TableLayer::Tip> GolfNarrator::tips(const GolfGame& game, const QRect& area)
{
    const State& state = game.state();
    QList<TableLayer::Tip> all;
    const auto offer = [&](const QString& id, const QString& text) {
        all.append({id, text, area});
    };
    if (!state.seen.playableColumns().empty())
        offer("play",
              tr("Click a card one higher or lower than the pile, or press its column's number."));
    else
        offer("stock", tr("No card fits. Turn the stock: click it, or press Space."));
    if (state.run > 0)
        offer("run", tr("Play as many cards in a row as you can, to make the stock last."));
    const int turned = game.holeStates().front().seen.stockLeft - state.seen.stockLeft;
    if (turned >= 3 && game.canUndo())
        offer("undo", tr("U takes a move back, and F1 has all the rules."));
    if (turned >= 5 && state.seen.playableColumns().size() > 1)
        offer("hint", tr("Not sure? Press H for a hint. The game is then marked Helped."));
    return all;
}

} // namespace parlour::golf
