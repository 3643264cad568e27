// SPDX-License-Identifier: MIT
#pragma once

#include "views/input/command.h"
#include "views/stage/stage.h"
#include "views/table/coach/coach_words.h"

namespace parlour {

/// Draws the coach beside the table or, in a narrow window, in a strip under it.
class CoachPanel
{
public:
    /// What is left for the table of the area between the bars.
    static QRect tableArea(const QRect& area);
    static bool isStrip(const QRect& area);

    /// `mainCommand` is the large button, which a strip leaves to the bar. A click on a strip's
    /// heading runs `summary`.
    CoachPanel(Stage& stage, Coach& coach, Command mainCommand, Command summary)
        : m_stage(stage), m_coach(coach), m_words(coach), m_mainCommand(std::move(mainCommand)),
          m_summary(std::move(summary))
    {
    }

    void compose(const QRect& area);

private:
    void composeColumn(QRect column);
    void composeStrip(QRect strip);
    void composeAllSeeing(QRect& rest);
    void composeFaults(QRect list);
    void composeFault(const QRect& row, int index);
    void composeRemark(const QRect& card);
    void composeLine(QRect line, const CoachWords::Remark& remark, Ink ink, Ink costInk);
    void composeButton(const QRect& area);
    int remarkHeight(int width) const;

    Stage& m_stage;
    Coach& m_coach;
    CoachWords m_words;
    Command m_mainCommand;
    Command m_summary;
};

} // namespace parlour
