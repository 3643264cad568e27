// SPDX-License-Identifier: MIT
#pragma once

#include "app/progress/medals.h"
#include "app/progress/section_layer.h"

namespace parlour::progress {

/// A shelf of medals for each game, and the goal of the one that has the focus.
class ShelfLayer : public SectionLayer
{
    Q_OBJECT

public:
    explicit ShelfLayer(ProgressScreen& screen) : SectionLayer(screen, Section::Medals) {}

private:
    void composeSection(Stage& stage, QRect area) override;
    void composeShelf(Stage& stage, QRect area, const Medals::Shelf& shelf, int places);
    void composeCaption(Stage& stage, const QRect& area, const Medal& medal) const;
    QString stateOf(const Medal& medal) const;

    QString m_shown; ///< stays in the caption while the focus is on no medal
};

/// In its colours if it has been earned, and otherwise as an empty outline.
QPixmap medalPicture(const Theme& theme, const QString& medal, bool isEarned, int scale = 1);

} // namespace parlour::progress
