// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/setup/seating.h"
#include "views/page/form_page.h"

namespace parlour::dominoes {

/// The switches that apply to the chosen game, each as a sentence.
class HousePage : public FormPage
{
    Q_OBJECT

public:
    /// `seating` belongs to the chooser, which lies under this page.
    HousePage(Screen& screen, Seating& seating);

private:
    Title title() const override;
    Form form() override;
    /// To the next or the previous of its values, going round.
    void turn(HouseRule rule, int by);
    void setHouse(const House& house);
    void askForName();
    void finish();

    Seating& m_seating;
};

} // namespace parlour::dominoes
