// SPDX-License-Identifier: MIT
#include "views/golf/board/ribbon.h"

#include "views/style/shapes.h"

#include <QPainter>

#include <algorithm>
#include <cstdlib>

namespace parlour::golf {

void composeRibbon(Stage& stage, const QRect& area, const QString& text, Ink ink)
{
    const Theme& theme = stage.theme();
    const int notch = std::clamp((area.width() - stage.widthOf(text)) / 2 - 2, 0, 3);
    const auto paint = [&](QPainter& painter) {
        for (int y = 0; y < area.height(); ++y) {
            const int inset = std::max(0, notch - std::abs(y - area.height() / 2) * 2 / 3);
            const QRect row(inset, y, area.width() - 2 * inset, 1);
            painter.fillRect(row, theme[Ink::Outline]);
            if (y > 0 && y < area.height() - 1)
                painter.fillRect(row.adjusted(1, 0, -1, 0), theme[ink]);
        }
    };
    stage.picture(area.topLeft(), theme.picture(QString("ribbon/%1/%2").arg(int(ink)).arg(notch),
                                                area.size(), paint));
    stage.label(area, text, {Ink::OnAccent, Qt::AlignHCenter});
}

void composeRing(Stage& stage, const QRect& card, Ink ink)
{
    stage.frame(grown(card, 2), ink, 2, 3);
}

} // namespace parlour::golf
