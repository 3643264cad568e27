// SPDX-License-Identifier: MIT
#include "views/dominoes/words.h"

#include "views/dominoes/seats/characters.h"
#include "views/stage/outline.h"

#include <QLocale>

namespace parlour::dominoes {
namespace {

QString listOf(NumberSet numbers)
{
    return QLocale().createSeparatedList(numbers.toText(" ").split(u' '));
}

} // namespace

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
        return tr("All Fives");
    case RuleSet::FivesAndThrees:
        return tr("Fives and Threes");
    case RuleSet::Latin:
        return tr("Latin partners");
    case RuleSet::Jamaican:
        break;
    }
    return tr("Jamaican");
}

QString DominoesWords::shortTitleOf(RuleSet rules)
{
    // In the order of RuleSet.
    const std::array titles = {QString("1984"),
                               tr("Blocking", "Block, in short"),
                               tr("Drawing", "Draw, in short"),
                               tr("Fives", "All Fives, in short"),
                               QString("5 & 3"),
                               tr("Latin"),
                               tr("Jamaica")};
    return titles[int(rules)];
}

QString DominoesWords::pips(int count)
{
    return tr("%n pip(s)", nullptr, count);
}

QString DominoesWords::points(int count)
{
    return tr("%n point(s)", nullptr, count);
}

QString DominoesWords::sumOfEnds(const Line& line)
{
    QStringList terms;
    for (const End end : line.openEnds()) {
        if (const int count = line.countAt(end); count > 0 || line.numberAt(end) == 0)
            terms << QString::number(count);
    }
    const QString total = QString::number(line.total());
    return terms.size() > 1 ? terms.join(" + ") + " = " + total : total;
}

QString DominoesWords::initialsOf(const QString& names)
{
    QString initials;
    for (const QString& word : names.split(u' ', Qt::SkipEmptyParts))
        initials += word == "&" ? QString(" & ") : word.left(word[0].isSurrogate() ? 2 : 1);
    return initials;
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
    constexpr int Room = 76;
    const QString whole = m_view.setup().nameOf(seat);
    return m_font ? m_font->elided(whole, Room) : whole;
}

QString DominoesWords::side(Seat seat) const
{
    QStringList names;
    for (const Seat each : m_view.state().sideWith(seat))
        names << name(each);
    return names.join(" & ");
}

QStringList DominoesWords::namesOfSide(Seat seat) const
{
    const QString names = side(seat);
    const QString initials = initialsOf(names);
    return {names, initials, QString(initials).remove(u' ')};
}

QString DominoesWords::sentence(const Event& event) const
{
    const QString tile = event.move.tile.toText();
    const QString points = QString::number(event.points);
    if (event.twist.kind == Twist::Kind::Bust) {
        return tr("%1 laid %2, but %n point(s) would go past %3, so none count", nullptr,
                  event.twist.points)
            .arg(name(event.seat), tile, QString::number(m_view.state().variant.target));
    }
    switch (event.move.kind) {
    case Move::Kind::Lead:
        if (event.points > 0)
            return tr("%1 opened with %2 and scored %3").arg(name(event.seat), tile, points);
        return (m_view.state().opening ? tr("%1 had to open with %2") : tr("%1 opened with %2"))
            .arg(name(event.seat), tile);
    case Move::Kind::Play:
        if (event.points > 0)
            return tr("%1 scored %2 with %3 at %4")
                .arg(name(event.seat), points, tile, letterOf(event.move.end));
        return tr("%1 laid %2\u00a0" // lupdate would take the next letter for a digit
                  "at\u00a0%3")
            .arg(name(event.seat), tile, letterOf(event.move.end));
    case Move::Kind::Draw:
        return tr("%1 drew a tile").arg(name(event.seat));
    case Move::Kind::NextHand:
        return tr("Hand %1 is dealt").arg(m_view.state().handNumber);
    case Move::Kind::Pass:
        break;
    }
    return tr("%1 passed on %2").arg(name(event.seat), listOf(event.line.numbers()));
}

QString DominoesWords::passes(Seat seat) const
{
    const PublicState& state = m_view.state();
    return (state.variant.hasDrawing() ? tr("%1 could not play on %2") : tr("%1 has passed on %2"))
        .arg(name(seat), listOf(state.lacks[seat]));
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
        phrases << tr("The ends add up to %1").arg(line.total());
    return asSentences(phrases);
}

QString DominoesWords::turn() const
{
    const Seat seat = m_view.state().turn;
    return m_view.isTurnOf(seat) ? tr("%1 to play").arg(m_view.setup().nameOf(seat)) : QString();
}

QString DominoesWords::boneyard() const
{
    return tr("The boneyard has %n tile(s)", nullptr, m_view.state().tilesInBoneyard());
}

QStringList DominoesWords::scores() const
{
    const PublicState& state = m_view.state();
    QStringList phrases;
    for (Seat each = 0; each < state.variant.sides(); ++each)
        phrases << tr("%n point(s) for %1", nullptr, state.scores[each]).arg(side(each));
    return phrases;
}

QStringList DominoesWords::pointsToGo() const
{
    const PublicState& state = m_view.state();
    QStringList phrases;
    for (Seat each = 0; each < state.variant.sides(); ++each) {
        phrases << tr("Exactly %n point(s) to go for %1", nullptr,
                      state.variant.target - state.scores[each])
                       .arg(side(each));
    }
    return phrases;
}

QStringList DominoesWords::tally(const PerSeat<int>& handsWon) const
{
    QStringList phrases;
    for (Seat each = 0; each < m_view.state().variant.sides(); ++each)
        phrases << tr("%n hand(s) won so far by %1", nullptr, handsWon[each]).arg(side(each));
    return phrases;
}

QString DominoesWords::role(Seat seat) const
{
    const Setup& setup = m_view.setup();
    QStringList phrases;
    if (!setup.isHuman(seat))
        phrases << tr("Computer: %1").arg(dominoes::titleOf(strengthOf(setup.seats[seat].player)));
    if (setup.partners)
        phrases << tr("Partner of %1").arg(setup.nameOf(Variant::seatOpposite(seat)));
    return asSentences(phrases);
}

QString DominoesWords::tileCount(Seat seat) const
{
    return tr("%1 holds %n tile(s)", nullptr, m_view.tileCount(seat))
        .arg(m_view.setup().nameOf(seat));
}

QString DominoesWords::hand(Seat seat) const
{
    const std::optional<TileSet> open = m_view.hand(seat);
    if (!open)
        return tileCount(seat);
    return tr("%1 holds %2").arg(m_view.setup().nameOf(seat), open->texts().join(", "));
}

QStringList DominoesWords::position() const
{
    QStringList phrases = {ends()};
    for (Seat seat = 0; seat < m_view.state().variant.seats; ++seat)
        phrases << hand(seat);
    if (m_view.state().variant.hasDrawing())
        phrases << boneyard();
    return phrases;
}

QString DominoesWords::placing(const Move& move)
{
    const QStringList forms = {tr("Lay %1 at %2, to the left"), tr("Lay %1 at %2, to the right"),
                               tr("Lay %1 at %2, upwards"), tr("Lay %1 at %2, downwards"),
                               tr("Lay %1 at %2")};
    return forms[int(move.direction)].arg(move.tile.toText(), letterOf(move.end));
}

} // namespace parlour::dominoes
