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

int rowsOnAPage(const QRect& area)
{
    return (area.height() - FixedHeight - 8) / chrome::LineHeight;
}

} // namespace

Sheet Sheet::ofScores(const Viewpoint& view, const DominoesWords& words, const QString& deal)
{
    const Variant& variant = view.state().variant;
    const QString title = variant.isMatch() ? tr("Match to %1").arg(variant.target) : tr("Scores");
    Sheet sheet{title + " · " + deal, {1}, Qt::AlignHCenter, {{tr("Hand")}, {}, Ink::Dim}};
    sheet.footing = {{tr("Total")}, asSentences(words.scores()), Ink::Accent};
    for (Seat side = 0; side < variant.sides(); ++side) {
        sheet.shares << (variant.partners ? 4 : 2);
        sheet.heading.cells
            << (variant.partners
                    ? tr("%1 and %2").arg(words.name(side), words.name(Variant::seatOpposite(side)))
                    : words.name(side));
        sheet.footing->cells << QString::number(view.state().scores[side]);
    }
    for (const PublicState& hand : view.scoreSheet()) {
        Row row{{QString::number(hand.handNumber)}, {}};
        QStringList phrases = {DominoesWords::tr("Hand %1").arg(hand.handNumber)};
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

Sheet Sheet::ofMoves(const Viewpoint& view, const DominoesWords& words)
{
    Sheet sheet{
        tr("Moves"), {1, 4, 4}, Qt::AlignLeft, {{{}, tr("Player"), tr("Move")}, {}, Ink::Dim}};
    const Remarks remarks = view.remarks();
    if (!remarks.empty()) {
        sheet.shares << 4;
        sheet.heading.cells << tr("Expert prefers");
    }
    int position = 0;
    std::vector<Event> events = view.events();
    if (const auto next = remarks.find(int(events.size())); next != remarks.end())
        events.push_back({next->second.seat, next->second.played, {}});
    for (const Event& event : events) {
        const QString points = event.points > 0 ? QString(" +%1").arg(event.points) : QString();
        Row row{{QString::number(sheet.rows.size() + 1), words.name(event.seat),
                 DominoesWords::deed(event.move) + points},
                words.sentence(event)};
        if (const auto remark = remarks.find(position++); remark != remarks.end()) {
            row.cells << DominoesWords::deed(remark->second.preferred);
            row.spoken = asSentences({row.spoken, tr("Expert prefers %1").arg(row.cells.last())});
            row.ink = Ink::Accent;
        }
        sheet.rows << row;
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
    if (footing)
        phrases << footing->spoken;
    for (const Row& row : rowsOn(area, page))
        phrases << row.spoken;
    return phrases;
}

void Sheet::composeRow(Stage& stage, QRect area, const Row& row) const
{
    if (!row.spoken.isEmpty())
        stage.describe("row " + row.cells[0], area, row.spoken);
    const int unit = area.width() / std::accumulate(shares.begin(), shares.end(), 0);
    for (int column = 0; column < row.cells.size(); ++column)
        stage.label(takeLeft(area, unit * shares[column]), row.cells[column], {row.ink, align});
}

void Sheet::compose(Stage& stage, const QRect& area, int page, const Commands& buttons) const
{
    const QList<Row> shown = rowsOn(area, page);
    const int count = int(shown.size());
    const int height = FixedHeight + count * chrome::LineHeight - (footing ? 0 : RuledHeight);
    const QRect box = centredIn(area, {shares.size() > 3 || shares[1] > 2 ? 380 : 300, height});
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
    if (footing) {
        rule();
        composeRow(stage, takeTop(rest, chrome::LineHeight), *footing);
    }
    stage.speakOnce(asSentences(description(area, page)));
    chrome::buttons(stage, takeBottom(rest, chrome::ButtonHeight), buttons);
}

} // namespace parlour::dominoes
