// SPDX-License-Identifier: MIT
#pragma once

#include "app/progress/section_layer.h"
#include "app/progress/trend_chart.h"

namespace parlour::progress {

/// The figures of one way to play, beside the charts that say whether they are getting better.
class ResultsLayer : public SectionLayer
{
    Q_OBJECT

public:
    explicit ResultsLayer(ProgressScreen& screen) : SectionLayer(screen, Section::Results) {}

private:
    void composeSection(Stage& stage, QRect area) override;
    void composeFigures(Stage& stage, const QRect& area) const;
    void composeCharts(Stage& stage, QRect area);
    QList<TrendChart> charts() const;
    QString scoreText(double score) const;

    QString m_chosenChart; ///< where there is room for only one
};

} // namespace parlour::progress
