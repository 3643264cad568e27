// SPDX-License-Identifier: MIT
#include "views/dominoes/coach/move_label.h"

#include "views/dominoes/furniture.h"
#include "views/style/shapes.h"
#include "views/table/coach/chance_chart.h"

namespace parlour::dominoes {
namespace {

constexpr int LabelHeight = 13;
constexpr int LabelPadding = 3;
constexpr int SignWidth = 10;

} // namespace

QList<MoveLabel> MoveLabel::of(const std::optional<Coach::Marks>& marks)
{
    if (!marks)
        return {};
    const Move played = *Move::fromText(marks->played.first());
    if (marks->better.isEmpty())
        return {{played, Role::Played}};
    return {{*Move::fromText(marks->better.first()), Role::Better}, {played, Role::Worse}};
}

Ink MoveLabel::ink() const
{
    return role == Role::Better ? Ink::Hue3 : role == Role::Worse ? Ink::Warning : Ink::Hue6;
}

QString MoveLabel::text() const
{
    const QString words = role == Role::Better ? tr("Better")
                          : move.laysTile()    ? tr("You played")
                                               : tr("You passed");
    return points > 0 ? QString("%1 +%2").arg(words).arg(points) : words;
}

QSize MoveLabel::size(const Stage& stage) const
{
    return {stage.widthOf(text()) + 2 * LabelPadding + (role == Role::Played ? 0 : SignWidth),
            LabelHeight};
}

void MoveLabel::compose(Stage& stage, const QRect& place) const
{
    furniture::plate(stage, place, Ink::Outline, ink());
    QRect rest = place.adjusted(LabelPadding - 1, 0, 1 - LabelPadding, 0);
    if (role != Role::Played) {
        stage.pictureIn(takeLeft(rest, SignWidth), role == Role::Better
                                                       ? stage.theme().sprite("tick", Ink::OnAccent)
                                                       : gradeMark(stage.theme(), Grade::Blunder));
    }
    stage.label(rest, text(), {Ink::OnAccent, Qt::AlignHCenter});
}

} // namespace parlour::dominoes
