// SPDX-License-Identifier: MIT
#include "views/dominoes/panels/corner_panels.h"

#include "views/dominoes/furniture.h"
#include "views/dominoes/panels/reminders.h"
#include "views/dominoes/panels/scoreboard.h"
#include "views/dominoes/seats/shuffle.h"
#include "views/dominoes/tile_art.h"
#include "views/dominoes/words.h"
#include "views/style/shapes.h"

namespace parlour::dominoes {
namespace {

constexpr QMargins CornerPadding(4, 1, 4, 2);

} // namespace

QPoint CornerPanels::boneyardIn(const Layout& layout)
{
    const QRect corner = layout.topRight.isEmpty() ? layout.bottomRight : layout.topRight;
    return middleOf(corner.isEmpty() ? layout.felt : corner);
}

void CornerPanels::compose() const
{
    const Variant& variant = view.state().variant;
    // A replay has its own keys in the lower corner.
    QList<QRect> corners = {layout.topRight, view.canOpenHands() ? QRect() : layout.bottomRight};
    corners.removeAll(QRect());
    if (variant.hasDrawing() && !corners.isEmpty()) {
        const QRect box = corners.takeFirst();
        composeBoneyard(box, variant.scoresInPlay() && (corners.isEmpty() || showsUnseen));
    }
    if (showsUnseen && !corners.isEmpty())
        composeUnseen(corners.takeLast());
    if (variant.scoresInPlay() && !corners.isEmpty())
        composeTotal(corners.takeFirst());
    if (variant.book().counting == Counting::FivesAndThrees && !corners.isEmpty() &&
        corners.constFirst().width() >= reminders::NarrowestChart)
        reminders::pointsChart(stage, corners.takeFirst(), variant, shownLine().total());

    if (!layout.scoreColumn.isEmpty())
        corners.prepend(layout.scoreboard);
    if (variant.book().rotation == Rotation::CounterClockwise && !corners.isEmpty())
        reminders::counterClockwise(stage, corners.takeFirst());
    if (tally && std::ranges::max(*tally) > 0 && !corners.isEmpty())
        composeTally(stage, corners.takeFirst(), view, *tally);
}

void CornerPanels::composeBoneyard(const QRect& box, bool hasTotal) const
{
    const int count = view.state().tilesInBoneyard();
    const bool isDue = view.isStuck() && view.state().canDraw();
    furniture::plate(stage, box, isDue ? Ink::Accent : Ink::Edge);
    QRect rest = box - CornerPadding;
    const int rowHeight = rest.height() / 3;
    stage.label(takeTop(rest, rowHeight),
                furniture::fitting(
                    stage,
                    {tr("Boneyard: %n tile(s)", nullptr, count), tr("Boneyard: %1").arg(count)},
                    rest.width()),
                {isDue ? Ink::Accent : Ink::Dim, Qt::AlignHCenter});
    if (hasTotal) {
        const QString words = preview ? tr("Would be: %1") : tr("Ends now: %1");
        stage.label(takeBottom(rest, rowHeight), words.arg(shownLine().total()),
                    {Ink::Text, Qt::AlignHCenter});
    }
    composeBacks(rest.adjusted(0, 1, 0, -1));

    const QString name = DominoesWords(view).boneyard();
    if (view.state().isHandOver()) {
        stage.describe("boneyard", box, name);
        return;
    }
    stage.targets().add({.id = "boneyard",
                         .name = name,
                         .area = box,
                         .activate = [&input = input] { input.play(Move::draw()); },
                         .reach = Target::Reach::KeyOrPointer});
}

void CornerPanels::composeBacks(const QRect& row) const
{
    const Variant& variant = view.state().variant;
    const int dealt = variant.seats * variant.handSize();
    const int most = TileCount - dealt;
    const int height = std::min(row.height(), 19);
    const QSize size(std::max(6, (height + 1) / 2), height);
    const int pitch =
        std::min(size.width() + 1, (row.width() - size.width()) / std::max(1, most - 1));
    const QPoint first = centredIn(row, {pitch * (most - 1) + size.width(), height}).topLeft();
    for (int index = 0; index < view.state().tilesInBoneyard(); ++index) {
        stage.piece("boneyard " + QString::number(index), first + QPoint(index * pitch, 0),
                    tileBack(stage.theme(), size),
                    isDealing ? shuffledAndDealt(stage.theme(), layout.felt, dealt + index, size)
                              : Journey());
    }
}

void CornerPanels::composeTotal(const QRect& box) const
{
    furniture::plate(stage, box, preview ? Ink::Accent : Ink::Edge);
    QRect rest = box - CornerPadding;
    const int rowHeight = rest.height() / 3;
    const QStringList headings = preview
                                     ? QStringList{tr("The ends would add up to"), tr("Would be")}
                                     : QStringList{tr("The ends add up to"), tr("Ends now")};
    stage.label(takeTop(rest, rowHeight), furniture::fitting(stage, headings, rest.width()),
                {Ink::Dim, Qt::AlignHCenter});
    const Line line = shownLine();
    if (line.isEmpty())
        return;
    const QString total = QString::number(line.total());
    const QString sum = DominoesWords::sumOfEnds(line);
    const bool scores = preview && view.pointsForLeaving(line) > 0;
    stage.label(rest,
                furniture::fitting(stage, {sum, QString(sum).remove(u' '), total}, rest.width()),
                {scores ? Ink::Accent : Ink::Text, Qt::AlignHCenter, Face::Title});
}

void CornerPanels::composeUnseen(const QRect& box) const
{
    furniture::plate(stage, box);
    QRect rest = box - CornerPadding;
    const int rowHeight = rest.height() / 3;
    stage.label(takeTop(rest, rowHeight),
                furniture::fitting(stage, {tr("Unseen tiles with each number"), tr("Unseen tiles")},
                                   rest.width()),
                {Ink::Dim, Qt::AlignHCenter});
    const int width = rest.width() / (HighestNumber + 1);
    rest = centredIn(rest, {width * (HighestNumber + 1), 2 * rowHeight});
    const TileSet unseen = view.unseenTiles();
    for (int number = 0; number <= HighestNumber; ++number) {
        QRect column = takeLeft(rest, width);
        const int count = (unseen & TileSet::having(number)).size();
        stage.describe("unseen-" + QString::number(number), column,
                       tr("%n unseen tile(s) with a %1", nullptr, count).arg(number));
        const int side = std::min(11, width - 2);
        const QRect cap = centredIn(takeTop(column, rowHeight), {side, side});
        stage.panel(cap, Ink::KeyCap, 1);
        stage.label(cap, QString::number(number), {Ink::OnAccent, Qt::AlignHCenter});
        stage.label(column.translated(0, 1), QString::number(count),
                    {count > 0 ? Ink::Text : Ink::Dim, Qt::AlignHCenter});
    }
}

} // namespace parlour::dominoes
