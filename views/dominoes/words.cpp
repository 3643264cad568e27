// SPDX-License-Identifier: MIT
#include "views/dominoes/words.h"

#include "views/stage/outline.h"

namespace parlour::dominoes {

QString DominoesWords::titleOf(RuleSet rules)
{
    switch (rules) {
    case RuleSet::Classic:
        return tr("Classic");
    case RuleSet::Block:
        return tr("Block");
    case RuleSet::Draw:
        return tr("Draw");
    case RuleSet::Fives:
        break;
    }
    return tr("All Fives");
}

QString DominoesWords::pips(int count)
{
    return tr("%n pip(s)", nullptr, count);
}

QString DominoesWords::deed(const Move& move)
{
    if (move.kind == Move::Kind::Play)
        return tr("%1 at %2").arg(move.tile.toText(), letterOf(move.end));
    if (move.kind == Move::Kind::Lead)
        return move.tile.toText();
    return move.kind == Move::Kind::Draw ? tr("drew") : tr("passed");
}

QString DominoesWords::name(Seat seat) const
{
    constexpr int Room = 84;
    const QString whole = m_view.setup().nameOf(seat);
    return m_font ? m_font->elided(whole, Room) : whole;
}

QString DominoesWords::sentence(const Event& event) const
{
    const QString tile = event.move.tile.toText();
    const QString points = QString::number(event.points);
    switch (event.move.kind) {
    case Move::Kind::Lead:
        return event.points > 0
                   ? tr("%1 opens with %2 and scores %3").arg(name(event.seat), tile, points)
                   : tr("%1 opens with %2").arg(name(event.seat), tile);
    case Move::Kind::Play:
        if (event.points > 0)
            return tr("%1 scored %2 with %3 at %4")
                .arg(name(event.seat), points, tile, letterOf(event.move.end));
        return tr("%1 played %2\u00a0" // lupdate would take the next letter for a digit
                  "at\u00a0%3")
            .arg(name(event.seat), tile, letterOf(event.move.end));
    case Move::Kind::Draw:
        return tr("%1 drew a tile").arg(name(event.seat));
    case Move::Kind::NextHand:
        return tr("Hand %1").arg(m_view.state().handNumber);
    case Move::Kind::Pass:
        break;
    }
    return tr("%1 passed").arg(name(event.seat));
}

QString DominoesWords::lastDeed(Seat seat) const
{
    QString words;
    for (const Event& event : m_view.events()) {
        if (event.seat != seat)
            continue;
        if (event.points > 0)
            words = tr("scored %1").arg(event.points);
        else if (event.move.kind == Move::Kind::Lead)
            words = tr("opened %1").arg(event.move.tile.toText());
        else
            words = deed(event.move);
    }
    return words;
}

QString DominoesWords::passes(Seat seat) const
{
    const PublicState& state = m_view.state();
    if (state.lacks[seat].isEmpty())
        return {};
    return (state.variant.hasDrawing() ? tr("stuck on %1") : tr("passed on %1"))
        .arg(state.lacks[seat].toText(", "));
}

QString DominoesWords::remark(const Remark& remark) const
{
    if (!remark.played.laysTile())
        return tr("Next, %1 passes. Expert prefers %2")
            .arg(name(remark.seat), deed(remark.preferred));
    return tr("Next, %1 plays %2. Expert prefers %3")
        .arg(name(remark.seat), deed(remark.played), deed(remark.preferred));
}

QString DominoesWords::headline() const
{
    const PublicState& state = m_view.state();
    const bool isMatchWon = state.matchWinner().has_value();
    const std::vector<Seat> winners = state.sideWith(state.latestWinner());
    if (winners.empty())
        return tr("A draw");
    if (winners.size() == 1) {
        return (isMatchWon       ? tr("%1 wins the match!")
                : state.isOver() ? tr("%1 wins!")
                                 : tr("%1 wins the hand"))
            .arg(name(winners[0]));
    }
    return (isMatchWon       ? tr("%1 and %2 win the match!")
            : state.isOver() ? tr("%1 and %2 win!")
                             : tr("%1 and %2 win the hand"))
        .arg(name(winners[0]), name(winners[1]));
}

QString DominoesWords::reason() const
{
    const PublicState& state = m_view.state();
    if (state.ending == Ending::TargetReached)
        return sentence(m_view.events().back());
    if (!state.winner)
        return tr("Blocked, with a tie for the fewest pips");
    if (state.ending == Ending::Blocked)
        return tr("Blocked: %n point(s) for having the fewest pips", nullptr, state.award);
    return tr("%1 went out, for %n point(s)", nullptr, state.award).arg(name(*state.winner));
}

QString DominoesWords::reckoning() const
{
    const PublicState& state = m_view.state();
    if (state.ending == Ending::TargetReached)
        return tr("That reaches the target of %1").arg(state.variant.target);
    if (!state.winner)
        return {};
    QStringList terms;
    int against = 0;
    for (Seat seat = 0; seat < state.variant.seats; ++seat) {
        if (state.variant.isSameSide(seat, *state.winner))
            continue;
        const int pips = m_view.hand(seat)->pips();
        terms << QString::number(pips);
        against += pips;
    }
    const QString sum =
        terms.size() > 1 ? terms.join(" + ") + " = " + QString::number(against) : terms[0];
    if (state.award == against)
        return tr("Opponents' pips: %1").arg(sum);
    if (state.variant.rules == RuleSet::Fives)
        return tr("Pips: %1, rounded to %2").arg(sum).arg(state.award);
    return tr("Pips: %1, less the winner's %2").arg(sum).arg(against - state.award);
}

QString DominoesWords::ends() const
{
    const Line& line = m_view.state().line;
    if (line.isEmpty())
        return tr("No tile is laid yet");
    QStringList phrases = {tr("End A shows %1, and end B shows %2")
                               .arg(line.numberAt(End::A))
                               .arg(line.numberAt(End::B))};
    if (line.isOpen(End::C))
        phrases << tr("End C shows %1, and end D shows %2")
                       .arg(line.numberAt(End::C))
                       .arg(line.numberAt(End::D));
    if (m_view.state().variant.scoresInPlay())
        phrases << tr("The ends total %1").arg(line.total());
    return asSentences(phrases);
}

QString DominoesWords::turn() const
{
    // Before the opening, whose turn it is would tell who holds that tile.
    const PublicState& state = m_view.state();
    return state.isOpeningDue() ? QString()
                                : tr("%1 to play").arg(m_view.setup().nameOf(state.turn));
}

QString DominoesWords::boneyard() const
{
    return tr("The boneyard has %n tile(s)", nullptr, m_view.state().tilesToDraw);
}

QStringList DominoesWords::scores() const
{
    QStringList phrases;
    for (Seat seat = 0; seat < m_view.state().variant.seats; ++seat)
        phrases << tr("%1 has %n point(s)", nullptr, m_view.state().scores[seat])
                       .arg(m_view.setup().nameOf(seat));
    return phrases;
}

QString DominoesWords::hand(Seat seat) const
{
    const std::optional<TileSet> open = m_view.hand(seat);
    if (!open)
        return tr("%1 holds %n tile(s)", nullptr, m_view.tileCount(seat))
            .arg(m_view.setup().nameOf(seat));
    QStringList tiles;
    for (const Tile tile : *open)
        tiles << tile.toText();
    return tr("%1 holds %2").arg(m_view.setup().nameOf(seat), tiles.join(", "));
}

QStringList DominoesWords::position() const
{
    const PublicState& state = m_view.state();
    const QStringList points = state.variant.keepsScore() ? scores() : QStringList();
    if (state.isHandOver())
        return QStringList{headline(), reason(), reckoning()} + points;

    QStringList phrases = {ends()};
    for (Seat seat = 0; seat < state.variant.seats; ++seat)
        phrases << hand(seat);
    if (state.variant.hasDrawing())
        phrases << boneyard();
    return phrases << points << turn();
}

QString DominoesWords::placing(const Move& move)
{
    const QStringList forms = {tr("Lay %1 at %2, to the left"), tr("Lay %1 at %2, to the right"),
                               tr("Lay %1 at %2, upwards"), tr("Lay %1 at %2, downwards"),
                               tr("Lay %1 at %2")};
    return forms[int(move.direction)].arg(move.tile.toText(), letterOf(move.end));
}

} // namespace parlour::dominoes
