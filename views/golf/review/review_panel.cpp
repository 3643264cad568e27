// SPDX-License-Identifier: MIT
#include "views/golf/review/review_panel.h"

#include "views/golf/words.h"
#include "views/shell/chrome.h"
#include "views/style/shapes.h"

#include <algorithm>

namespace parlour::golf {
namespace {

/// Two phrases at the ends of one line. The right one is always whole.
void pair(Stage& stage, QRect line, const QString& left, Ink ink, const QString& right)
{
    stage.label(takeRight(line, stage.widthOf(right)), right);
    stage.label(line, left, {ink});
}

} // namespace

GolfReviewPanel::GolfReviewPanel(std::span<const State> states, std::span<const Move> moves,
                                 Review review)
    : m_states(states.begin(), states.end()), m_moves(moves.begin(), moves.end()),
      m_review(std::move(review)), m_cursor(m_review.turningPoint)
{
}

void GolfReviewPanel::moveTo(int position)
{
    m_cursor = std::clamp(position, 0, int(m_moves.size()) - 1);
}

QList<BoardPainter::Tag> GolfReviewPanel::tags() const
{
    const Move played = m_moves[m_cursor];
    QList<BoardPainter::Tag> all = {{played, tr("Played"), Ink::Accent}};
    if (isAtSlip())
        all.append({m_review.slip->saving, tr("Better"), Ink::Hue3});
    else if (const Move advised = m_review.positions[m_cursor].caddies; advised != played)
        all.append({advised, tr("Hint"), Ink::Hue3});
    return all;
}

QString GolfReviewPanel::verdict() const
{
    const int move = m_review.turningPoint + 1;
    switch (m_review.verdict) {
    case Review::Verdict::Mistake:
        return tr("Lost at move %1: a mistake").arg(move);
    case Review::Verdict::BadLuck:
        return tr("Lost at move %1: bad luck").arg(move);
    case Review::Verdict::Unwinnable:
        return tr("This deal could not be won");
    case Review::Verdict::Won:
        break;
    }
    const bool isPerfect = m_states.back().score() == m_review.positions.front().bestScore;
    return isPerfect ? tr("A perfect game!") : tr("The deal was won");
}

QStringList GolfReviewPanel::summary() const
{
    return {verdict(), GolfWords::result(m_states.back().score()),
            tr("Best possible: %1").arg(GolfWords::result(m_review.positions.front().bestScore))};
}

QString GolfReviewPanel::moveMade() const
{
    const State& next = m_states[m_cursor + 1];
    if (next.gaveUp)
        return tr("Move %1: gave up").arg(m_cursor + 1);
    if (!m_moves[m_cursor].column)
        return tr("Move %1: turned the stock").arg(m_cursor + 1);
    return tr("Move %1: played the %2").arg(m_cursor + 1).arg(next.seen.top.name());
}

QString GolfReviewPanel::remark() const
{
    const auto naming = [](const Move& move, const QString& column, const QString& stock) {
        return move.column ? column.arg(move.toText()) : stock;
    };
    if (isAtSlip()) {
        const Review::Slip& slip = *m_review.slip;
        if (m_review.verdict != Review::Verdict::Mistake) {
            return naming(slip.saving, tr("Column %1 would have won, but you could not know"),
                          tr("The stock would have won, but you could not know"));
        }
        const QString form =
            naming(slip.saving, tr("Column %1 gave you a %2 chance to win, and your move %3"),
                   tr("The stock gave you a %1 chance to win, and your move %2"));
        return form.arg(GolfWords::percent(slip.savingChance), GolfWords::percent(slip.chance));
    }
    const Review::Position& here = m_review.positions[m_cursor];
    if (const int after = m_review.positions[m_cursor + 1].bestScore; after > here.bestScore) {
        return tr("After this, at best: %1").arg(GolfWords::result(after));
    }
    if (here.caddies == m_moves[m_cursor])
        return tr("A hint would have chosen this move too");
    return naming(here.caddies, tr("A hint would have chosen column %1"),
                  tr("A hint would have chosen the stock"));
}

QStringList GolfReviewPanel::caption() const
{
    return {moveMade(), GolfWords::chanceToWin(m_review.positions[m_cursor].chance), remark()};
}

void GolfReviewPanel::compose(Stage& stage, const QRect& area,
                              const std::function<void(int)>& onChoose) const
{
    stage.panel(area, Ink::Bar);
    stage.frame(area, Ink::Raised);
    QRect rest = area.adjusted(6, 3, -6, -3);
    const QStringList heading = summary();
    const QStringList words = caption();
    pair(stage, takeTop(rest, chrome::LineHeight), heading[0], Ink::Accent, heading[1]);
    stage.label(takeBottom(rest, chrome::LineHeight), words[2],
                {isAtSlip() ? Ink::Accent : Ink::Dim});
    stage.label(takeBottom(rest, chrome::LineHeight), words[0]);
    pair(stage, takeTop(rest, chrome::LineHeight), words[1], Ink::Dim, heading[2]);
    composeLegend(stage, takeBottom(rest, chrome::LineHeight));
    composePlot(stage, rest.adjusted(0, 3, 0, -3), onChoose);
}

void GolfReviewPanel::composeLegend(Stage& stage, QRect line) const
{
    if (!m_review.positions[m_moves.size() - 1].isWinnable()) {
        const QString text = tr("From here the deal could not be won");
        stage.label(takeRight(line, stage.widthOf(text)), text, {Ink::Dim});
        stage.fill(centredIn(takeRight(line, 9), {1, 9}), Ink::Warning); // as in the chart
    }
    if (const QString axis = tr("Each bar is one move"); stage.widthOf(axis) <= line.width())
        stage.label(line, axis, {Ink::Dim});
}

void GolfReviewPanel::composePlot(Stage& stage, QRect area,
                                  const std::function<void(int)>& onChoose) const
{
    const QString full = GolfWords::percent(1);
    QRect scale = takeLeft(area, stage.widthOf(full) + 4).adjusted(0, -2, -4, 2);
    stage.label(takeTop(scale, chrome::LineHeight), full, {Ink::Dim, Qt::AlignRight});
    stage.label(takeBottom(scale, chrome::LineHeight), tr("%1%").arg(0),
                {Ink::Dim, Qt::AlignRight});
    for (const int y : {area.top(), middleOf(area).y(), area.bottom()})
        stage.fill({area.left(), y, area.width(), 1}, Ink::Raised);

    // A bar is the chance before a move: solid while the deal could be won, and hollow after.
    const int count = int(m_moves.size());
    const int pitch = area.width() / count;
    const int left = area.left() + (area.width() - count * pitch) / 2;
    for (int index = 0; index < count; ++index) {
        const Review::Position& position = m_review.positions[index];
        const QRect slot(left + index * pitch, area.top(), pitch - 1, area.height());
        const QRect bar =
            slot.adjusted(0, qRound((1 - position.chance) * (area.height() - 1)), 0, 0);
        const bool isHere = index == m_cursor;
        if (isHere) {
            stage.fill(slot, Ink::Raised);
            stage.fill({slot.left(), slot.bottom() + 2, slot.width(), 2}, Ink::Accent);
        }
        if (position.isWinnable())
            stage.fill(bar, isHere ? Ink::Accent : Ink::Good);
        else
            stage.frame(bar, isHere ? Ink::Accent : Ink::Dim, 1, 0);
        if (m_review.slip && index == m_review.turningPoint)
            stage.fill({slot.right() + 1, slot.top() - 2, 1, slot.height() + 2}, Ink::Warning);
    }
    stage.targets().add({.id = "plot",
                         .name = tr("The chance to win, move by move"),
                         .area = area,
                         .activate = {},
                         .reach = Target::Reach::KeyOrPointer,
                         .slide = [=](QPoint point) { onChoose((point.x() - left) / pitch); },
                         .detail = asSentences(caption())});
}

} // namespace parlour::golf
