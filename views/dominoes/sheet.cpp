// SPDX-License-Identifier: MIT
#include "views/dominoes/sheet.h"

#include "views/style/shapes.h"

#include <numeric>

namespace parlour::dominoes {
namespace {

constexpr int SheetPadding = 6;
constexpr int TitleHeight = 18;
constexpr int RuledHeight = chrome::LineHeight + 3;
constexpr int FixedHeight =
    2 * SheetPadding + TitleHeight + 2 * RuledHeight + chrome::ButtonHeight + 3;

int rowsOnAPage(const QRect& table)
{
    return (table.height() - FixedHeight - 8) / chrome::LineHeight;
}

} // namespace

Sheet Sheet::ofScores(const DominoesGame& game, const Narration& narration, const QString& deal)
{
    const Variant& variant = game.state().variant;
    const QString title = variant.isMatch() ? tr("Match to %1").arg(variant.target) : tr("Scores");
    Sheet sheet{title + " · " + deal, {1}, Qt::AlignHCenter, {{tr("Hand")}, {}, Ink::Dim}};
    sheet.footing = {{tr("Total")}, asSentences(narration.scores()), Ink::Accent};
    for (Seat side = 0; side < variant.sides(); ++side) {
        sheet.shares << (variant.partners ? 4 : 2);
        sheet.heading.cells << (variant.partners
                                    ? tr("%1 and %2")
                                          .arg(narration.name(side),
                                               narration.name(Variant::seatOpposite(side)))
                                    : narration.name(side));
        sheet.footing->cells << QString::number(game.state().scores[side]);
    }
    for (const State& hand : game.scoreSheet()) {
        Row row{{QString::number(hand.handNumber)}, {}};
        QStringList phrases = {Narration::tr("Hand %1").arg(hand.handNumber)};
        for (Seat side = 0; side < variant.sides(); ++side) {
            const int points = hand.pointsOf(side);
            const int inPlay = hand.pointsInPlay[side];
            // Points made in play come first, and then those for the pips left.
            row.cells << (inPlay > 0 && inPlay < points
                              ? QString("%1 + %2").arg(inPlay).arg(points - inPlay)
                          : points > 0 ? QString::number(points)
                                       : "–");
            phrases << tr("%n point(s) for %1", nullptr, points).arg(sheet.heading.cells[side + 1]);
        }
        row.spoken = asSentences(phrases);
        sheet.rows << row;
    }
    return sheet;
}

Sheet Sheet::ofMoves(const DominoesGame& game, const Narration& narration, const Remarks& remarks)
{
    Sheet sheet{
        tr("Moves"), {1, 4, 4}, Qt::AlignLeft, {{{}, tr("Player"), tr("Move")}, {}, Ink::Dim}};
    if (!remarks.empty()) {
        sheet.shares << 4;
        sheet.heading.cells << tr("Expert prefers");
    }
    int position = game.startOfHandAt(game.position());
    std::vector<Event> events = game.events();
    if (const auto next = remarks.find(game.position()); next != remarks.end())
        events.push_back({next->second.seat, next->second.played, {}});
    for (const Event& event : events) {
        const QString points = event.points > 0 ? QString(" +%1").arg(event.points) : QString();
        Row row{{QString::number(sheet.rows.size() + 1), narration.name(event.seat),
                 Narration::deed(event.move) + points},
                narration.sentence(event)};
        if (const auto remark = remarks.find(position++); remark != remarks.end()) {
            row.cells << Narration::deed(remark->second.preferred);
            row.spoken = asSentences({row.spoken, tr("Expert prefers %1").arg(row.cells.last())});
            row.ink = Ink::Accent;
        }
        sheet.rows << row;
    }
    return sheet;
}

int Sheet::pageCount(const QRect& table) const
{
    return (int(rows.size()) - 1) / rowsOnAPage(table) + 1;
}

void Sheet::composeRow(Stage& stage, QRect area, const Row& row) const
{
    if (!row.spoken.isEmpty())
        stage.describe("row " + row.cells[0], area, row.spoken);
    const int unit = area.width() / std::accumulate(shares.begin(), shares.end(), 0);
    for (int column = 0; column < row.cells.size(); ++column)
        stage.label(takeLeft(area, unit * shares[column]), row.cells[column], {row.ink, align});
}

void Sheet::compose(Stage& stage, const QRect& table, int page,
                    const chrome::Commands& buttons) const
{
    const int count = std::min(int(rows.size()), rowsOnAPage(table));
    const int first = std::max(0, int(rows.size()) - (page + 1) * count);
    const int height = FixedHeight + count * chrome::LineHeight - (footing ? 0 : RuledHeight);
    const QRect box = centredIn(table, {shares.size() > 3 || shares[1] > 2 ? 380 : 300, height});
    stage.targets().disable();
    stage.fill(table, Ink::Veil);
    stage.panel(box, Ink::Bar, 3);
    stage.frame(grown(box, -1), Ink::Accent);

    QRect rest = grown(box, -SheetPadding);
    stage.label(takeTop(rest, TitleHeight), title, {Ink::Accent, Qt::AlignHCenter, Face::Title});
    const auto rule = [&] { stage.fill(takeTop(rest, 3).adjusted(0, 1, 0, -1), Ink::Dim); };
    composeRow(stage, takeTop(rest, chrome::LineHeight), heading);
    rule();
    QStringList spoken = {title};
    for (const Row& row : rows.sliced(first, count)) {
        composeRow(stage, takeTop(rest, chrome::LineHeight), row);
        spoken << row.spoken;
    }
    if (footing) {
        rule();
        composeRow(stage, takeTop(rest, chrome::LineHeight), *footing);
        spoken.insert(1, footing->spoken);
    }
    stage.speakOnce(asSentences(spoken));
    chrome::buttons(stage, takeBottom(rest, chrome::ButtonHeight), buttons);
}

} // namespace parlour::dominoes
