// SPDX-License-Identifier: MIT
#include "views/dominoes/turn/turn_commands.h"

#include "views/dominoes/seats/rack_layout.h"
#include "views/dominoes/words.h"

namespace parlour::dominoes {

QString TurnCommands::lookAway() const
{
    const Setup& setup = m_view.setup();
    if (setup.humanCount() > 2)
        return tr("Everyone else, look away!");
    Seat other = m_view.state().turn;
    do {
        other = m_view.state().variant.seatAfter(other);
    } while (!setup.isHuman(other));
    const DominoesWords words(m_view, m_table.screen().theme().font(Face::Text));
    return tr("%1, look away!").arg(words.name(other));
}

QString TurnCommands::whatFits() const
{
    const Line& line = m_view.state().line;
    if (!line.isOpen(End::C) && line.numberAt(End::A) != line.numberAt(End::B))
        return tr("Lay a %1 at A or a %2 at B")
            .arg(line.numberAt(End::A))
            .arg(line.numberAt(End::B));
    QStringList numbers = line.numbers().toText(" ").split(u' ');
    const QString last = numbers.takeLast();
    return numbers.isEmpty() ? tr("Lay a tile with a %1").arg(last)
                             : tr("Lay a tile with a %1 or %2").arg(numbers.join(", "), last);
}

QString TurnCommands::instruction() const
{
    const PublicState& state = m_view.state();
    const TileChooser& chooser = m_input.chooser();
    if (!m_view.isHumansTurn())
        return {};
    if (m_view.isCovered())
        return lookAway();
    if (m_view.isStuck())
        return state.canDraw() ? tr("Nothing fits, so you must draw")
                               : tr("Nothing fits, so you must pass");
    if (const std::optional<Move> hint = m_input.hint())
        return tr("Try %1").arg(DominoesWords::deed(*hint));
    if (state.line.isEmpty())
        return tr("Lay any tile to begin");
    if (const std::optional<Tile> tile = chooser.tile()) {
        if (chooser.choicesFor(*tile).size() > 1)
            return tr("Choose an end for %1").arg(tile->toText());
        return chooser.offeredFor(*tile).size() > 1 ? tr("Lay it there, or on an outline")
                                                    : tr("Lay it there");
    }
    return chooser.end() ? tr("Choose a tile for end %1").arg(letterOf(*chooser.end()))
                         : whatFits();
}

bool TurnCommands::isHandInPlay() const
{
    return !m_table.session().isWatching() && !m_view.state().isHandOver();
}

Command TurnCommands::steady(const Command& command) const
{
    return m_input.isHalfWay() ? command.withLabel({}) : command;
}

Commands TurnCommands::moves()
{
    const PublicState& state = m_view.state();
    const TileChooser& chooser = m_input.chooser();
    const bool isHolding = chooser.tile().has_value();
    const bool isSteering = isHolding && chooser.choicesFor(*chooser.tile()).size() == 1;
    const bool mayHoldMore =
        state.variant.hasDrawing() || state.variant.handSize() > RackLayout::UsualCount;
    return {{.id = "tile",
             .label = tr("Tile"),
             .isEnabled = isHandInPlay() && !isHolding,
             .help = {tr("Choose a tile"), tr("1–21, Left, Right")},
             .cap = mayHoldMore ? "1-9" : "1-7"},
            {.id = "end",
             .label = tr("End"),
             .isEnabled = isHolding && !isSteering,
             .help = {tr("Choose the end; again, to lay the tile"), "A, B, C, D"},
             .cap = state.line.isOpen(End::C) ? "A-D" : "A/B"},
            {.id = "lay",
             .label = tr("Lay"),
             .keys = {Qt::Key_Return},
             .action = [this] { m_table.screen().targets().triggerFocus(); },
             .isEnabled = isHolding,
             .help = {tr("Lay the tile")}},
            {.id = "direction",
             .label = tr("Steer"),
             .isEnabled = isSteering && chooser.offeredFor(*chooser.tile()).size() > 1,
             .help = {tr("Steer the tile that you have chosen")},
             .cap = arrowsName()},
            m_input.uncoverCommand(),
            draw(),
            steady(pass()),
            steady(hint()),
            // A menu item that says "Hint" must not make a move.
            {.id = "show-hint",
             .action = [this] { m_view.requestHint(); },
             .isEnabled = m_view.isChoosing() && !m_view.coachedSeat(),
             .menuItem = {m_table.session().isWatching() ? QString() : tr("&Hint")}},
            {.id = "back",
             .label = tr("Back"),
             .keys = {Qt::Key_Escape},
             .action = [this] { m_input.goBack(); },
             .isEnabled = m_input.isHalfWay()}};
}

Command TurnCommands::hint()
{
    const auto showOrFollow = [this] {
        if (const std::optional<Refusal> refusal = m_view.whyNotChoosing())
            m_table.showRefusal(*refusal);
        else if (const std::optional<Move> move = m_input.hint())
            m_input.play(*move);
        else
            m_view.requestHint();
    };
    return {.id = "hint",
            .label = tr("Hint"),
            .keys = {Qt::Key_H},
            .action = showOrFollow,
            .isEnabled = isHandInPlay() && !m_view.coachedSeat(),
            .help = {tr("Get a hint; again, to follow it")}};
}

Command TurnCommands::draw()
{
    return {.id = "draw",
            .keys = {Qt::Key_D},
            .action = [this] { m_input.play(Move::draw()); },
            .isEnabled = isHandInPlay() && m_input.isDrawKey(),
            .help = {tr("Draw a tile, when nothing fits")}};
}

Command TurnCommands::pass()
{
    const auto passOrAsk = [this] {
        const auto pass = [this] { m_input.play(Move::pass()); };
        if (m_view.accepts(Move::pass()) && !m_view.isStuck())
            m_table.screen().ask(tr("Pass anyway?"), tr("You have a tile that fits."), pass);
        else
            pass();
    };
    return {.id = "pass",
            .label = m_view.state().variant.hasFreePass() ? tr("Pass") : QString(),
            .keys = {Qt::Key_P},
            .action = passOrAsk,
            .isEnabled = isHandInPlay(),
            .help = {tr("Pass your turn")}};
}

Command TurnCommands::whenStuck()
{
    return m_view.state().canDraw() ? draw().withLabel(tr("Draw")) : pass().withLabel(tr("Pass"));
}

Commands TurnCommands::arranging()
{
    return {{.id = "sort",
             .keys = {Qt::Key_G},
             .action = [this] { sort(); },
             .isEnabled = m_view.isChoosing() && !m_input.chooser().tile(),
             .help = {tr("Sort your tiles; again, to sort them another way")},
             .menuItem = {m_table.session().isWatching() ? QString() : tr("So&rt My Tiles")}},
            shift(-1),
            shift(1)};
}

Command TurnCommands::shift(int places)
{
    const std::optional<Tile> held = m_input.chooser().tile();
    const std::optional<Tile> tile = held ? held : m_input.focusedTile();
    const auto action = [this, tile, places] {
        const Seat seat = m_view.state().turn;
        m_order.move(seat, *tile, int(m_order.tilesOf(seat).indexOf(*tile)) + places);
        m_table.screen().speak(tr("%1 is now tile %2")
                                   .arg(tile->toText())
                                   .arg(m_order.tilesOf(seat).indexOf(*tile) + 1));
    };
    const bool isLeft = places < 0;
    return {.id = isLeft ? "shift-left" : "shift-right",
            .label = isLeft ? tr("Move left") : tr("Move right"),
            .keys = {isLeft ? Qt::Key_Comma : Qt::Key_Period},
            .action = action,
            .isEnabled = tile.has_value(),
            .help = {isLeft ? tr("Move the chosen tile left in your rack")
                            : tr("Move the chosen tile right in your rack")},
            .place = Command::Place::BarEnd,
            .repeats = true};
}

void TurnCommands::sort()
{
    const QStringList sentences = {tr("Your tiles are in order of number"),
                                   tr("Your tiles with the most pips come first"),
                                   tr("Your doubles come first")};
    m_table.showMessage(sentences[int(m_order.sort(m_view.state().turn))]);
}

} // namespace parlour::dominoes
