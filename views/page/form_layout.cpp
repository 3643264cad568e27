// SPDX-License-Identifier: MIT
#include "views/page/form_layout.h"

#include "views/page/choices.h"
#include "views/shell/chrome.h"
#include "views/style/shapes.h"

namespace parlour {
namespace {

using Style = Form::Group::Style;

constexpr int WidestForm = 700;
constexpr int CardGap = 6;
constexpr int ChipGap = 3;
constexpr int LowestRoomyForm = 285;
constexpr int TallestCard = 78;
/// For a portrait above a title.
constexpr int LowestCard = 48;
/// A card as wide as this has its text beside its picture.
constexpr int CardWithText = 144;
constexpr int MostCardsInARow = 6;
constexpr int WidestSentence = 440;

/// `count` places side by side, all of one width.
QList<QRect> splitEvenly(QRect area, int count, int gap)
{
    QList<QRect> places;
    const int width = (area.width() + gap) / std::max(1, count) - gap;
    for (int index = 0; index < count; ++index) {
        places << takeLeft(area, width);
        takeLeft(area, gap);
    }
    return places;
}

} // namespace

FormLayout::FormLayout(const Form& form, const QRect& area, const PixelFont& font)
    : m_font(font), m_width(std::min(WidestForm, area.width() - (area.width() >= 500 ? 18 : 12)))
{
    QRect page = area;
    Groups left = form.groups;
    // Tabs keep one place, however much lies under them.
    if (!left.empty() && left.front().style == Style::Tabs) {
        tabs = takeTop(page, choices::TabHeight);
        groups << GroupPlace{{},
                             choices::tabPlaces(centredIn(tabs, {m_width, tabs.height()}),
                                                int(left.front().items.size()))};
        left = left.subspan(1);
    }
    QList<Groups> blocks;
    for (; !left.empty(); left = left.subspan(blocks.last().size()))
        blocks << firstBlockOf(left);

    QRect rest;
    int cardHeight = 0;
    int spare = 0;
    for (const Density density :
         {Density::TwoRows, Density::OneRow, Density::Notes, Density::Tight}) {
        m_density = density;
        rest = page;
        if (form.primary)
            footer = takeBottom(rest, footerHeight());
        if (!form.warning.isEmpty())
            warning = takeBottom(rest, font.heightOf(form.warning, m_width) + 4);
        int cardRows = 0;
        for (const Groups block : blocks)
            cardRows += cardRowsOf(block);
        const int room = roomForCards(blocks, rest.height());
        cardHeight = std::min(TallestCard, room / std::max(1, cardRows));
        spare = room - cardRows * cardHeight;
        const auto fits = [&](Groups block) { return fitsOnCards(block, cardHeight); };
        if (area.height() >= LowestRoomyForm && room >= 0 && std::ranges::all_of(blocks, fits))
            break;
    }

    rest = centredIn(rest, {m_width, rest.height()});
    // What is left over opens the gaps a little, and the rest stays empty at the bottom.
    for (const Groups block : blocks) {
        takeTop(rest, gap() + std::min(10, spare / int(blocks.size() + 1)));
        const QRect place = takeTop(rest, fixedHeightOf(block) + cardRowsOf(block) * cardHeight);
        if (block.front().style == Style::Cards)
            placeCards(block.front(), place);
        else if (block.front().style == Style::Chips)
            placeChips(block, place);
        else if (block.front().style == Style::Sentences)
            placeSentences(block.front(), place);
        else
            placeSwitches(block.front(), place);
    }
    if (form.primary)
        placeFooter(form);
}

FormLayout::Groups FormLayout::firstBlockOf(Groups rest)
{
    const auto isChips = [](const Form::Group& group) { return group.style == Style::Chips; };
    return rest.first(std::max(1, int(std::ranges::find_if_not(rest, isChips) - rest.begin())));
}

int FormLayout::chipWidth(const Form::Item& item) const
{
    const int badge = item.badge.isNull() ? 0 : item.badge.width() + 3;
    return std::max(17, badge + m_font.width(item.title) + (m_width >= 500 ? 12 : 8));
}

int FormLayout::headingWidth(Groups chips) const
{
    int widest = 0;
    for (const Form::Group& group : chips)
        widest = std::max(widest, group.heading.isEmpty() ? 0 : m_font.width(group.heading) + 6);
    return widest;
}

int FormLayout::widthOf(Groups chips) const
{
    int widest = 0;
    for (const Form::Group& group : chips) {
        int width = -ChipGap;
        for (const Form::Item& item : group.items)
            width += chipWidth(item) + ChipGap;
        widest = std::max(widest, width);
    }
    return headingWidth(chips) + widest;
}

bool FormLayout::fitsInTwoColumns(Groups chips) const
{
    const std::size_t left = (chips.size() + 1) / 2;
    return chips.size() > 2 &&
           widthOf(chips.first(left)) + widthOf(chips.subspan(left)) + 2 * CardGap <= m_width;
}

int FormLayout::columnsOf(const Form::Group& cards) const
{
    const int count = int(cards.items.size());
    const int half = (count + 1) / 2;
    const bool takesTwoRows = m_density == Density::TwoRows && count > MostCardsInARow &&
                              m_width / half - CardGap >= CardWithText;
    return takesTwoRows ? half : count;
}

int FormLayout::cardRowsOf(Groups block) const
{
    const Form::Group& first = block.front();
    return first.style != Style::Cards ? 0 : columnsOf(first) < first.items.size() ? 2 : 1;
}

bool FormLayout::needsNote(const Form::Group& cards) const
{
    return !cards.items.constFirst().text.isEmpty() &&
           (m_density >= Density::Notes || m_width / columnsOf(cards) - CardGap < CardWithText);
}

int FormLayout::fixedHeightOf(Groups block) const
{
    const Form::Group& first = block.front();
    switch (first.style) {
    case Style::Cards:
        return headingHeight() + (cardRowsOf(block) - 1) * CardGap +
               (needsNote(first) ? chrome::LineHeight + 2 : 0);
    case Style::Chips:
        return lineHeight() * int(fitsInTwoColumns(block) ? (block.size() + 1) / 2 : block.size());
    case Style::Tabs:
    case Style::Switches:
    case Style::Sentences:
        break;
    }
    return lineHeight() * int(first.items.size());
}

int FormLayout::roomForCards(const QList<Groups>& blocks, int height) const
{
    for (const Groups block : blocks)
        height -= gap() + fixedHeightOf(block);
    return height - gap();
}

int FormLayout::pictureWidthOn(QSize card)
{
    return card.height() < 66 ? 36 : std::min(card.height() - 6, (card.width() - 6) / 3);
}

bool FormLayout::fitsOnCards(Groups block, int cardHeight) const
{
    const Form::Group& cards = block.front();
    if (cards.style != Style::Cards)
        return true;
    const QSize size((m_width + CardGap) / columnsOf(cards) - CardGap, cardHeight);
    const auto textFits = [&](const Form::Item& card) {
        // All but the picture, the title and the margins is the text's.
        const QSize room = size - QSize(pictureWidthOn(size) + 11, 19);
        return m_font.heightOf(card.text, room.width()) <= room.height();
    };
    return cardHeight >= LowestCard &&
           (needsNote(cards) || std::ranges::all_of(cards.items, textFits));
}

void FormLayout::placeCards(const Form::Group& cards, QRect area)
{
    GroupPlace place{takeTop(area, headingHeight()).adjusted(0, 0, 0, isRoomy() ? -4 : -2), {}};
    if (needsNote(cards))
        place.note = takeBottom(area, chrome::LineHeight + 2).adjusted(0, 3, 0, 0);
    const int height = (area.height() + CardGap) / cardRowsOf({&cards, 1}) - CardGap;
    while (place.items.size() < cards.items.size()) {
        place.items << splitEvenly(takeTop(area, height), columnsOf(cards), CardGap);
        takeTop(area, CardGap);
    }
    place.items.resize(cards.items.size());
    groups << place;
}

void FormLayout::placeChips(Groups chips, QRect area)
{
    if (fitsInTwoColumns(chips)) {
        const Groups left = chips.first((chips.size() + 1) / 2);
        chips = chips.subspan(left.size());
        const int width = std::clamp((m_width + CardGap) / 2, widthOf(left) + 2 * CardGap,
                                     m_width - widthOf(chips));
        placeChipColumn(left, takeLeft(area, width));
    }
    placeChipColumn(chips, area);
}

void FormLayout::placeChipColumn(Groups chips, QRect area)
{
    // Chips line up under each other, unless that would push one off the page.
    const bool isAligned = widthOf(chips) <= area.width();
    for (const Form::Group& group : chips) {
        QRect line = centredIn(takeTop(area, lineHeight()), {area.width(), isRoomy() ? 16 : 13});
        GroupPlace place{takeLeft(line, headingWidth(isAligned ? chips : Groups(&group, 1))), {}};
        for (const Form::Item& item : group.items) {
            place.items << takeLeft(line, chipWidth(item));
            takeLeft(line, ChipGap);
        }
        groups << place;
    }
}

void FormLayout::placeSwitches(const Form::Group& switches, QRect area)
{
    GroupPlace place;
    for (const Form::Item& item : switches.items) {
        const QRect line = centredIn(takeTop(area, lineHeight()), {area.width(), 13});
        place.items << QRect(
            line.topLeft(), QSize(std::min(m_width, m_font.width(item.title) + 20), line.height()));
    }
    groups << place;
}

void FormLayout::placeSentences(const Form::Group& sentences, QRect area)
{
    GroupPlace place;
    while (place.items.size() < sentences.items.size()) {
        place.items << centredIn(takeTop(area, lineHeight()),
                                 {std::min(m_width, WidestSentence), isRoomy() ? 16 : 13});
    }
    groups << place;
}

void FormLayout::placeFooter(const Form& form)
{
    QRect rest = centredIn(footer, {m_width, isRoomy() ? 36 : 30});
    primary = takeRight(rest, std::max(124, (m_width + CardGap) / 4 - CardGap));
    takeRight(rest, CardGap);
    const int count = int(form.buttons.size());
    rest.setWidth(std::min(rest.width(), count * (primary.width() + CardGap) - CardGap));
    buttons = splitEvenly(rest, count, count > 2 ? ChipGap : CardGap);
}

} // namespace parlour
