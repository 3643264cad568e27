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
    enum class Way : std::uint8_t { Ladder, Playground, PlaygroundForTwo, Watch };

    Form form() override;
    Form::Group ways();
    Form::Group paces();
    Form::Group levels();
    Form::Item nameButton(int seat);
    Setup setup() const;

    Way m_way = Way::Ladder;
    Pace m_pace;
    std::optional<int> m_practiceLevel;
    std::array<QString, MostSeats> m_names;
};

} // namespace parlour::jacks
