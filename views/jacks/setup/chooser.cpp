// SPDX-License-Identifier: MIT
#include "views/jacks/setup/chooser.h"

#include "model/jacks/kind.h"
#include "views/jacks/setup/pictures.h"
#include "views/jacks/words.h"
#include "views/page/text_prompt.h"
#include "views/shell/screen.h"

namespace parlour::jacks {

JacksChooser::JacksChooser(Screen& screen, const GameUi& ui, const Setup& last)
    : Chooser(screen, ui), m_pace(last.pace()), m_names{last.names.value(0), last.names.value(1)}
{
    if (last.category.rules == RuleSet::Playground)
        m_way = last.names.size() > 1 ? Way::PlaygroundForTwo : Way::Playground;
}

Setup JacksChooser::setup() const
{
    const bool isPlayground = m_way == Way::Playground || m_way == Way::PlaygroundForTwo;
    Setup chosen{{isPlayground ? RuleSet::Playground : RuleSet::Ladder, m_pace},
                 {m_names[0]},
                 m_practiceLevel};
    if (m_way == Way::PlaygroundForTwo)
        chosen.names << m_names[1];
    return chosen;
}

Record JacksChooser::record() const
{
    return setup().appliedTo({.game = gameKind().id(), .deal = DealNumber::random()});
}

Mode JacksChooser::mode() const
{
    return m_way == Way::Watch ? Mode::Demonstration : Mode::Play;
}

void JacksChooser::remember(Preferences& preferences) const
{
    if (m_way != Way::Watch)
        setup().remember(preferences);
}

Form JacksChooser::form()
{
    QList<Form::Item> names;
    for (int seat = 0; seat < setup().names.size() && m_way != Way::Watch; ++seat)
        names << nameButton(seat);
    const QString promise =
        m_practiceLevel ? tr("Practice, from %1").arg(JacksWords::levelName(*m_practiceLevel))
                        : tr("From one jack to seven");
    return {{ways(), paces(), levels()}, names, startButton(tr("Play"), promise)};
}

Form::Group JacksChooser::ways()
{
    const auto card = [this](Way way, const QString& id, const QString& title, const QString& text,
                             const Drawing& picture) {
        return Form::Item{id, title, [this, way] { m_way = way; }, m_way == way, text, picture};
    };
    return {Form::Group::Style::Cards,
            tr("Which game?"),
            {card(Way::Ladder, "ladder", JacksWords::nameOf(RuleSet::Ladder),
                  tr("As in 1984: one grab for each level, from 1 to 7."), pictures::ladder),
             card(Way::Playground, "playground", JacksWords::nameOf(RuleSet::Playground),
                  tr("Clear the floor in ones, then in twos, and so on."), pictures::playground),
             card(Way::PlaygroundForTwo, "for-two", tr("Two of us"),
                  tr("Two people take turns at Playground."), pictures::twoHands),
             card(Way::Watch, "watch", tr("Watch"), tr("See the computer play."),
                  spritePicture("computer"))}};
}

Form::Group JacksChooser::paces()
{
    const std::array texts = {tr("Plenty of time."), tr("Enough time, if you plan."),
                              tr("Hardly a moment to spare."),
                              tr("There is no clock. Find a short route.")};
    Form::Group group{Form::Group::Style::Cards, tr("How fast?"), {}};
    for (const Pace pace : Paces) {
        group.items.append({idOf(pace), JacksWords::nameOf(pace), [this, pace] { m_pace = pace; },
                            m_pace == pace, texts[int(pace)], pictures::pace(pace)});
    }
    return group;
}

Form::Group JacksChooser::levels()
{
    Form::Group group{Form::Group::Style::Chips,
                      tr("Practise a level"),
                      {{"no-practice", tr("No, a full game"), [this] { m_practiceLevel.reset(); },
                        !m_practiceLevel}}};
    for (int level = 1; level <= TopLevel; ++level) {
        group.items.append({"level-" + QString::number(level), QString::number(level),
                            [this, level] { m_practiceLevel = level; }, m_practiceLevel == level});
    }
    return group;
}

Form::Item JacksChooser::nameButton(int seat)
{
    const auto ask = [this, seat] {
        connect(&TextPrompt::askForName(screen(), m_names[seat], Setup().nameOf(seat)),
                &TextPrompt::answered, this,
                [this, seat](const QString& name) { m_names[seat] = name; });
    };
    return {.id = "name-" + QString::number(seat),
            .title = setup().nameOf(seat),
            .action = ask,
            .text = tr("Change the name"),
            .picture = spritePicture("pencil")};
}

} // namespace parlour::jacks
