// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/setup.h"
#include "views/table/chooser.h"

namespace parlour::jacks {

class JacksChooser : public Chooser
{
    Q_OBJECT

public:
    JacksChooser(Screen& screen, const GameUi& ui, const Setup& last);

    Record record() const override;
    Mode mode() const override;
    void remember(Preferences& preferences) const override;

private:
    enum class Way : std::uint8_t { Fancies, Ladder, Playground, ForTwo, AgainstComputer, Watch };

    Form form() override;
    Form::Group ways();
    Form::Group paces();
    Form::Group levels();
    Form::Group rivals();
    Form::Group gamesToWatch();
    QString promise() const;
    Form::Item nameButton(int seat);
    void choose(Way way);
    RuleSet rules() const;
    Setup setup() const;

    Way m_way = Way::Fancies;
    RuleSet m_watched;
    Rival m_rival;
    Pace m_pace;
    std::optional<int> m_practiceLevel;
    std::array<QString, MostSeats> m_names;
};

} // namespace parlour::jacks
