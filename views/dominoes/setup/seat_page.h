// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/setup/seating.h"
#include "views/page/form_page.h"

namespace parlour::dominoes {

/// Who sits in one seat: a person, with a name and a portrait, or a computer player.
class SeatPage : public FormPage
{
    Q_OBJECT

public:
    /// `seating` belongs to the chooser, which lies under this page.
    SeatPage(Screen& screen, Seating& seating, Seat seat);

private:
    Title title() const override;
    Form form() override;
    Form::Group players();
    Form::Group portraits();
    void askForName();
    /// The table as it would be with this occupant in the seat.
    Setup with(const Occupant& occupant) const;
    void setPerson(const Occupant& person);

    Seating& m_seating;
    Seat m_seat;
    Occupant m_person; ///< kept while a computer player is tried in their place
};

} // namespace parlour::dominoes
