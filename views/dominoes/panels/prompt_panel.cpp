// SPDX-License-Identifier: MIT
#include "views/dominoes/panels/prompt_panel.h"

#include "views/dominoes/furniture.h"
#include "views/style/shapes.h"

namespace parlour::dominoes {
namespace {

QSize roomForWords(const Layout& layout)
{
    return layout.prompt.size() - QSize(layout.newsLine.isEmpty() ? 10 : 4, 3);
}

} // namespace

bool fitsPrompt(const Stage& stage, const Layout& layout, const QString& instruction)
{
    const QSize room = roomForWords(layout);
    return stage.heightOf(asSentences({instruction}), room.width()) <= room.height();
}

void composePrompt(Stage& stage, const Layout& layout, const TableLayer::Message& news,
                   const QString& instruction)
{
    QString first = asSentences({news.text});
    QString second = asSentences({instruction});
    const bool hasNewsLine = !layout.newsLine.isEmpty();
    if (hasNewsLine)
        stage.label(layout.newsLine, std::exchange(first, {}), {news.ink, Qt::AlignHCenter});
    if (first.isEmpty() && second.isEmpty())
        return;

    const int width = roomForWords(layout).width();
    const auto heightOf = [&](const QString& text) { return stage.heightOf(text, width); };
    // If both cannot be read, a refusal or a hint matters most, and the last move least.
    const int room = roomForWords(layout).height();
    if (heightOf(first) + heightOf(second) > room && !first.isEmpty())
        (news.ink == Ink::Text && !second.isEmpty() ? first : second).clear();
    const int height = std::min(room, heightOf(first) + heightOf(second));

    // It is as tall as the other corners, unless its words need more.
    QRect box = layout.prompt;
    box.setTop(box.bottom() + 1 - std::max(layout.scoreboard.height(), height + 3));
    furniture::plate(stage, box);
    QRect rest = centredIn(box, {width, height});
    const Qt::AlignmentFlag align = hasNewsLine ? Qt::AlignHCenter : Qt::AlignLeft;
    if (news.ink == Ink::Accent)
        std::swap(first, second); // a hint's reason comes after the move
    if (!first.isEmpty())
        stage.paragraph(takeTop(rest, std::min(height, heightOf(first))), first, {news.ink, align});
    if (!second.isEmpty())
        stage.paragraph(rest, second, {Ink::Accent, align});
}

void composeLowPrompt(Stage& stage, const Layout& layout, const TableLayer::Message& news,
                      const QString& instruction)
{
    const bool isRefusal = news.ink == Ink::Warning && !news.text.isEmpty();
    if (!isRefusal && instruction.isEmpty())
        return;
    stage.fill(layout.newsLine, Ink::Bar);
    stage.label(layout.newsLine, asSentences({isRefusal ? news.text : instruction}),
                {isRefusal ? Ink::Warning : Ink::Accent, Qt::AlignHCenter});
}

} // namespace parlour::dominoes
