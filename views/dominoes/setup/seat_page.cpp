// SPDX-License-Identifier: MIT
#include "views/dominoes/setup/seat_page.h"

#include "model/dominoes/kind.h"
#include "views/dominoes/seats/characters.h"
#include "views/dominoes/setup/pictures.h"
#include "views/page/text_prompt.h"

namespace parlour::dominoes {

SeatPage::SeatPage(Screen& screen, Seating& seating, Seat seat)
    : FormPage(screen, gameKind().id()), m_seating(seating), m_seat(seat),
      m_person(seating.setup().isHuman(seat) ? seating.setup().seats[seat] : Occupant())
{
}

chrome::Title SeatPage::title() const
{
    return {tr("Seat %1").arg(m_seat + 1)};
}

Setup SeatPage::with(const Occupant& occupant) const
{
    Setup setup = m_seating.setup();
    setup.seats[m_seat] = occupant;
    return setup;
}

void SeatPage::setPerson(const Occupant& person)
{
    m_person = person;
    m_seating.setOccupant(m_seat, m_person);
}

Form SeatPage::form()
{
    Form form{.groups = {players()},
              .primary = Form::Item{"done", tr("Done"), [this] { close(); }}};
    if (m_seating.setup().isHuman(m_seat)) {
        form.groups << portraits();
        form.buttons.append({.id = "name",
                             .title = tr("Change the name"),
                             .action = [this] { askForName(); },
                             .picture = spritePicture("pencil")});
    }
    return form;
}

Form::Group SeatPage::players()
{
    const Player present = m_seating.setup().seats[m_seat].player;
    Form::Group group{Form::Group::Style::Cards,
                      tr("Who sits here?"),
                      {{"person", with(m_person).nameOf(m_seat), [this] { setPerson(m_person); },
                        present == Player::Human, tr("A person at this computer."),
                        pictures::portrait(with(m_person), m_seat)}}};
    // In the order of Strengths.
    const std::array texts = {tr("Computer. Lays any tile that fits."),
                              tr("Computer. Plays sensibly."),
                              tr("Computer. Thinks ahead, but never peeks.")};
    for (const Strength strength : Strengths) {
        const Occupant character{playerOf(strength)};
        group.items.append({idOf(character.player), titleOf(strength),
                            [this, character] { m_seating.setOccupant(m_seat, character); },
                            present != Player::Human && strengthOf(present) == strength,
                            texts[int(strength)], pictures::portrait(with(character), m_seat)});
    }
    return group;
}

Form::Group SeatPage::portraits()
{
    Form::Group group{Form::Group::Style::Cards, tr("Which portrait?"), {}};
    for (int portrait = 0; portrait < PortraitCount; ++portrait) {
        const Occupant person{Player::Human, m_person.name, portrait};
        group.items.append({.id = "portrait-" + QString::number(portrait),
                            .title = tr("Portrait %1").arg(portrait + 1),
                            .action = [this, person] { setPerson(person); },
                            .isChosen = m_seating.setup().portraitOf(m_seat) == portrait,
                            .picture = pictures::portrait(with(person), m_seat),
                            .shortTitle = QString::number(portrait + 1)});
    }
    return group;
}

void SeatPage::askForName()
{
    connect(&TextPrompt::askForName(screen(), m_person.name, with({}).nameOf(m_seat)),
            &TextPrompt::answered, this, [this](const QString& name) {
                setPerson({Player::Human, name, m_person.portrait});
            });
}

} // namespace parlour::dominoes
