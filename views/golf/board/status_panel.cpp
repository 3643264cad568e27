// SPDX-License-Identifier: MIT
#include "views/golf/board/status_panel.h"

#include "views/golf/board/ribbon.h"
#include "views/golf/board/tally.h"
#include "views/golf/words.h"
#include "views/style/shapes.h"

#include <algorithm>

namespace parlour::golf {
namespace {

constexpr int CountGap = 12;

/// The original prints everything in one ink, straight on the table.
Ink statusInk(const Stage& stage, Ink wanted)
{
    return stage.theme().isFlat() ? Ink::TableText : wanted;
}

} // namespace

void StatusPanel::compose(Stage& stage, const Layout& layout) const
{
    if (!layout.counts.isEmpty())
        composeCounts(stage, layout.counts,
                      layout.cardSize.width() >= 48 && layout.tally.isEmpty() ? 2 : 1);
    composeMessage(stage, layout.message);
    if (!layout.tally.isEmpty())
        Tally{state.seen.unseen}.compose(stage, layout.tally);
}

void StatusPanel::composeLight(Stage& stage, QRect& line) const
{
    const QString text = GolfWords::light(*isWinnable);
    const Ink ink = statusInk(stage, *isWinnable ? Ink::Good : Ink::Warning);
    stage.label(takeRight(line, stage.widthOf(text)), text,
                {*isWinnable ? statusInk(stage, Ink::Text) : ink});
    const QRect lamp = centredIn(takeRight(line, 13), {7, 7});
    if (*isWinnable)
        stage.panel(lamp, ink, 1);
    else
        stage.frame(lamp, ink, 1, 1);
    stage.speakOnce(text);
    takeRight(line, CountGap / 2);
}

void StatusPanel::composeCounts(Stage& stage, QRect line, int scale) const
{
    if (isWinnable)
        composeLight(stage, line);

    QString first = GolfWords::cardsLeft(state.seen.cardsLeft());
    TextStyle style{.face = line.height() >= 16 ? Face::Title : Face::Text};
    QStringList others; // the most wanted first, since those that do not fit are left out
    if (stage.theme().isFlat()) {
        others << std::exchange(first,
                                tr("Cards in stock: %1").arg(state.seen.stockLeft).toUpper());
        style = {.ink = Ink::TableText, .face = Face::Title, .scale = scale};
    }
    if (state.round && !state.scores().empty())
        others << GolfWords::againstPar(state.overPar());
    if (state.run > 1)
        others << tr("In a row: %1").arg(state.run);
    if (state.bestRun > std::max(1, int(state.run)))
        others << tr("Most in a row: %1").arg(state.bestRun);

    stage.label(line, first, style);
    takeLeft(line, stage.widthOf(first, style.face) * style.scale);
    for (const QString& text : std::as_const(others)) {
        const int width = stage.widthOf(text) + CountGap;
        if (width > line.width())
            break;
        stage.label(takeRight(line, width), text, {statusInk(stage, Ink::Dim), Qt::AlignRight});
    }
}

void StatusPanel::composeHint(Stage& stage, const QRect& area, Qt::AlignmentFlag align) const
{
    struct Form {
        QString heading;
        QString text;
    };
    const auto heightOf = [&](const Form& form) {
        return chrome::LineHeight + stage.heightOf(form.text, area.width());
    };
    const QString instruction = hint->instruction();
    const QString chance = hint->chance();
    const QString reason = hint->reason().text;
    const QString again = tr("Ask again, and the move is made for you");
    // The fullest that fits.
    const QList<Form> forms = {{instruction, asSentences({reason, chance, again})},
                               {instruction, asSentences({reason, chance})},
                               {asSentences({instruction, chance}), reason},
                               {instruction, asSentences({chance, again})},
                               {instruction, chance}};
    const Form form = *std::find_if(forms.begin(), forms.end() - 1, [&](const Form& each) {
        return stage.widthOf(each.heading) <= area.width() && heightOf(each) <= area.height();
    });
    QRect lines = centredIn(area, {area.width(), heightOf(form)});
    stage.label(takeTop(lines, chrome::LineHeight), form.heading,
                {statusInk(stage, AdviceInk), align});
    stage.paragraph(lines, form.text, {statusInk(stage, Ink::Text), align});
}

void StatusPanel::composeMessage(Stage& stage, const QRect& area) const
{
    const Qt::AlignmentFlag align = stage.theme().isFlat() ? Qt::AlignLeft : Qt::AlignHCenter;
    if (isSolution) {
        const QString notice = tr("The best way to play, found by peeking at the stock");
        stage.paragraph(area, notice, {statusInk(stage, Ink::Accent), align});
        stage.speakOnce(notice);
    } else if (hint && message.ink != Ink::Warning) {
        composeHint(stage, area, align);
    } else {
        stage.paragraph(area, message.text, {statusInk(stage, message.ink), align});
    }
}

} // namespace parlour::golf
