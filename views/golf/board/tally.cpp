// SPDX-License-Identifier: MIT
#include "views/golf/board/tally.h"

#include "views/golf/card_art.h"
#include "views/style/shapes.h"

#include <algorithm>

namespace parlour::golf {
namespace {

QString timesText(int count)
{
    return u'×' + QString::number(count);
}

} // namespace

QString Tally::heading()
{
    return tr("Cards not yet seen");
}

QString Tally::counts() const
{
    QStringList all;
    for (int index = 0; index < RankCount; ++index)
        all << rankLabel(Rank(index + 1)) + u' ' + timesText(unseen[index]);
    return all.join(", ");
}

QString Tally::description() const
{
    return asSentences({heading(), counts()});
}

void Tally::compose(Stage& stage, const QRect& area) const
{
    const bool isFlat = stage.theme().isFlat();
    const Ink plain = isFlat ? Ink::TableText : Ink::Dim;
    const int pitch = std::min(area.width() / RankCount, 26);
    QRect rest = centredIn(area, {pitch * RankCount, area.height()});
    stage.describe("tally", area, heading(), counts());
    stage.label(takeTop(rest, area.height() > 36 ? 13 : 11), heading(), {plain});

    for (int index = 0; index < RankCount; ++index) {
        const int count = unseen[index];
        QRect cell = takeLeft(rest, pitch).adjusted(0, 0, -1, 0);
        if (count > 0)
            stage.panel(cell, Ink::Paper, 1);
        cell.adjust(0, 1, 0, -1);
        const QRect top = takeTop(cell, cell.height() / 2);
        const bool isRoomy = top.height() >= 14 && !isFlat;
        stage.label(
            top, rankLabel(Rank(index + 1)),
            {count > 0 ? Ink::Pip : plain, Qt::AlignHCenter, isRoomy ? Face::Title : Face::Text});
        if (count > 0)
            stage.label(cell, timesText(count), {Ink::Hearts, Qt::AlignHCenter});
        else
            stage.fill(centredIn(cell, {5, 1}), plain);
    }
}

} // namespace parlour::golf
