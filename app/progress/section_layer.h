// SPDX-License-Identifier: MIT
#pragma once

#include "app/progress/progress_screen.h"

namespace parlour::progress {

/// One section of the screen, which is shown while it is chosen and the history has answered.
class SectionLayer : public Layer
{
    Q_OBJECT

public:
    bool isShown() const override { return screen().section() == m_section && screen().findings(); }
    void compose(Stage& stage, const QRect& area) final
    {
        composeSection(stage, screen().sectionArea(area));
    }
    bool keyPressed(const KeyStroke& stroke) override;
    /// By the wheel.
    virtual void scrollBy(int /*rows*/) {}

protected:
    SectionLayer(ProgressScreen& screen, Section section)
        : Layer(screen, Kind::Table), m_section(section)
    {
    }

    ProgressScreen& screen() const { return static_cast<ProgressScreen&>(Layer::screen()); }

private:
    virtual void composeSection(Stage& stage, QRect area) = 0;

    Section m_section;
};

} // namespace parlour::progress
