// SPDX-License-Identifier: MIT
#pragma once

#include "app/screens/game_uis.h"
#include "tests/support/parlour.h"

namespace parlour::test {

/// The ids of the targets that a page's arrows reach.
inline QStringList choicesOn(const Parlour& parlour)
{
    QStringList ids;
    for (const Target& target : parlour.stage().targets().all()) {
        if (target.reach == Target::Reach::Arrows)
            ids << target.id;
    }
    return ids;
}

/// Turns through the rules that F1 would open now.
inline void visitRules(const Parlour& parlour, const std::function<void()>& look)
{
    parlour.press(Qt::Key_F1);
    do {
        look();
        parlour.click("next");
    } while (parlour.offers("next"));
}

/// Each chooser with each of its choices made and whatever that opens, and the preferences.
inline void visitEveryPage(Parlour& parlour, const std::function<void()>& look)
{
    parlour.window.navigator().goHome();
    const LayerStack& layers = parlour.window.view().presented()->layers();
    for (const GameUi* ui : catalog::uis()) {
        parlour.window.launcher().showChooser(*ui);
        for (const QString& id : choicesOn(parlour)) {
            if (id == "start" || !parlour.offers(id))
                continue;
            parlour.click(id);
            look();
            if (layers.all().size() > 1)
                layers.all().constFirst()->close();
        }
        parlour.press(Qt::Key_O);
        look();
        parlour.click("tab-general");
        look();
    }
    parlour.window.navigator().goHome();
}

} // namespace parlour::test
