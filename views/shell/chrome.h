// SPDX-License-Identifier: MIT
#pragma once

#include "views/input/keyboard.h"
#include "views/stage/stage.h"

/// The furniture that every screen shares: bars, buttons, felt and prompts.
namespace parlour::chrome {

constexpr int BarHeight = 18;
constexpr int ButtonHeight = 18;
constexpr int LineHeight = 12;

/// A key and what it does. With no action it only explains keys that work in another way.
struct Command {
    QString id;
    QString cap;
    QString label;
    QList<Qt::Key> keys = {};
    std::function<void()> action = {};
};
using Commands = QList<Command>;

struct Prompt {
    QString title;
    QString text;
    Commands choices;
    int defaultChoice = 0;
    QString sprite = {};
    /// Draws something of this size between the title and the text.
    std::function<void(const QRect&)> inset = {};
    QSize insetSize = {0, 0};
};

Command command(const QString& id, Qt::Key key, const QString& label, std::function<void()> action);

void felt(Stage& stage, const QRect& area);
/// Corner brackets, so that the focus differs from a ring in more than colour.
void focusMark(Stage& stage, const QRect& area);
/// The four suits in a row, ending at the right of `area`. Returns their width.
int emblem(Stage& stage, const QRect& area, int scale = 1);
/// The title leads back. Returns the room that is left between it and the facts.
QRect titleBar(Stage& stage, const QRect& area, const Command& title, const QStringList& facts);
/// Commands that do not fit are left off, but their keys still work.
void keyBar(Stage& stage, const QRect& area, const Commands& commands);
/// A centred row of buttons that the arrow keys reach.
void buttons(Stage& stage, const QRect& area, const Commands& commands);
/// A few lines at the top or bottom of `area`, which a click dismisses.
void note(Stage& stage, const QRect& area, const QString& text,
          const std::function<void()>& dismiss, Qt::Edge edge = Qt::BottomEdge);
/// A box in the middle of `area`, which is also spoken. Every target before it is disabled.
void prompt(Stage& stage, const QRect& area, const Prompt& prompt);
/// A prompt over a veil. "No" has the focus, so that one Enter too many loses nothing.
void question(Stage& stage, const QRect& area, const QString& title, const QString& text,
              const std::function<void()>& onYes, const std::function<void()>& onNo);
/// A track from 0 to `maximum` that can be clicked and dragged.
void slider(Stage& stage, const QRect& area, const QString& name, int value, int maximum,
            const std::function<void(int)>& onSlide);

} // namespace parlour::chrome
