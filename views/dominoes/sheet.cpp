// SPDX-License-Identifier: MIT
#include "views/dominoes/sheet.h"

#include "views/style/shapes.h"

#include <numeric>

namespace parlour::dominoes {
namespace {

constexpr int SheetPadding = 6;
constexpr int TitleHeight = 18;
constexpr int RuledHeight = chrome::LineHeight + 3;
constexpr int FixedHeight = 2 * SheetPadding + TitleHeight + RuledHeight + chrome::ButtonHeight + 3;
/// With its rule.
constexpr int FootingHeight = RuledHeight + chrome::LineHeight;

int rowsOnAPage(const QRect& area)
{
    return (area.height() - FixedHeight - FootingHeight - 8) / chrome::LineHeight;
}

} // namespace

QList<Sheet::Row> Sheet::rowsFor(const PublicState& hand, const DominoesWords& words)
{
    QList<Row> rows;
    const auto add = [&](const QString& cause, const auto& pointsOf) {
        Row row{{rows.isEmpty() ? QString::number(hand.handNumber) : QString(), cause}, {}};
        QStringList phrases = {DominoesWords::tr("Hand %1").arg(hand.handNumber), cause};
        for (Seat side = 0; side < hand.variant.sides(); ++side) {
            const int points = pointsOf(side);
            row.cells << (points != 0 ? QString::number(points) : "–");
            if (points > 0)
                phrases << DominoesWords::tr("%n point(s) for %1", nullptr, points)
                               .arg(words.side(side));
        }
        row.spoken = asSentences(phrases);
        rows << row;
    };
    const auto awarded = [&](Seat side) { return hand.pointsOf(side) - hand.pointsInPlay[side]; };
    if (hand.variant.scoresInPlay())
        add(tr("Scored with the ends"), [&](Seat side) { return hand.pointsInPlay[side]; });
    if (hand.ending == Ending::WentOut)
        add(tr("%1 laid every tile").arg(words.name(*hand.winner)), awarded);
    else if (hand.ending == Ending::Blocked)
        add(tr("Nobody could play"), awarded);
    else if (rows.isEmpty())
        add(tr("Still in play"), awarded);
    if (hand.twist.kind == Twist::Kind::Reset) {
        add(tr("Back to nothing"), [&](Seat side) {
            return hand.variant.isSameSide(side, *hand.winner) ? 0 : -hand.twist.points;
        });
    }
    return rows;
}

Sheet Sheet::ofScores(const Viewpoint& view, const DominoesWords& words, const QString& deal,
                      const std::optional<PerSeat<int>>& handsWon)
{
    const Variant& variant = view.state().variant;
    const QString title =
        variant.isMatch() ? tr("Match to %1 points").arg(variant.target) : tr("Points");
    Sheet sheet{title + " · " + deal,
                {3, 9},
                Qt::AlignHCenter,
                {{tr("Hand"), tr("What happened")}, {}, Ink::Dim}};
    Row total{{{}, tr("Total points")}, asSentences(words.scores()), Ink::Accent};
    Row tally{{{}, tr("Hands won so far")}, {}, Ink::Dim};
    for (Seat side = 0; side < variant.sides(); ++side) {
        sheet.shares << (variant.partners ? 8 : 4);
        sheet.heading.cells << words.side(side);
        total.cells << QString::number(view.state().scores[side]);
        tally.cells << QString::number(handsWon ? (*handsWon)[side] : 0);
    }
    for (const PublicState& hand : view.scoreSheet())
        sheet.rows << rowsFor(hand, words);
    sheet.footing << total;
    if (handsWon) {
        tally.spoken = asSentences(words.tally(*handsWon));
        sheet.footing << tally;
    }
    return sheet;
}

Sheet Sheet::ofMoves(const Viewpoint& view, const DominoesWords& words)
{
    Sheet sheet{tr("Moves"),
                {1, 4, 4},
                Qt::AlignLeft,
                {{tr("No."), tr("Player"), tr("Move")}, {}, Ink::Dim}};
    for (const Event& event : view.events()) {
        const QString points = event.twist.kind == Twist::Kind::Bust ? ", " + tr("too many")
                               : event.gain() > 0 ? ", " + DominoesWords::points(event.gain())
                                                  : QString();
        sheet.rows << Row{{QString::number(sheet.rows.size() + 1), words.name(event.seat),
                           DominoesWords::deed(event.move) + points},
                          words.sentence(event)};
    }
    return sheet;
}

int Sheet::pageCount(const QRect& area) const
{
    return (int(rows.size()) - 1) / rowsOnAPage(area) + 1;
}

QList<Sheet::Row> Sheet::rowsOn(const QRect& area, int page) const
{
    const int count = std::min(int(rows.size()), rowsOnAPage(area));
    return rows.sliced(std::max(0, int(rows.size()) - (page + 1) * count), count);
}

QStringList Sheet::description(const QRect& area, int page) const
{
    QStringList phrases = {title};
    for (const Row& row : footing + rowsOn(area, page))
        phrases << row.spoken;
    return phrases;
}

void Sheet::composeRow(Stage& stage, QRect area, const Row& row) const
{
    if (!row.spoken.isEmpty())
        stage.describe("row " + QString::number(area.top()), area, row.spoken);
    const double unit = area.width() / std::accumulate(shares.begin(), shares.end(), 0.0);
    for (int column = 0; column < row.cells.size(); ++column) {
        const QRect cell = takeLeft(area, int(unit * shares[column]));
        QString text = row.cells[column];
        if (text.contains(" & ") && stage.widthOf(text) > cell.width())
            text = DominoesWords::initialsOf(text); // so that both of a team are named
        stage.label(cell, text, {row.ink, column < 2 ? Qt::AlignLeft : align});
    }
}

void Sheet::compose(Stage& stage, const QRect& area, int page, const Commands& buttons) const
{
    const QList<Row> shown = rowsOn(area, page);
    const int count = int(shown.size());
    const int height = FixedHeight + (count + int(footing.size())) * chrome::LineHeight + 3;
    const QRect box = centredIn(area, {std::min(area.width() - 2, 440), height});
    stage.fill(area, Ink::Veil);
    stage.panel(box, Ink::Bar, 3);
    stage.frame(grown(box, -1), Ink::Accent);

    QRect rest = grown(box, -SheetPadding);
    stage.label(takeTop(rest, TitleHeight), title, {Ink::Accent, Qt::AlignHCenter, Face::Title});
    const auto rule = [&] { stage.fill(takeTop(rest, 3).adjusted(0, 1, 0, -1), Ink::Dim); };
    composeRow(stage, takeTop(rest, chrome::LineHeight), heading);
    rule();
    for (const Row& row : shown)
        composeRow(stage, takeTop(rest, chrome::LineHeight), row);
    if (!footing.isEmpty())
        rule();
    for (const Row& row : footing)
        composeRow(stage, takeTop(rest, chrome::LineHeight), row);
    stage.speakOnce(asSentences(description(area, page)));
    chrome::buttons(stage, takeBottom(rest, chrome::ButtonHeight), buttons);
}

} // namespace parlour::dominoes
