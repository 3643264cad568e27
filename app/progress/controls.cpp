// SPDX-License-Identifier: MIT
#include "app/progress/controls.h"

#include "views/style/shapes.h"

#include <QDate>

namespace parlour::progress {
namespace {

struct ProgressControls {
    Q_DECLARE_TR_FUNCTIONS(ProgressControls)
};

void addChipTarget(Stage& stage, const QRect& area, const Chip& chip)
{
    stage.targets().add({.id = chip.id,
                         .name = chip.title,
                         .area = area,
                         .activate = chip.action,
                         .detail = chip.isChosen ? ProgressControls::tr("Chosen") : QString(),
                         .isChosen = chip.isChosen});
}

} // namespace

void composeChips(Stage& stage, QRect& row, const QList<Chip>& chips)
{
    int spare = row.width();
    for (const Chip& chip : chips)
        spare -= stage.widthOf(chip.title) + Gap;
    const int padding = std::clamp(spare / std::max(1, int(chips.size())), 2, 14);
    for (const Chip& chip : chips) {
        const int width = std::min(row.width(), stage.widthOf(chip.title) + padding);
        const QRect area = centredIn(takeLeft(row, width), {width, ChipHeight});
        takeLeft(row, Gap);
        if (chip.isChosen)
            stage.panel(grown(area, 1), Ink::Accent);
        stage.panel(area, chip.isChosen ? Ink::Paper : Ink::Panel, 1);
        if (!chip.isChosen && stage.theme().isFlat()) // where it has the colour of a plate
            stage.frame(area, Ink::Dim);
        stage.label(area, chip.title, {chip.isChosen ? Ink::Pip : Ink::Text, Qt::AlignHCenter});
        if (stage.targets().showsFocus(chip.id))
            stage.frame(grown(area, 2), Ink::Focus, 2);
        addChipTarget(stage, area, chip);
    }
}

void composeTabRow(Stage& stage, QRect row, const QList<Chip>& tabs, Ink ground)
{
    const int width = std::min(110, row.width() / int(tabs.size()));
    for (const Chip& tab : tabs) {
        const QRect area = takeLeft(row, width).adjusted(0, tab.isChosen ? 0 : 2, -2, 0);
        stage.panel(area, tab.isChosen ? ground : Ink::Raised, 3);
        if (tab.isChosen) {
            stage.fill(area.adjusted(0, area.height() - 3, 0, 0), ground);
            stage.fill({area.left() + 3, area.top(), area.width() - 6, 1}, Ink::Accent);
        }
        const Ink chosen = ground == Ink::Table ? Ink::TableText : Ink::Text;
        stage.label(area.adjusted(2, 1, -2, 0), tab.title,
                    {tab.isChosen ? chosen : Ink::Dim, Qt::AlignHCenter,
                     tab.isChosen ? Face::Title : Face::Text});
        if (stage.targets().showsFocus(tab.id))
            stage.frame(area, Ink::Focus, 2, 3);
        addChipTarget(stage, area, tab);
    }
}

void composeTurner(Stage& stage, const QRect& row, const Turner& turner,
                   const std::function<void(int by)>& turn)
{
    constexpr int ArrowWidth = 13;
    const QRect area = centredIn(row, {row.width(), ChipHeight});
    stage.panel(area, Ink::Panel, 1);
    stage.label(turn ? area.adjusted(ArrowWidth, 0, -ArrowWidth, 0) : area, turner.choice,
                {Ink::Text, Qt::AlignHCenter});
    if (!turn)
        return;
    QRect rest = area;
    const QRect back = takeLeft(rest, ArrowWidth);
    stage.decoration(area, [&](Stage&, const QRect&) {
        stage.label(back, "←", {Ink::Accent, Qt::AlignHCenter});
        stage.label(takeRight(rest, ArrowWidth), "→", {Ink::Accent, Qt::AlignHCenter});
    });
    if (stage.targets().showsFocus(turner.id))
        stage.frame(grown(area, 2), Ink::Focus, 2);
    stage.targets().add({.id = turner.id,
                         .name = turner.choice,
                         .area = area,
                         .activate = [turn] { turn(1); },
                         .detail = turner.topic});
    stage.targets().add({.id = turner.id + "-back",
                         .name = ProgressControls::tr("Previous choice"),
                         .area = back.adjusted(0, 0, ArrowWidth, 0),
                         .activate = [turn] { turn(-1); },
                         .reach = Target::Reach::KeyOrPointer,
                         .detail = turner.topic});
}

void moveFocusByRows(Targets& targets, QPoint arrow)
{
    const Target* from = targets.focused();
    if (!from)
        return;
    const Target* nearest = from;
    std::pair least(INT_MAX, INT_MAX);
    for (const Target& target : targets.all()) {
        const QPoint apart = target.area.center() - from->area.center();
        const bool isInRow = std::abs(apart.y()) < ChipHeight / 2;
        const int rowsOff = isInRow ? 0 : std::abs(target.area.bottom() - from->area.bottom());
        const std::pair distance(rowsOff, std::abs(apart.x()));
        if (target.reach == Target::Reach::Arrows && isInRow == (arrow.x() != 0) &&
            QPoint::dotProduct(apart, arrow) > 0 && distance < least) {
            least = distance;
            nearest = &target;
        }
    }
    targets.setFocus(targets.showsFocus(from->id) ? nearest->id : from->id);
}

QRect composePlate(Stage& stage, const QRect& area)
{
    stage.panel(area, Ink::Bar, 3);
    stage.frame(area, Ink::Edge, 1, 3);
    return area.adjusted(6, 3, -6, -3);
}

QString shortDate(QDate day)
{
    return QLocale().toString(day, day.year() == QDate::currentDate().year()
                                       ? ProgressControls::tr("d MMM", "a date's format")
                                       : ProgressControls::tr("d MMM yyyy", "a date's format"));
}

} // namespace parlour::progress
