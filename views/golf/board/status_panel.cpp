// SPDX-License-Identifier: MIT
#include "views/golf/board/status_panel.h"

#include "views/golf/words.h"
#include "views/style/shapes.h"

namespace parlour::golf {

int StatusPanel::composeLight(Stage& stage, const QRect& line) const
{
    const QString text = GolfWords::light(*isWinnable);
    const Ink ink = *isWinnable ? Ink::Good : Ink::Warning;
    QRect rest = line;
    stage.label(takeRight(rest, stage.widthOf(text)), text, {*isWinnable ? Ink::Text : ink});
    const QRect lamp = centredIn(takeRight(rest, 13), {7, 7});
    if (*isWinnable)
        stage.panel(lamp, ink, 1);
    else
        stage.frame(lamp, ink, 1, 1);
    stage.speakOnce(text);
    return line.width() - rest.width();
}

void StatusPanel::compose(Stage& stage, const QRect& area) const
{
    stage.panel(area, Ink::Panel);
    QRect lines = area.adjusted(6, 2, -6, -2);
    QRect counts = takeTop(lines, chrome::LineHeight);
    if (isWinnable)
        takeRight(counts, composeLight(stage, counts));

    if (isSolution) {
        const QString notice = tr("The solver sees the stock, and plays for the best score");
        stage.label(counts, notice, {Ink::Accent, Qt::AlignHCenter});
        stage.speakOnce(notice);
    } else if (hint) {
        stage.label(counts, hint->chance(),
                    {Ink::Text, isWinnable ? Qt::AlignLeft : Qt::AlignHCenter});
    } else {
        stage.label(counts, tr("Cards %1").arg(state.seen.cardsLeft()), {Ink::Dim});
        stage.label(counts, tr("Run %1").arg(state.run),
                    {state.run > 1 ? Ink::Accent : Ink::Dim, Qt::AlignHCenter});
        const QString last =
            state.round ? GolfWords::total(state.total()) : tr("Best run %1").arg(state.bestRun);
        if (!isWinnable)
            stage.label(counts, last, {Ink::Dim, Qt::AlignRight});
    }
    const bool instructs = hint && message.ink != Ink::Warning;
    const auto shown = instructs ? TableLayer::Message{hint->instruction(), Ink::Accent} : message;
    stage.label(lines, shown.text, {shown.ink, Qt::AlignHCenter});
}

} // namespace parlour::golf
