// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/setup/seating.h"
#include "views/table/chooser.h"

namespace parlour::dominoes {

class DominoesChooser : public Chooser
{
    Q_OBJECT

public:
    DominoesChooser(Screen& screen, const GameUi& ui, RuleSet lastRules);

    Record record() const override;
    Mode mode() const override;
    void remember(Preferences& preferences) const override;

private:
    Commands pageCommands() override;
    Form form() override;
    Form::Group parties();
    Form::Group ruleSets();
    Form::Group seatCounts();
    Form::Group hands();
    Form::Group strengths();
    Form::Group lengths();
    Form::Group houseRules();
    Form::Item seatButton(Seat seat);
    void askForTarget();
    void openHouseRules();
    QString goal() const;

    const Setup& setup() const { return m_seating.setup(); }

    Seating m_seating;
};

} // namespace parlour::dominoes
