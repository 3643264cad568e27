// SPDX-License-Identifier: MIT
#pragma once

#include "views/stage/stage.h"

/// The small parts that all of Progress's sections share.
namespace parlour::progress {

constexpr int ChipHeight = 14;
constexpr int RowHeight = 13;
constexpr int Gap = 4;

struct Chip {
    QString id;
    QString title;
    std::function<void()> action;
    bool isChosen = false;
};

struct Turner {
    QString id;
    QString choice;
    QString topic; ///< for a screen reader
};

/// From the left of `row`, which is left with the rest. They are squeezed if need be.
void composeChips(Stage& stage, QRect& row, const QList<Chip>& chips);
/// Tabs along the foot of `row`. The chosen one has the colour of the `ground` under it.
void composeTabRow(Stage& stage, const QRect& row, const QList<Chip>& tabs, Ink ground);
/// A choice between two arrows, which turn it back and on. With no `turn` it only says what it is.
void composeTurner(Stage& stage, const QRect& row, const Turner& turner,
                   const std::function<void(int by)>& turn);
/// A dark plate on the felt. Returns the room inside it.
QRect composePlate(Stage& stage, const QRect& area);
/// Such as "3 May", with the year if it is not this one.
QString shortDate(QDate day);

} // namespace parlour::progress
