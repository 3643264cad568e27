// SPDX-License-Identifier: MIT
#include "views/page/form_page.h"

#include "views/page/form_painter.h"
#include "views/shell/screen.h"

namespace parlour {

const Form::Item& FormPage::Row::entry() const
{
    const auto chosen = std::ranges::find_if(items, &Form::Item::isChosen);
    return chosen == items.end() ? items.first() : *chosen;
}

void FormPage::composePage(Stage& stage, const QRect& area)
{
    m_shown = form();
    FormPainter(stage, m_shown, area).compose();
    stage.targets().preferFocus(rows().constFirst().entry().id);
}

QList<FormPage::Row> FormPage::rows() const
{
    QList<Row> all;
    for (const Form::Group& group : m_shown.groups) {
        using enum Form::Group::Style;
        if (group.style != Switches && group.style != Sentences && !group.items.isEmpty()) {
            all.append({group.items, true});
            continue;
        }
        for (const Form::Item& item : group.items)
            all.append(Row{{item}});
    }
    if (m_shown.primary)
        all.append(Row{m_shown.buttons + QList{*m_shown.primary}});
    return all;
}

QStringList FormPage::description() const
{
    QStringList phrases;
    for (const Form::Group& group : m_shown.groups) {
        phrases << group.heading;
        for (const Form::Item& item : group.items) {
            if (item.isChosen || group.style == Form::Group::Style::Sentences)
                phrases << item.title;
        }
    }
    if (m_shown.primary)
        phrases << m_shown.primary->text;
    return phrases << m_shown.warning;
}

bool FormPage::keyPressed(const KeyStroke& stroke)
{
    const std::optional<QPoint> direction = stroke.arrow();
    if (direction)
        moveFocus(*direction);
    return direction.has_value();
}

void FormPage::moveFocus(QPoint direction)
{
    Targets& targets = screen().targets();
    const QList<Row> all = rows();
    const QString focus = targets.focused() ? targets.focused()->id : QString();
    for (qsizetype row = 0; row < all.size(); ++row) {
        const QList<Form::Item>& items = all[row].items;
        const auto here = std::ranges::find(items, focus, &Form::Item::id);
        if (here == items.end())
            continue;
        if (direction.y() != 0) {
            targets.setFocus(all[(row + direction.y() + all.size()) % all.size()].entry().id);
            return;
        }
        if (here->turnBack)
            return direction.x() < 0 ? here->turnBack() : here->action();
        const Form::Item& next =
            items[std::clamp<qsizetype>(here - items.begin() + direction.x(), 0, items.size() - 1)];
        targets.setFocus(next.id);
        if (all[row].isChoice && !next.isChosen && !next.asksMore)
            next.action();
        return;
    }
}

/// On something that is chosen already, there is nothing left to do but to go on. Nor is a choice
/// meant by Enter just because the pointer rests on it.
bool FormPage::entersPrimary() const
{
    const Targets& targets = screen().targets();
    const QString focus = targets.shownFocus();
    const auto isSettled = [&](const Row& row) {
        const auto item = std::ranges::find(row.items, focus, &Form::Item::id);
        return row.isChoice && item != row.items.end() && !item->asksMore &&
               (item->isChosen || targets.isHovered(focus));
    };
    return m_shown.primary && (focus.isEmpty() || focus == m_shown.primary->id ||
                               std::ranges::any_of(rows(), isSettled));
}

Commands FormPage::pageCommands()
{
    Command enter{
        "enter", tr("Change"), {Qt::Key_Return}, [this] { screen().targets().triggerFocus(); }};
    if (const std::optional<Form::Item>& primary = m_shown.primary; primary && entersPrimary())
        enter = enter.withLabel(primary->title).withAction(primary->action);
    return {{.id = "row", .label = tr("Row"), .cap = "↑ ↓"},
            {.id = "item", .label = tr("Choose"), .cap = "← →"},
            enter};
}

} // namespace parlour
