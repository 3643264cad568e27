// SPDX-License-Identifier: MIT
#include "app/progress/controls.h"

#include "views/page/choices.h"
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
        const Ink ink = choices::chip(stage, area, chip.isChosen);
        if (!chip.isChosen && stage.theme().isFlat()) // where it has the colour of a plate
            stage.frame(area, Ink::Dim);
        stage.label(area, chip.title, {ink, Qt::AlignHCenter});
        if (stage.targets().showsFocus(chip.id))
            stage.frame(grown(area, 2), Ink::Focus, 2);
        addChipTarget(stage, area, chip);
    }
}

void composeTabRow(Stage& stage, const QRect& row, const QList<Chip>& tabs, Ink ground)
{
    QList<QRect> places = choices::tabPlaces(row, int(tabs.size()));
    for (const Chip& tab : tabs) {
        const QRect area = places.takeFirst();
        choices::tab(stage, area, tab.title, tab.isChosen, ground);
        if (stage.targets().showsFocus(tab.id))
            stage.frame(area, Ink::Focus, 2, 3);
        addChipTarget(stage, area, tab);
    }
}

void composeTurner(Stage& stage, const QRect& row, const Turner& turner,
                   const std::function<void(int by)>& turn)
{
    const QRect area = centredIn(row, {row.width(), ChipHeight});
    if (!turn) { // so it must not look like a button
        stage.label(area.adjusted(0, 0, -Gap, 0), turner.choice, {Ink::TableText, Qt::AlignRight});
        return;
    }
    const QRect back = choices::turner(stage, area, turner.choice, false);
    if (stage.targets().showsFocus(turner.id))
        stage.frame(grown(area, 2), Ink::Focus, 2);
    stage.targets().add({.id = turner.id,
                         .name = turner.choice,
                         .area = area,
                         .activate = [turn] { turn(1); },
                         .detail = turner.topic});
    stage.targets().add({.id = turner.id + "-back",
                         .name = ProgressControls::tr("Previous choice"),
                         .area = back,
                         .activate = [turn] { turn(-1); },
                         .reach = Target::Reach::KeyOrPointer,
                         .detail = turner.topic});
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
