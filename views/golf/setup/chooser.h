// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/courses/course.h"
#include "model/golf/deals.h"
#include "views/table/chooser.h"

namespace parlour::golf {

class GolfChooser : public Chooser
{
    Q_OBJECT

public:
    GolfChooser(Screen& screen, const GameUi& ui, RuleSet lastRules);

    Record record() const override;
    Record recordOf(DealNumber deal) const override;
    Mode mode() const override;
    void remember(Preferences& preferences) const override;
    QStringList scoredCategories() const override;

private:
    enum class Way : std::uint8_t { OneDeal, Round, Course, Daily, Watch };

    Form form() override;
    Form::Group ways();
    Form::Group ruleSets();
    Form::Group courses();
    Form::Group deals();
    QString promise() const;

    Choices m_choices;
    Way m_way;
    RuleSet m_rules;
    const Course* m_course;
};

} // namespace parlour::golf
