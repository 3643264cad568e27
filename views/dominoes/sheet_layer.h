// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/sheet.h"
#include "views/table/table_layer.h"

namespace parlour::dominoes {

/// Shows a Sheet a page at a time, and keeps it up to date while the game goes on.
class SheetLayer : public GameLayer
{
    Q_OBJECT

public:
    enum class Subject : std::uint8_t { Scores, Moves };
    /// Gives the hands that each side has won today, if they are counted.
    using TallySource = std::function<std::optional<PerSeat<int>>()>;

    SheetLayer(GameScreen& screen, const Viewpoint& view, Subject subject, TallySource tally)
        : GameLayer(screen, Kind::Panel), m_view(view), m_subject(subject),
          m_tally(std::move(tally))
    {
    }

    Subject subject() const { return m_subject; }
    /// The key that opens a sheet, and closes it again.
    static Qt::Key keyFor(Subject subject)
    {
        return subject == Subject::Scores ? Qt::Key_S : Qt::Key_L;
    }

    void compose(Stage& stage, const QRect& area) override;
    Commands commands() override;
    QStringList description() const override { return sheet().description(m_area, m_pagesBack); }

private:
    Sheet sheet() const;

    const Viewpoint& m_view;
    Subject m_subject;
    TallySource m_tally;
    QRect m_area{{}, Screen::SmallestSize};
    int m_pagesBack = 0;
};

} // namespace parlour::dominoes
