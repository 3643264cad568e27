// SPDX-License-Identifier: MIT
#pragma once

#include "views/input/command.h"
#include "views/input/keyboard.h"
#include "views/stage/stage.h"

/// The furniture that every screen shares: bars, buttons, felt and prompts.
namespace parlour::chrome {

constexpr int BarHeight = 15;
constexpr int ButtonHeight = 18;
constexpr int LineHeight = 12;
constexpr int PromptPadding = 9; ///< on each side of a prompt that has words

struct Title {
    QString heading;
    QStringList facts = {};
    /// Its label takes the place of the emblem.
    std::optional<Command> mark = {};
};

struct Prompt {
    QString title;
    QString text;
    Commands choices;
    int defaultChoice = 0;
    QString sprite = {};
    /// Draws something of this size between the title and the text.
    Drawing inset = {};
    QSize insetSize = {0, 0};

    /// For a screen reader.
    QStringList description() const;
};

struct BigButton {
    QString title;
    /// Under the title, if there is room for it.
    QString text = {};
    bool isPrimary = true;
};

struct Slider {
    QString name;
    int value = 0;
    int maximum = 0;
    QList<int> notches = {}; ///< values that are marked on the track
};

void felt(Stage& stage, const QRect& area);
/// Corner brackets, so that the focus differs from a ring in more than colour.
void focusMark(Stage& stage, const QRect& area);
/// The four suits in a row, ending at the right of `area`. Returns their width.
int emblem(Stage& stage, const QRect& area, int scale = 1);
/// A click on the heading runs `home`. Returns the room that is left between it and the facts.
QRect titleBar(Stage& stage, const QRect& area, const Title& title, const Command& home);
/// Commands that do not fit are left off. The id of each one's target is "bar-" and its own.
void keyBar(Stage& stage, const QRect& area, const Commands& commands);
/// Only its picture: the caller adds the target.
void bigButton(Stage& stage, const QRect& area, const BigButton& button);
int buttonsWidth(const Stage& stage, const Commands& commands);
/// A centred row of buttons.
void buttons(Stage& stage, const QRect& area, const Commands& commands,
             Target::Reach reach = Target::Reach::Arrows);
/// A few lines at the top or bottom of `area`, which a click dismisses.
void note(Stage& stage, const QRect& area, const QString& text,
          const std::function<void()>& dismiss, Qt::Edge edge = Qt::BottomEdge);
/// A box in the middle of `area`, which is also spoken. Every target before it is disabled.
void prompt(Stage& stage, const QRect& area, const Prompt& prompt);
/// A track from 0 to its maximum that can be clicked and dragged.
void slider(Stage& stage, const QRect& area, const Slider& slider,
            const std::function<void(int)>& onSlide);

} // namespace parlour::chrome
