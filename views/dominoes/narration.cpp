// SPDX-License-Identifier: MIT
#include "views/dominoes/narration.h"

namespace parlour::dominoes {

QString Narration::name(Seat seat) const
{
    constexpr int Room = 84;
    return m_font.elided(m_game.seating().nameOf(seat), Room);
}

QString Narration::sentence(const Event& event) const
{
    const QString tile = event.move.tile.toText();
    switch (event.move.kind) {
    case Move::Kind::Lead:
        return tr("%1 opens with %2").arg(name(event.seat), tile);
    case Move::Kind::Play:
        return tr("%1 played %2\u00a0" // lupdate would take the next letter for a digit
                  "at\u00a0%3")
            .arg(name(event.seat), tile, letterOf(event.move.end));
    case Move::Kind::Pass:
        break;
    }
    return tr("%1 passed").arg(name(event.seat));
}

QString Narration::lastDeed(Seat seat) const
{
    QString deed;
    for (const Event& event : m_game.events()) {
        if (event.seat != seat)
            continue;
        if (event.move.kind == Move::Kind::Pass)
            deed = tr("passed");
        else if (event.move.kind == Move::Kind::Lead)
            deed = tr("opened %1").arg(event.move.tile.toText());
        else
            deed = tr("%1 at %2").arg(event.move.tile.toText(), letterOf(event.move.end));
    }
    return deed;
}

QString Narration::headline() const
{
    const std::vector<Seat> winners = m_game.state().result().winners;
    if (winners.empty())
        return tr("A draw");
    if (winners.size() == 1)
        return tr("%1 wins!").arg(name(winners[0]));
    return tr("%1 and %2 win!").arg(name(winners[0]), name(winners[1]));
}

QString Narration::reason() const
{
    const Result result = m_game.state().result();
    if (result.winners.empty())
        return tr("Blocked, with a tie for the fewest pips");
    const int points = result.points[result.winners[0]];
    if (result.isBlocked)
        return tr("Blocked: the fewest pips win %n point(s)", nullptr, points);
    return tr("%1 went out, for %n point(s)", nullptr, points)
        .arg(name(m_game.events().back().seat));
}

QString Narration::ends() const
{
    const Line& line = m_game.state().line;
    return line.isEmpty() ? tr("No tile is laid yet")
                          : tr("End A shows %1, and end B shows %2")
                                .arg(line.numberAt(End::A))
                                .arg(line.numberAt(End::B));
}

QString Narration::turn() const
{
    // Before the lead, whose turn it is would tell who holds the opening tile.
    return m_game.state().line.isEmpty()
               ? QString()
               : tr("%1 to play").arg(m_game.seating().nameOf(m_game.state().turn));
}

QString Narration::openHand(Seat seat) const
{
    QStringList tiles;
    for (const Tile tile : m_game.state().hands[seat].tiles())
        tiles << tile.toText();
    return tr("%1 holds %2").arg(m_game.seating().nameOf(seat), tiles.join(", "));
}

QString Narration::hiddenHand(Seat seat) const
{
    return tr("%1 holds %n tile(s)", nullptr, m_game.state().hands[seat].size())
        .arg(m_game.seating().nameOf(seat));
}

QString Narration::placing(const Move& move)
{
    const QString form =
        move.direction
            ? QStringList{tr("Lay %1 at %2, to the left"), tr("Lay %1 at %2, to the right"),
                          tr("Lay %1 at %2, upwards"), tr("Lay %1 at %2, downwards")}
                  .value(int(*move.direction))
            : tr("Lay %1 at %2");
    return form.arg(move.tile.toText(), letterOf(move.end));
}

} // namespace parlour::dominoes
