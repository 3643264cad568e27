// SPDX-License-Identifier: MIT
#pragma once

#include "app/progress/scroll_bar.h"
#include "app/progress/section_layer.h"

namespace parlour::progress {

/// How people stand against each other and against each opponent, and then everyone's totals.
class PlayersLayer : public SectionLayer
{
    Q_OBJECT

public:
    explicit PlayersLayer(ProgressScreen& screen) : SectionLayer(screen, Section::Players) {}

    Commands commands() override { return m_scroll.commands(); }
    bool pointerPressed(QPoint point, Qt::MouseButton button) override;
    void scrollBy(int rows) override { m_scroll.scrollBy(rows); }

private:
    void composeSection(Stage& stage, QRect area) override;
    QList<Drawing> rivalryRows(const Stage& measure, int width) const;
    QList<Drawing> standingRows() const;

    ScrollBar m_scroll;
};

} // namespace parlour::progress
