// SPDX-License-Identifier: MIT
#include "views/golf/setup/chooser.h"

#include "model/core/occasion/daily.h"
#include "model/golf/kind.h"
#include "views/golf/course/course_words.h"
#include "views/golf/setup/pictures.h"
#include "views/golf/words.h"
#include "views/shell/screen.h"

namespace parlour::golf {
namespace {

/// Only the chooser reads it: a new game from the home screen is never on a course.
const Setting<QString> LastCourse{"golf.course", {}};

const Course* lastCourse(const Preferences& preferences)
{
    const Course* course = Course::withId(preferences.get(LastCourse));
    return course ? course : &Course::all().front();
}

} // namespace

GolfChooser::GolfChooser(Screen& screen, const GameUi& ui, RuleSet lastRules)
    : Chooser(screen, ui), m_choices(Choices::read(screen.preferences())),
      m_way(m_choices.isRound ? Way::Round : Way::OneDeal), m_rules(lastRules),
      m_course(lastCourse(screen.preferences()))
{
}

Record GolfChooser::record() const
{
    if (m_way == Way::Course)
        return recordOf(DealNumber::random());
    if (m_way == Way::Daily)
        return daily::gameOf(gameKind(), screen().today());
    return Choices{m_way == Way::Round, m_choices.deals}.newSetup(m_rules).appliedTo(
        {gameKind().id()});
}

Record GolfChooser::recordOf(DealNumber deal) const
{
    if (m_way == Way::Course)
        return Setup::onCourse(*m_course, deal, m_rules).appliedTo({gameKind().id()});
    return {gameKind().id(), nameOf(m_rules), deal};
}

Mode GolfChooser::mode() const
{
    return m_way == Way::Watch ? Mode::Demonstration : Mode::Play;
}

void GolfChooser::remember(Preferences& preferences) const
{
    if (m_way == Way::OneDeal || m_way == Way::Round)
        Choices{m_way == Way::Round, m_choices.deals}.write(preferences);
    else if (m_way == Way::Course)
        preferences.set(LastCourse, m_course->id);
}

QStringList GolfChooser::scoredCategories() const
{
    QStringList categories;
    for (const Course& course : Course::all())
        categories << course.category();
    return categories;
}

Form GolfChooser::form()
{
    return {{ways(), m_way == Way::Course ? courses() : ruleSets(), deals()},
            {numberButton()},
            startButton(tr("Deal"), promise())};
}

Form::Group GolfChooser::ways()
{
    const auto card = [this](Way way, const QString& id, const QString& title, const QString& text,
                             const Drawing& picture) {
        Form::Item item{id, title, [this, way] { m_way = way; }, m_way == way, text, picture};
        item.shortTitle = way == Way::Daily ? tr("Today") : QString();
        return item;
    };
    return {Form::Group::Style::Cards,
            tr("What would you like?"),
            {card(Way::OneDeal, "one-deal", tr("One deal"), tr("Clear all seven columns."),
                  pictures::oneDeal),
             card(Way::Round, "round", tr("Nine holes"), tr("Nine deals. Aim for a low total."),
                  spritePicture("flag", Ink::Hearts)),
             card(Way::Course, "courses", tr("Courses"),
                  tr("Nine holes of different shapes, for a medal."), pictures::medals),
             card(Way::Daily, "daily", tr("Daily game"), tr("The same cards for everyone."),
                  pictures::calendar(screen().today())),
             card(Way::Watch, "watch", tr("Watch"), tr("See the computer play."),
                  spritePicture("computer"))}};
}

Form::Group GolfChooser::ruleSets()
{
    Form::Group group{Form::Group::Style::Cards, tr("Which rules?"), {}};
    // The daily game has the same rules for everyone, so any others mean an ordinary deal.
    const RuleSet chosen = m_way == Way::Daily ? DailyRules : m_rules;
    for (const RuleSet rules : RuleSets) {
        const auto choose = [this, rules] {
            m_rules = rules;
            if (m_way == Way::Daily && rules != DailyRules)
                m_way = Way::OneDeal;
        };
        group.items.append({nameOf(rules), GolfWords::title(rules), choose, chosen == rules,
                            GolfWords::explanation(rules), pictures::ruleSet(rules)});
    }
    return group;
}

Form::Group GolfChooser::courses()
{
    Form::Group group{Form::Group::Style::Cards, tr("Which course?"), {}};
    for (const Course& course : Course::all()) {
        QStringList phrases = {CourseWords::severity(course)};
        std::optional<Course::Medal> medal;
        if (bestScores().contains(course.category())) {
            const int best = bestScores()[course.category()];
            medal = course.medalFor(best);
            phrases << tr("Your best: %1").arg(GolfWords::againstPar(best - course.par()))
                    << (medal ? CourseWords::title(*medal) : QString());
        }
        group.items.append({course.category(), course.title(),
                            [this, &course] { m_course = &course; }, m_course == &course,
                            asSentences(phrases), pictures::course(course, medal)});
    }
    return group;
}

Form::Group GolfChooser::deals()
{
    using enum DealChoice;
    const QList<std::pair<DealChoice, QString>> choices = {{Winnable, tr("Mixed")},
                                                           {Easy, tr("Easy")},
                                                           {Medium, tr("Medium")},
                                                           {Hard, tr("Hard")},
                                                           {Any, tr("Any, even impossible")}};
    // A round and the daily deal come as they are. The line stays, so that nothing moves.
    if (m_way == Way::Round || m_way == Way::Course || m_way == Way::Daily)
        return {Form::Group::Style::Chips, {}, {}};
    Form::Group group{Form::Group::Style::Chips, tr("Difficulty"), {}};
    for (const auto& each : choices) {
        group.items.append({nameOf(each.first), each.second,
                            [this, choice = each.first] { m_choices.deals = choice; },
                            m_choices.deals == each.first});
    }
    return group;
}

QString GolfChooser::promise() const
{
    if (m_way == Way::Course)
        return CourseWords::fullTitle(*m_course);
    if (m_way == Way::Round)
        return tr("Par is %n point(s)", nullptr, parOf(m_rules));
    return m_way != Way::Daily && m_choices.deals == DealChoice::Any ? tr("It may be impossible")
                                                                     : tr("It can be won");
}

} // namespace parlour::golf
