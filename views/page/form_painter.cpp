// SPDX-License-Identifier: MIT
#include "views/page/form_painter.h"

#include "views/page/choices.h"
#include "views/shell/chrome.h"
#include "views/style/shapes.h"

namespace parlour {

FormPainter::FormPainter(Stage& stage, const Form& form, const QRect& area)
    : m_stage(stage), m_form(form), m_layout(form, area, stage.theme().font(Face::Text))
{
}

void FormPainter::compose()
{
    if (!m_layout.tabs.isEmpty())
        m_stage.fill(m_layout.tabs, Ink::Backdrop);
    for (qsizetype index = 0; index < m_form.groups.size(); ++index)
        composeGroup(m_form.groups[index], m_layout.groups[index]);
    if (!m_form.warning.isEmpty())
        composeWarning();
    if (const std::optional<Form::Item>& primary = m_form.primary) {
        m_stage.fill(m_layout.footer, Ink::Panel);
        for (qsizetype index = 0; index < m_form.buttons.size(); ++index)
            composeButton(m_form.buttons[index], m_layout.buttons[index]);
        chrome::bigButton(m_stage, m_layout.primary, {primary->title, primary->text});
        addTarget(*primary, m_layout.primary, {primary->text});
    }
    if (const Target* focused = m_stage.targets().find(m_stage.targets().shownFocus())) {
        if (m_layout.tabs.contains(focused->area)) // where the usual mark would cover the title
            m_stage.frame(focused->area, Ink::Focus, 2, 3);
        else
            chrome::focusMark(m_stage, focused->area);
    }
    for (const QPoint tick : std::as_const(m_ticks))
        m_stage.pictureIn(centredOn(tick, {1, 1}), m_stage.theme().sprite("chosen", Ink::Accent));
}

void FormPainter::composeGroup(const Form::Group& group, const FormLayout::GroupPlace& place)
{
    using enum Form::Group::Style;
    const bool isLarge = group.style == Cards && m_layout.isRoomy();
    if (!group.heading.isEmpty())
        m_stage.label(place.heading, group.heading,
                      {.ink = Ink::TableText, .face = isLarge ? Face::Title : Face::Text});
    for (qsizetype index = 0; index < group.items.size(); ++index) {
        const Form::Item& item = group.items[index];
        const QRect area = place.items[index];
        if (group.style == Sentences) {
            composeSentence(item, area);
            continue;
        }
        QString state = item.isChosen ? tr("Chosen") : QString();
        if (group.style == Cards) {
            composeCard(group, item, area, !item.text.isEmpty() && place.note.isEmpty());
        } else if (group.style == Tabs) {
            choices::tab(m_stage, area, item.title, item.isChosen);
        } else if (group.style == Chips) {
            composeChip(item, area);
        } else {
            composeSwitch(item, area);
            state = item.isChosen ? tr("On") : tr("Off");
        }
        addTarget(item, area, {state, item.text, group.heading});
    }
    if (!place.note.isEmpty())
        composeNote(group, place.note);
}

void FormPainter::composeNote(const Form::Group& cards, const QRect& area)
{
    auto shown = std::ranges::find(cards.items, m_stage.targets().shownFocus(), &Form::Item::id);
    if (shown == cards.items.end())
        shown = std::ranges::find_if(cards.items, &Form::Item::isChosen);
    if (shown != cards.items.end())
        m_stage.label(area, shown->text, {Ink::TableText, Qt::AlignHCenter});
}

void FormPainter::composeCard(const Form::Group& cards, const Form::Item& item, const QRect& area,
                              bool showsText)
{
    if (item.isChosen) {
        m_stage.panel(grown(area, 3), Ink::Outline, 4);
        m_stage.panel(grown(area, 2), Ink::Accent, 3);
    }
    m_stage.panel(area, item.isChosen ? Ink::Paper : Ink::Panel);
    const Ink ink = item.isChosen ? Ink::Pip : Ink::Text;
    QRect rest = grown(area, m_layout.isRoomy() ? -3 : -2);
    const QRect window = showsText ? takeLeft(rest, FormLayout::pictureWidthOn(area.size()))
                                   : takeTop(rest, rest.height() - (m_layout.isRoomy() ? 14 : 11));
    chrome::felt(m_stage, window);
    m_stage.decoration(window, item.picture);
    if (showsText) {
        takeLeft(rest, 5);
        const PixelFont& font = m_stage.theme().font(Face::Text);
        const auto heightOf = [&](const Form::Item& card) {
            return font.heightOf(card.text, rest.width());
        };
        // The titles of a row stand in one line, above the longest of its texts.
        constexpr int TitleHeight = 13;
        const int tallest = heightOf(std::ranges::max(cards.items, {}, heightOf));
        QRect text =
            centredIn(rest, {rest.width(), std::min(rest.height(), TitleHeight + tallest)});
        rest = takeTop(text, std::clamp(text.height() - tallest, font.height(), TitleHeight));
        text.setHeight(std::min(text.height(), heightOf(item)));
        m_stage.paragraph(text, item.text, {item.isChosen ? Ink::PipDim : Ink::Dim});
    } else {
        rest.setLeft(area.left() + 2); // on a narrow card the title needs every pixel
        rest.setRight(area.right() - 2);
    }
    const bool isCramped = m_stage.widthOf(item.title) > rest.width() && !item.shortTitle.isEmpty();
    m_stage.label(rest.translated(0, showsText ? -1 : 1), isCramped ? item.shortTitle : item.title,
                  {ink, showsText ? Qt::AlignLeft : Qt::AlignHCenter});
    if (item.isChosen)
        m_ticks << area.topRight() + QPoint(-3, 3);
}

void FormPainter::composeChip(const Form::Item& item, const QRect& area)
{
    const Ink ink = choices::chip(m_stage, area, item.isChosen);
    QRect rest = area;
    if (!item.badge.isNull())
        m_stage.pictureIn(takeLeft(rest, item.badge.width() + 3).translated(2, 0), item.badge);
    m_stage.label(rest, item.title, {ink, Qt::AlignHCenter});
}

void FormPainter::composeSwitch(const Form::Item& item, QRect area)
{
    const QRect box = takeLeft(area, area.height());
    m_stage.panel(box, item.isChosen ? Ink::Accent : Ink::Panel, 1);
    if (item.isChosen)
        m_stage.pictureIn(box, m_stage.theme().sprite("tick", Ink::OnAccent));
    else
        m_stage.frame(box, Ink::Dim, 1, 1);
    m_stage.label(area.adjusted(5, 0, 0, 0), item.title, {Ink::TableText});
}

void FormPainter::composeSentence(const Form::Item& item, const QRect& area)
{
    const QRect back = choices::turner(m_stage, area, item.title, item.isChosen);
    addTarget(item, area, {item.text});
    m_stage.targets().add({.id = item.id + "-back",
                           .name = tr("Previous choice"),
                           .area = back,
                           .activate = item.turnBack,
                           .reach = Target::Reach::KeyOrPointer,
                           .detail = item.title});
}

void FormPainter::composeWarning()
{
    m_stage.fill(m_layout.warning, Ink::Bar);
    m_stage.paragraph(m_layout.warning.adjusted(2, 2, -2, -2), m_form.warning,
                      {Ink::Warning, Qt::AlignHCenter});
    m_stage.speakOnce(m_form.warning);
}

void FormPainter::composeButton(const Form::Item& item, const QRect& area)
{
    m_stage.frame(area, m_stage.targets().isHovered(item.id) ? Ink::Accent : Ink::Dim);
    addTarget(item, area, {item.text});
    QRect rest = area;
    if (item.picture)
        m_stage.decoration(takeLeft(rest, rest.height()), item.picture);
    rest.adjust(2, 2, -2, -2);
    if (!item.badge.isNull())
        m_stage.pictureIn(takeBottom(rest, rest.height() / 2), item.badge);
    if (item.badge.isNull() && item.text.isEmpty()) {
        m_stage.paragraph(rest, item.title, {Ink::Text, Qt::AlignHCenter});
        return;
    }
    // A name that has no room is left to the portrait, rather than cut to its first letters.
    if (rest.width() >= std::min(60, m_stage.widthOf(item.title)))
        m_stage.label(rest, item.title, {Ink::Text, Qt::AlignHCenter});
}

void FormPainter::addTarget(const Form::Item& item, const QRect& area, const QStringList& details)
{
    m_stage.targets().add({.id = item.id,
                           .name = item.title,
                           .area = area,
                           .activate = item.action,
                           .detail = asSentences(details),
                           .isChosen = item.isChosen});
}

} // namespace parlour
