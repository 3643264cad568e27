// SPDX-License-Identifier: MIT
#include "views/dominoes/result_layer.h"

#include "views/dominoes/replay_layer.h"
#include "views/dominoes/seats/seat_panels.h"
#include "views/dominoes/topple.h"
#include "views/style/shapes.h"

namespace parlour::dominoes {
namespace {

/// What is left of the near seat's place when a finished hand lies open at its left.
QRect resultBox(const Layout& layout, int tilesLeft)
{
    const int usual = std::min(180, layout.nearSeat.width() / 3 - 2);
    return layout.nearSeat.adjusted(std::max(usual, widthForOpenTiles((tilesLeft + 1) / 2)) + 3, 0,
                                    0, 0);
}

} // namespace

bool DominoesResultLayer::hasHumanWon() const
{
    const PublicState& state = m_view.state();
    return std::ranges::any_of(state.sideWith(state.latestWinner()),
                               [this](Seat seat) { return m_view.setup().isHuman(seat); });
}

void DominoesResultLayer::announce()
{
    if (m_view.state().isOver())
        screen().playCue({hasHumanWon() ? Cue::Kind::Win : Cue::Kind::Loss});
    else
        screen().playCue({hasHumanWon() ? Cue::Kind::Catch : Cue::Kind::Miss});
}

std::unique_ptr<Celebration> DominoesResultLayer::celebration(const QRect& /*area*/) const
{
    if (!m_view.state().isOver() || !hasHumanWon())
        return {};
    return std::make_unique<Topple>(Topple::lineOn(screen().stage(), m_view.events()),
                                    screen().theme());
}

void DominoesResultLayer::composeResult(Stage& stage, const QRect& area)
{
    const Layout layout = m_table.layoutIn(area);
    const Commands buttons = commands();
    const QRect box = resultBox(layout, m_view.tileCount(m_view.nearSeat()));
    composeSeat(stage, layout.nearSeat.adjusted(0, 0, -box.width() - 3, 0), m_view,
                m_view.nearSeat(), {});
    stage.panel(box, Ink::Bar);
    stage.speakOnce(asSentences(m_table.description()));

    QRect rest = centredIn(box, {box.width() - 8, buttons.isEmpty() ? 40 : 60});
    const DominoesWords words(m_view, stage.theme().font(Face::Text));
    stage.label(takeTop(rest, 17), words.headline(), {Ink::Accent, Qt::AlignHCenter, Face::Title});
    stage.label(takeTop(rest, 11), words.reason(), {Ink::Text, Qt::AlignHCenter});
    stage.label(takeTop(rest, 12), words.reckoning(), {Ink::Dim, Qt::AlignHCenter});
    chrome::buttons(stage, takeBottom(rest, chrome::ButtonHeight + 1), buttons);
}

Commands DominoesResultLayer::commands()
{
    const PublicState& state = m_view.state();
    if (session().mode() == Mode::Replay && state.isOver())
        return DominoesReplayLayer::playAgainCommands(screen(), m_view);
    if (session().isWatching())
        return {};
    if (!state.isOver()) {
        return asButtons({{"next-hand",
                           tr("Next hand"),
                           {Qt::Key_Return},
                           [this] { session().play(Move::nextHand()); }},
                          m_table.scoresCommand()});
    }
    if (state.variant.isMatch())
        return asButtons(
            {screen().newGameCommand().withLabel(tr("New match")), m_table.scoresCommand()});
    return asButtons({screen().newGameCommand().withLabel(tr("Another hand"))});
}

} // namespace parlour::dominoes
