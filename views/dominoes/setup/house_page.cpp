// SPDX-License-Identifier: MIT
#include "views/dominoes/setup/house_page.h"

#include "model/core/player_name.h"
#include "model/dominoes/kind.h"
#include "views/dominoes/rules/house_words.h"
#include "views/dominoes/words.h"
#include "views/page/text_prompt.h"
#include "views/shell/message_layer.h"
#include "views/shell/screen.h"

namespace parlour::dominoes {

HousePage::HousePage(Screen& screen, Seating& seating)
    : FormPage(screen, gameKind().id()), m_seating(seating)
{
    m_seating.useMix(true);
}

chrome::Title HousePage::title() const
{
    QStringList facts = {DominoesWords::titleOf(m_seating.rules())};
    if (!m_seating.mix().house.isEmpty())
        facts << HouseWords::title(m_seating.mix().name);
    return {tr("House rules"), facts};
}

Form HousePage::form()
{
    const Variant variant = m_seating.wished();
    Form::Group switches{Form::Group::Style::Sentences, {}, {}};
    for (const HouseRule rule : HouseRules) {
        if (!applies(rule, variant))
            continue;
        const bool isChanged = departsFromBook(rule, variant);
        switches.items.append({.id = "house-" + keyOf(rule),
                               .title = HouseWords(variant).sentence(rule),
                               .action = [this, rule] { turn(rule, 1); },
                               .isChosen = isChanged,
                               .text = isChanged ? tr("A house rule") : tr("The usual rule"),
                               .turnBack = [this, rule] { turn(rule, -1); }});
    }
    Form form{.groups = {switches},
              .primary = Form::Item{"done", tr("Done"), [this] { finish(); }}};
    // Until a rule is changed there is nothing to name or to go back from.
    if (const Mix& mix = m_seating.mix(); !mix.house.isEmpty()) {
        form.buttons = {{"name",
                         mix.name.isEmpty() ? tr("Give them a name") : tr("Change the name"),
                         [this] { askForName(); }},
                        {"usual", tr("Back to the usual rules"), [this] { setHouse({}); }}};
    }
    if (const std::optional<Clash> clash = clashIn(variant))
        form.warning = tr("These rules do not go together: %1.").arg(clash->cause);
    return form;
}

void HousePage::turn(HouseRule rule, int by)
{
    const Variant variant = m_seating.wished();
    const std::vector<int> values = valuesToOffer(rule, variant);
    const auto present = std::ranges::find(values, valueOf(rule, variant));
    const std::size_t next =
        present == values.end()
            ? 0
            : (present - values.begin() + std::ssize(values) + by) % values.size();
    // A switch that is back at the usual is forgotten, so that it follows the number of seats.
    const House house = m_seating.mix().house.with(rule, values[next]);
    setHouse(departsFromBook(rule, variant.with(house)) ? house : house.without(rule));
    screen().speak(HouseWords(m_seating.wished()).sentence(rule));
}

void HousePage::setHouse(const House& house)
{
    m_seating.setMix({house, m_seating.mix().name, true});
}

void HousePage::askForName()
{
    const TextPrompt& prompt = screen().layers().open(
        new TextPrompt(screen(), {tr("What do you call these rules?"), tr("Type a name."),
                                  m_seating.mix().name, HouseWords::title({})}));
    connect(&prompt, &TextPrompt::answered, this, [this](const QString& name) {
        m_seating.setMix({m_seating.mix().house, name.left(LongestName), true});
    });
}

void HousePage::finish()
{
    if (const QString warning = form().warning; !warning.isEmpty())
        screen().layers().open(new MessageLayer(screen(), tr("Please change a rule"), warning));
    else
        close();
}

} // namespace parlour::dominoes
