// SPDX-License-Identifier: MIT
#include "views/dominoes/turn/turn_input.h"

#include "views/dominoes/aids.h"
#include "views/dominoes/seats/place.h"
#include "views/dominoes/words.h"

namespace parlour::dominoes {

TurnInput::TurnInput(TableLayer& table, Viewpoint& view, const LineView& line, RackOrder& order)
    : m_table(table), m_view(view), m_order(order), m_chooser(view, line)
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

bool TurnInput::canTakeUp(Tile tile) const
{
    return m_view.isChoosing() && m_view.hand(m_view.state().turn)->contains(tile);
}

std::optional<Tile> TurnInput::focusedTile() const
{
    const std::optional<Tile> tile = Tile::fromText(targets().shownFocus());
    return tile && canTakeUp(*tile) ? tile : std::nullopt;
}

std::optional<Tile> TurnInput::triedTile() const
{
    if (!m_view.isChoosing() || focusedTile())
        return focusedTile();
    const TileSet hand = *m_view.hand(m_view.state().turn);
    for (const Tile tile : hand) {
        if (targets().isHovered(tile.toText()))
            return tile;
    }
    return std::nullopt;
}

bool TurnInput::showsFitting() const
{
    return m_view.isChoosing() && m_table.screen().preferences().get(aids::Fitting);
}

Command TurnInput::uncoverCommand()
{
    const auto uncover = [this] {
        m_view.uncover();
        emit stepped();
    };
    return {.id = "ready",
            .label = tr("Show my tiles"),
            .keys = {Qt::Key_Return},
            .action = uncover,
            .isEnabled = m_view.canUncover(),
            .place = Command::Place::Button};
}

bool TurnInput::isDrawKey() const
{
    const PublicState& state = m_view.state();
    return state.variant.hasDrawing() && (m_view.isStuck() || !state.line.isOpen(End::D));
}

bool TurnInput::press(const KeyStroke& stroke)
{
    if (m_table.session().isWatching() || m_view.state().isHandOver())
        return false;
    const std::optional<QPoint> arrow = m_view.isChoosing() ? stroke.arrow() : std::nullopt;
    if (stroke.isRepeat && (!arrow || m_chooser.tile()))
        return arrow.has_value();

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
    else if (arrow)
        pressArrow(*arrow);
    else if (isConfirming && m_view.isChoosing() && focus.isEmpty() && !m_view.isStuck())
        targets().cycleFocus(1); // only shows it: never lay a tile that was not seen to be chosen
    else
        return false;
    return true;
}

/// A tile beyond the ninth is chosen by its two digits.
void TurnInput::typeDigit(int digit, int digitBefore)
{
    if (const std::optional<Refusal> refusal = m_view.whyNotChoosing()) {
        m_table.showRefusal(*refusal);
        return;
    }
    const QList<Tile> tiles = m_order.tilesOf(m_view.state().turn);
    const int count = int(tiles.size());
    const bool isSecond = digitBefore > 0 && 10 * digitBefore + digit <= count;
    const int number = isSecond ? 10 * digitBefore + digit : digit;
    if (number < 1 || number > count) {
        dropChoice();
        return;
    }
    choose([&] {
        const Tile tile = tiles[number - 1];
        m_typedNumber = 10 * number <= count ? number : 0;
        // No refusal yet if another digit may follow.
        TileChooser::Reply reply = m_chooser.pickTile(tile);
        if (m_typedNumber > 0)
            reply.refusal.reset();
        return reply;
    });
}

/// Along the rack an arrow moves the focus, and across it takes the tile up to be steered.
void TurnInput::pressArrow(QPoint arrow)
{
    const std::optional<Tile> tile = focusedTile();
    const bool isUpright = isAtSide(placeOf(m_view, m_view.state().turn));
    const bool isAlongRack = (isUpright ? arrow.y() : arrow.x()) != 0;
    if (m_chooser.tile()) {
        choose([&] { return m_chooser.steer(arrow, targets().shownFocus()); });
    } else if (isAlongRack || !tile) {
        targets().cycleFocus(arrow.x() + arrow.y());
    } else {
        choose([&] {
            TileChooser::Reply picked = m_chooser.pickTile(*tile);
            if (!m_chooser.tile())
                return picked;
            const TileChooser::Reply steered = m_chooser.steer(arrow, {});
            return steered.refusal ? picked : steered;
        });
    }
}

bool TurnInput::admits(Tile tile)
{
    if (!canTakeUp(tile))
        m_table.showRefusal(
            m_view.whyNotChoosing().value_or(Refusal{Session::tr("Wait for your turn")}));
    return canTakeUp(tile);
}

void TurnInput::clickTile(Tile tile)
{
    if (!admits(tile))
        return;
    const bool isByKey = tile == focusedTile();
    choose([&] { return m_chooser.clickTile(tile); });
    if (!isByKey)
        targets().forgetFocus(); // so that the pointer chooses the place
}

void TurnInput::dropTile(Tile tile, QPoint point)
{
    if (admits(tile))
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

    const std::optional<Refusal> refusal = reply.move ? submit(*reply.move) : reply.refusal;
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

std::optional<Refusal> TurnInput::submit(const Move& move)
{
    // The tutor keeps moves waiting, and one that is not this player's must not reach the next.
    if (std::optional<Refusal> refusal = m_view.refusalOf(move))
        return refusal;
    // If the tutor stops the move, the player thinks again with no tile in hand.
    putBack();
    return m_table.session().play(move);
}

void TurnInput::goBack()
{
    choose([this] { return m_chooser.putBack(); });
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

void TurnInput::showHint(const Advice& advice)
{
    m_chooser.putBack();
    m_hint = advice.move;
    if (advice.move.laysTile()) {
        m_table.screen().speak(tr("Try %1").arg(DominoesWords::deed(advice.move)));
        targets().setFocus(advice.move.tile.toText());
    }
    m_table.showMessage(advice.reason, Ink::Accent);
    m_table.screen().refresh();
}

} // namespace parlour::dominoes
