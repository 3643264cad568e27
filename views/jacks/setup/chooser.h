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
    QString promise() const;
    Form::Item nameButton(int seat);
    void choose(Way way);
    bool isContest() const { return m_way == Way::ForTwo || m_way == Way::AgainstComputer; }
    Setup setup() const;

    Way m_way = Way::Fancies;
    RuleSet m_rules; ///< of the last card that named a game, which is the one to watch
    Rival m_rival;
    Pace m_pace;
    std::optional<int> m_practiceLevel;
    std::array<QString, MostSeats> m_names;
};

} // namespace parlour::jacks
