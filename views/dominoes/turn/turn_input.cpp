// SPDX-License-Identifier: MIT
#include "views/dominoes/turn/turn_input.h"

#include "views/dominoes/aids.h"
#include "views/dominoes/words.h"

namespace parlour::dominoes {

TurnInput::TurnInput(TableLayer& table, Viewpoint& view, const LineView& line)
    : m_table(table), m_view(view), m_chooser(view, line)
{
    connect(&view, &Viewpoint::turnBegan, this, &TurnInput::beginTurn);
    connect(&view, &Viewpoint::hintReady, this, &TurnInput::showHint);
}

void TurnInput::beginTurn()
{
    putBack();
    m_hint.reset();
    m_typedNumber = 0;
}

std::optional<Tile> TurnInput::focusedTile() const
{
    return m_view.isChoosing() ? Tile::fromText(targets().shownFocus()) : std::nullopt;
}

bool TurnInput::showsFitting() const
{
    return m_view.isChoosing() && m_table.screen().preferences().get(aids::Fitting);
}

std::optional<Move> TurnInput::suggestion() const
{
    const std::optional<Remark> remark = m_view.remark();
    return remark ? remark->preferred : m_hint;
}

QString TurnInput::instruction() const
{
    const PublicState& state = m_view.state();
    if (!m_view.isHumansTurn())
        return {};
    if (m_view.isCovered())
        return tr("Your turn. Others, look away!");
    if (m_view.isStuck())
        return state.tilesToDraw > 0 ? tr("Nothing fits, so you must draw")
                                     : tr("Nothing fits, so you must pass");
    if (state.line.isEmpty())
        return tr("Lead any tile");
    const QString whichEnd =
        state.line.isOpen(End::C) ? tr("Choose the end") : tr("Choose end A or B");
    if (m_chooser.tile())
        return m_chooser.end() ? tr("Steer it with arrows or pointer") : whichEnd;
    if (m_chooser.end())
        return tr("Choose a tile for end %1").arg(letterOf(*m_chooser.end()));
    const std::optional<Tile> tile = showsFitting() ? focusedTile() : std::nullopt;
    const std::vector<End> ends = tile ? m_chooser.endsFor(*tile) : std::vector<End>();
    if (ends.size() == 1)
        return tr("Enter or click lays it at %1").arg(letterOf(ends[0]));
    if (ends.empty())
        return tr("Choose a tile");
    return state.line.isOpen(End::C) ? whichEnd : tr("Fits both ends: choose A or B");
}

Commands TurnInput::commands()
{
    const PublicState& state = m_view.state();
    const bool hasChoice = m_view.isChoosing() && !m_view.isStuck();
    const bool isHolding = m_chooser.tile().has_value();
    const bool isSteering = isHolding && m_chooser.end();
    // "1-5" would look like a tile.
    const int last = std::max(HighestNumber + 1, m_view.tileCount(state.turn));
    return {{.id = "tile",
             .label = tr("Tile"),
             .isEnabled = hasChoice && !isHolding,
             .help = {tr("Choose a tile"), tr("1–21, Left, Right")},
             .cap = QString("1-%1").arg(last)},
            {.id = "end",
             .label = tr("End"),
             .isEnabled = hasChoice && !isSteering && !state.line.isEmpty(),
             .help = {tr("Choose the end; again, to lay the tile"), "A, B, C, D"},
             .cap = state.line.isOpen(End::C) ? "A-D" : "A/B"},
            {.id = "direction",
             .label = tr("Direction"),
             .isEnabled = isSteering,
             .help = {tr("Steer, once tile and end are chosen")},
             .cap = arrowsName()},
            {.id = "lay",
             .label = tr("Lay"),
             .keys = {Qt::Key_Return},
             .action = [this] { targets().triggerFocus(); },
             .isEnabled = isHolding,
             .help = {tr("Lay the tile")}},
            drawCommand(),
            passCommand(),
            {.id = "follow-hint",
             .label = hasChoice ? tr("Follow") : QString(),
             .keys = {Qt::Key_H},
             .action = [this] { play(*m_hint); },
             .isEnabled = m_hint.has_value()},
            {.id = "hint",
             .label = hasChoice ? tr("Hint") : QString(),
             .keys = {Qt::Key_H},
             .action = [this] { m_view.requestHint(); },
             .isEnabled = m_view.isChoosing(),
             .help = {tr("Ask Expert for a hint")},
             .menuItem = {m_table.session().isWatching() ? QString() : tr("&Hint")}},
            {.id = "back",
             .label = tr("Back"),
             .keys = {Qt::Key_Escape},
             .action = [this] { choose([this] { return m_chooser.putBack(); }); },
             .isEnabled = isHalfWay()}};
}

/// D names an end too, once a spinner has opened it.
bool TurnInput::isDrawKey() const
{
    const PublicState& state = m_view.state();
    return state.variant.hasDrawing() && (m_view.isStuck() || !state.line.isOpen(End::D));
}

Command TurnInput::drawCommand()
{
    const bool isDue = m_view.isStuck() && m_view.state().tilesToDraw > 0;
    return {.id = "draw",
            .label = isDue ? tr("Draw") : QString(),
            .keys = {Qt::Key_D},
            .action = [this] { play(Move::draw()); },
            .isEnabled =
                isDrawKey() && !m_table.session().isWatching() && !m_view.state().isHandOver(),
            .help = {tr("Draw a tile, when nothing fits")}};
}

Command TurnInput::passCommand()
{
    const PublicState& state = m_view.state();
    const bool isOffered = m_view.isStuck() ? state.tilesToDraw == 0 : state.variant.hasFreePass();
    return {.id = "pass",
            .label = isOffered ? tr("Pass") : QString(),
            .keys = {Qt::Key_P},
            .action = [this] { pass(); },
            .isEnabled = m_view.isChoosing(),
            .help = {tr("Pass your turn")}};
}

Command TurnInput::stuckCommand()
{
    return m_view.state().tilesToDraw > 0 ? drawCommand() : passCommand();
}

bool TurnInput::press(const KeyStroke& stroke)
{
    if (m_table.session().isWatching() || m_view.state().isHandOver())
        return false;
    const bool isSteering = stroke.arrow() && m_chooser.tile();
    if (stroke.isRepeat)
        return isSteering;

    const int digit = stroke.key - Qt::Key_0;
    const int letter = stroke.key - Qt::Key_A;
    const bool isEnd = letter >= 0 && letter < (m_view.state().variant.hasSpinner() ? 4 : 2) &&
                       (stroke.key != Qt::Key_D || !isDrawKey());
    const bool isConfirming = stroke.key == Qt::Key_Return || stroke.key == Qt::Key_Space;
    const QString focus = targets().shownFocus();
    const int typedBefore = std::exchange(m_typedNumber, 0);

    if (digit >= 0 && digit <= 9)
        typeDigit(digit, typedBefore);
    else if (isEnd)
        choose([&] { return m_chooser.pickEnd(End(letter), focus); });
    else if (stroke.key == Qt::Key_H && !m_view.isChoosing())
        m_table.showRefusal(*m_view.whyNotChoosing());
    else if (isSteering)
        choose([&] { return m_chooser.steer(*stroke.arrow(), focus); });
    else if (isConfirming && m_view.isChoosing() && focus.isEmpty() && !m_view.isStuck())
        targets().cycleFocus(1); // only shows it: never lay a tile that was not seen to be chosen
    else
        return false;
    return true;
}

/// A tile beyond the ninth is chosen by its two digits.
void TurnInput::typeDigit(int digit, int digitBefore)
{
    const int count = m_view.tileCount(m_view.nearSeat());
    const bool isSecond = digitBefore > 0 && 10 * digitBefore + digit <= count;
    const int number = isSecond ? 10 * digitBefore + digit : digit;
    if (number < 1 || number > count) {
        dropChoice();
        return;
    }
    choose([&] {
        const Tile tile = (*m_view.hand(m_view.nearSeat()))[number - 1];
        m_typedNumber = 10 * number <= count ? number : 0;
        // No refusal yet if another digit may follow.
        const bool mustWait = m_typedNumber > 0 && !m_chooser.fits(tile);
        return mustWait ? TileChooser::Reply{.subject = tile.toText()} : m_chooser.pickTile(tile);
    });
}

void TurnInput::clickTile(Tile tile)
{
    choose([&] { return m_chooser.clickTile(tile); });
}

void TurnInput::dropTile(Tile tile, QPoint point)
{
    choose([&] { return m_chooser.dropTile(tile, point); });
}

void TurnInput::clickEnd(End end)
{
    choose([&] { return m_chooser.clickEnd(end); });
}

void TurnInput::play(const Move& move)
{
    choose([move] { return TileChooser::Reply{move}; });
}

void TurnInput::choose(const std::function<TileChooser::Reply()>& step)
{
    if (const std::optional<Refusal> refusal = m_view.whyNotChoosing()) {
        m_table.showRefusal(*refusal);
        return;
    }
    const bool wasHolding = m_chooser.tile().has_value();
    TileChooser::Reply reply = step();
    if (m_hint && !wasHolding && m_chooser.tile() == m_hint->tile && !m_chooser.end())
        reply.subject = LineView::Spot::idOf(*m_hint); // so that Enter goes on to follow the hint
    if (!m_hint)
        emit stepped();

    const std::optional<Refusal> refusal =
        reply.move ? m_table.session().play(*reply.move) : reply.refusal;
    if (refusal) {
        // Enter on a tile that does not fit would only be refused again.
        const std::optional<Tile> tile = Tile::fromText(reply.subject);
        if (tile && (tile != focusedTile() || m_chooser.fits(*tile)))
            dropChoice();
        m_table.showRefusal(*refusal, reply.subject);
    } else if (!reply.subject.isEmpty()) {
        targets().setFocus(reply.subject);
    }
}

void TurnInput::putBack()
{
    m_chooser.putBack();
    targets().forgetFocus();
}

/// After a slip of the hand, so that the Enter which follows lays nothing that was not asked for.
void TurnInput::dropChoice()
{
    if (m_chooser.tile())
        m_chooser.putBack();
    targets().forgetFocus();
}

void TurnInput::pass()
{
    const auto pass = [this] { play(Move::pass()); };
    if (m_view.accepts(Move::pass()) && !m_view.isStuck())
        m_table.screen().ask(tr("Pass anyway?"), tr("You have a tile that fits."), pass);
    else
        pass();
}

void TurnInput::showHint(const Advice& advice)
{
    m_chooser.putBack();
    m_hint = advice.move;
    if (advice.move.laysTile()) {
        m_table.showMessage(tr("Try %1. %2").arg(DominoesWords::deed(advice.move), advice.reason),
                            Ink::Accent);
        targets().setFocus(advice.move.tile.toText());
    } else {
        m_table.showMessage(advice.reason, Ink::Accent);
    }
    m_table.screen().refresh();
}

} // namespace parlour::dominoes
