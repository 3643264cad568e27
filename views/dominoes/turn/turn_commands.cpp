// SPDX-License-Identifier: MIT
#include "views/dominoes/turn/turn_commands.h"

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

Commands TurnCommands::moves()
{
    const PublicState& state = m_view.state();
    const TileChooser& chooser = m_input.chooser();
    const bool hasChoice = m_view.isChoosing() && !m_view.isStuck();
    const bool isHolding = chooser.tile().has_value();
    const bool isSteering = isHolding && chooser.choicesFor(*chooser.tile()).size() == 1;
    // "1-5" would look like a tile.
    const int last = std::max(HighestNumber + 1, m_view.tileCount(state.turn));
    return {{.id = "tile",
             .label = tr("Tile"),
             .isEnabled = hasChoice && !isHolding,
             .help = {tr("Choose a tile"), tr("1–21, Left, Right")},
             .cap = QString("1-%1").arg(last)},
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
            pass(),
            {.id = "follow-hint",
             .label = hasChoice ? tr("Play it") : QString(),
             .keys = {Qt::Key_H},
             .action = [this] { m_input.play(*m_input.hint()); },
             .isEnabled = m_input.hint().has_value()},
            {.id = "hint",
             .label = hasChoice ? tr("Hint") : QString(),
             .keys = {Qt::Key_H},
             .action = [this] { m_view.requestHint(); },
             .isEnabled = m_view.isChoosing() && !m_view.coachedSeat(),
             .help = {tr("Get a hint; again, to follow it")},
             .menuItem = {m_table.session().isWatching() ? QString() : tr("&Hint")}},
            {.id = "back",
             .label = tr("Back"),
             .keys = {Qt::Key_Escape},
             .action = [this] { m_input.goBack(); },
             .isEnabled = m_input.isHalfWay()}};
}

Command TurnCommands::draw()
{
    const bool isDue = m_view.isStuck() && m_view.state().canDraw();
    return {.id = "draw",
            .label = isDue ? tr("Draw") : QString(),
            .keys = {Qt::Key_D},
            .action = [this] { m_input.play(Move::draw()); },
            .isEnabled = m_input.isDrawKey() && !m_table.session().isWatching() &&
                         !m_view.state().isHandOver(),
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
    const PublicState& state = m_view.state();
    const bool isOffered = m_view.isStuck() ? !state.canDraw() : state.variant.hasFreePass();
    return {.id = "pass",
            .label = isOffered ? tr("Pass") : QString(),
            .keys = {Qt::Key_P},
            .action = passOrAsk,
            .isEnabled = m_view.isChoosing(),
            .help = {tr("Pass your turn")}};
}

Command TurnCommands::whenStuck()
{
    return m_view.state().canDraw() ? draw() : pass();
}

Commands TurnCommands::arranging()
{
    return {{.id = "sort",
             .label = tr("Sort"),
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
