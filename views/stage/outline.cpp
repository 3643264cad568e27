// SPDX-License-Identifier: MIT
#include "views/stage/outline.h"

#include "views/input/keyboard.h"
#include "views/input/targets.h"

#include <algorithm>

namespace parlour {
namespace {

Element buttonFor(const Target& target, bool isEnabled)
{
    return {.id = "target/" + target.id,
            .role = Element::Role::Button,
            .name = target.name,
            .detail = target.detail,
            .area = target.area,
            .shortcut = target.keys.isEmpty() ? QString() : keyName(target.keys.first()),
            .isEnabled = isEnabled && target.activate,
            .isFocusable = isEnabled && target.reach == Target::Reach::Arrows,
            .isChosen = target.isChosen};
}

bool repeats(const Element& text, const Element& thing)
{
    return thing.role != Element::Role::Text && thing.area.contains(text.area.center()) &&
           QStringList{thing.name, thing.detail, thing.shortcut}.join(u' ').contains(
               text.name, Qt::CaseInsensitive);
}

} // namespace

QString asSentences(const QStringList& phrases)
{
    QStringList sentences;
    for (const QString& phrase : phrases) {
        if (!phrase.isEmpty())
            sentences.append(QStringView(u".!?…").contains(phrase.back()) ? phrase : phrase + u'.');
    }
    return sentences.join(u' ');
}

void Outline::addText(const QRect& area, const QString& text)
{
    // A voice would read out the names of these signs, which only point the way.
    const QString words = QString(text).remove("‹ ").remove(" ›");
    if (!words.isEmpty())
        m_described.push_back({.id = {}, .name = words, .area = area});
}

void Outline::addPiece(const QString& id, const QRect& area, const QString& name,
                       const QString& detail)
{
    m_described.push_back({"piece/" + id, Element::Role::Piece, name, detail, area});
}

std::vector<Element> Outline::elements(const Targets& targets) const
{
    std::vector<Element> all = m_described;
    for (const Target& target : targets.disabled()) {
        if (!targets.find(target.id))
            all.push_back(buttonFor(target, false));
    }
    for (const Target& target : targets.all())
        all.push_back(buttonFor(target, true));

    std::vector<Element> kept;
    int texts = 0;
    for (Element element : all) {
        if (element.role == Element::Role::Text) {
            if (std::ranges::any_of(all, [&](const Element& any) { return repeats(element, any); }))
                continue;
            element.id = "text/" + QString::number(texts++);
        }
        kept.push_back(std::move(element));
    }
    return kept;
}

} // namespace parlour
