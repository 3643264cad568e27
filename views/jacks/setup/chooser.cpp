// SPDX-License-Identifier: MIT
#include "views/jacks/setup/chooser.h"

#include "model/jacks/kind.h"
#include "views/jacks/setup/pictures.h"
#include "views/jacks/words.h"
#include "views/page/text_prompt.h"
#include "views/shell/screen.h"

namespace parlour::jacks {

JacksChooser::JacksChooser(Screen& screen, const GameUi& ui, const Setup& last)
    : Chooser(screen, ui), m_watched(last.category.rules == RuleSet::Contest ? RuleSet::Playground
                                                                             : last.category.rules),
      m_rival(last.rival.value_or(Rival::Average)), m_pace(last.pace()),
      m_names{last.names.value(0), last.names.value(1)}
{
    if (last.names.size() > 1)
        m_way = last.rival ? Way::AgainstComputer : Way::ForTwo;
    else if (last.category.rules != RuleSet::Fancies)
        m_way = last.category.rules == RuleSet::Ladder ? Way::Ladder : Way::Playground;
}

void JacksChooser::choose(Way way)
{
    m_way = way;
    // A level that the page no longer shows must not stay chosen.
    if (way == Way::AgainstComputer || way == Way::Watch || m_practiceLevel > topLevelOf(rules()))
        m_practiceLevel.reset();
}

RuleSet JacksChooser::rules() const
{
    const std::array byWay = {RuleSet::Fancies, RuleSet::Ladder,  RuleSet::Playground,
                              RuleSet::Contest, RuleSet::Contest, m_watched};
    return byWay[int(m_way)];
}

Setup JacksChooser::setup() const
{
    Setup chosen{{rules(), m_pace}, {m_names[0]}, m_practiceLevel};
    if (rules() == RuleSet::Contest)
        chosen.names << m_names[1];
    if (m_way == Way::AgainstComputer)
        chosen.rival = m_rival;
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
    if (m_way != Way::Watch)
        names << nameButton(0);
    if (m_way == Way::ForTwo)
        names << nameButton(1);
    QList<Form::Group> groups = {ways(), paces()};
    // Every way has a third row, so that the cards stay where they are.
    groups << (m_way == Way::AgainstComputer ? rivals()
               : m_way == Way::Watch         ? gamesToWatch()
                                             : levels());
    return {groups, names, startButton(tr("Play"), promise())};
}

QString JacksChooser::promise() const
{
    if (m_practiceLevel) {
        return rules() == RuleSet::Fancies
                   ? tr("Practice, from stage %1").arg(*m_practiceLevel)
                   : tr("Practice, from %1").arg(JacksWords::levelName(*m_practiceLevel));
    }
    return rules() == RuleSet::Fancies ? tr("Three balls, three laps")
                                       : tr("From one jack to seven");
}

Form::Group JacksChooser::ways()
{
    const auto card = [this](Way way, const QString& id, const QString& title, const QString& text,
                             const Drawing& picture) {
        return Form::Item{id, title, [this, way] { choose(way); }, m_way == way, text, picture};
    };
    return {
        Form::Group::Style::Cards,
        tr("Which game?"),
        {card(Way::Fancies, "fancies", JacksWords::nameOf(RuleSet::Fancies),
              tr("Five tricks and three balls. How far can you get?"), pictures::fancies),
         card(Way::Ladder, "ladder", JacksWords::nameOf(RuleSet::Ladder),
              tr("As in 1984: one grab for each level, from 1 to 7."), pictures::ladder),
         card(Way::Playground, "playground", JacksWords::nameOf(RuleSet::Playground),
              tr("Clear the floor in ones, then in twos, and so on."), pictures::playground),
         card(Way::ForTwo, "for-two", tr("Two of us"),
              tr("Two people race through Playground, a bounce each in turn."), pictures::twoHands),
         card(Way::AgainstComputer, "against-computer", tr("Rival"),
              tr("Race the computer through Playground, a bounce each in turn."), pictures::rival),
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
                      rules() == RuleSet::Fancies ? tr("Practise a stage") : tr("Practise a level"),
                      {{"no-practice", tr("No, a full game"), [this] { m_practiceLevel.reset(); },
                        !m_practiceLevel}}};
    for (int level = 1; level <= topLevelOf(rules()); ++level) {
        group.items.append({"level-" + QString::number(level), QString::number(level),
                            [this, level] { m_practiceLevel = level; }, m_practiceLevel == level});
    }
    return group;
}

Form::Group JacksChooser::rivals()
{
    Form::Group group{Form::Group::Style::Chips, tr("How good is the rival?"), {}};
    for (const Rival rival : Rivals) {
        group.items.append({idOf(rival), JacksWords::nameOf(rival),
                            [this, rival] { m_rival = rival; }, m_rival == rival});
    }
    return group;
}

Form::Group JacksChooser::gamesToWatch()
{
    Form::Group group{Form::Group::Style::Chips, tr("Game to watch"), {}};
    for (const RuleSet each : {RuleSet::Fancies, RuleSet::Ladder, RuleSet::Playground}) {
        group.items.append({"watch-" + idOf(each), JacksWords::nameOf(each),
                            [this, each] { m_watched = each; }, m_watched == each});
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
