// SPDX-License-Identifier: MIT
#include "views/dominoes/setup/chooser.h"

#include "model/dominoes/kind.h"
#include "views/dominoes/rules/house_words.h"
#include "views/dominoes/seats/characters.h"
#include "views/dominoes/setup/house_page.h"
#include "views/dominoes/setup/pictures.h"
#include "views/dominoes/setup/seat_page.h"
#include "views/dominoes/words.h"
#include "views/page/text_prompt.h"
#include "views/shell/screen.h"

namespace parlour::dominoes {

DominoesChooser::DominoesChooser(Screen& screen, const GameUi& ui, RuleSet lastRules)
    : Chooser(screen, ui), m_seating(Choices::read(screen.preferences()), lastRules)
{
}

Record DominoesChooser::record() const
{
    return {gameKind().id(), idOf(m_seating.rules()), DealNumber::random(), setup().toDetails()};
}

Mode DominoesChooser::mode() const
{
    return m_seating.party() == Party::Nobody ? Mode::Demonstration : Mode::Play;
}

void DominoesChooser::remember(Preferences& preferences) const
{
    if (mode() == Mode::Play) // watching for a while must not clear the players' table
        m_seating.choices().write(preferences);
}

Commands DominoesChooser::pageCommands()
{
    return Chooser::pageCommands() << Command{.id = "house-rules",
                                              .label = tr("House rules"),
                                              .keys = {Qt::Key_H},
                                              .action = [this] { openHouseRules(); },
                                              .place = Command::Place::BarEnd};
}

Form DominoesChooser::form()
{
    Form form{{parties(), ruleSets(), m_seating.party() == Party::Team ? hands() : seatCounts(),
               lengths(), strengths(), houseRules()}};
    for (Seat seat = 0; seat < std::ssize(setup().seats); ++seat)
        form.buttons << seatButton(seat);
    if (setup().partners)
        form.buttons.swapItemsAt(1, 2); // so that partners stand together
    form.primary = startButton(tr("Deal"), goal());
    if (const std::optional<Clash> clash = clashIn(m_seating.wished()))
        form.warning = tr("Your house rules are set aside: %1.").arg(clash->cause);
    return form;
}

QString DominoesChooser::goal() const
{
    const Variant variant = m_seating.variant();
    if (!variant.isMatch())
        return tr("One hand");
    return (variant.hasExactFinish() ? tr("Exactly %1 points wins") : tr("First to %1 points"))
        .arg(variant.target);
}

Form::Group DominoesChooser::parties()
{
    const auto card = [this](Party party, const QString& id, const QString& title,
                             const QString& shortTitle) {
        Seating seated = m_seating;
        seated.setParty(party);
        return Form::Item{.id = id,
                          .title = title,
                          .action = [this, party] { m_seating.setParty(party); },
                          .isChosen = m_seating.party() == party,
                          .picture = pictures::sides(seated.setup()),
                          .shortTitle = shortTitle};
    };
    const QString rivals =
        setup().humanCount() > 2 ? tr("Several of us") : tr("Two of us, as rivals");
    return {Form::Group::Style::Cards,
            tr("Who is playing?"),
            {card(Party::Alone, "alone", tr("Just me"), {}),
             card(Party::Team, "team", tr("Two of us, as a team"), tr("Two as a team")),
             card(Party::Rivals, "rivals", rivals, tr("As rivals")),
             card(Party::Nobody, "watch", tr("Watch"), {})}};
}

Form::Group DominoesChooser::ruleSets()
{
    // In the order of RuleSets.
    const std::array texts = {tr("As in 1984: you may pass even if a tile fits."),
                              tr("If nothing fits, you miss a turn."),
                              tr("If nothing fits, you take more tiles."),
                              tr("Score when the ends make 5, 10, 15 and so on."),
                              tr("The pub game: make the ends divide by 5 or 3."),
                              tr("The winning team scores every pip left."),
                              tr("Two teams try to win six hands in a row.")};
    Form::Group group{Form::Group::Style::Cards, tr("Which game?"), {}};
    for (const RuleSet rules : RuleSets) {
        group.items.append({idOf(rules),
                            DominoesWords::titleOf(rules),
                            [this, rules] { m_seating.setRules(rules); },
                            m_seating.rules() == rules,
                            texts[int(rules)],
                            pictures::ruleSet(rules),
                            {},
                            DominoesWords::shortTitleOf(rules)});
    }
    return group;
}

Form::Group DominoesChooser::seatCounts()
{
    const auto chip = [this](int count, bool partners, const QString& title) {
        return Form::Item{partners ? "pairs" : "seats-" + QString::number(count), title,
                          [this, count, partners] { m_seating.setSeats(count, partners); },
                          std::ssize(setup().seats) == count && setup().partners == partners};
    };
    Form::Group group{Form::Group::Style::Chips, tr("Seats"), {}};
    if (!m_seating.variant().book().needsPartners)
        group.items = {chip(2, false, "2"), chip(3, false, "3"), chip(4, false, "4")};
    group.items << chip(4, true, tr("4, in two teams"));
    return group;
}

Form::Group DominoesChooser::hands()
{
    return {Form::Group::Style::Chips,
            tr("Our tiles"),
            {{"open", tr("Open to each other"), [this] { m_seating.setOpen(true); }, setup().open},
             {"covered", tr("Covered"), [this] { m_seating.setOpen(false); }, !setup().open}}};
}

Form::Group DominoesChooser::strengths()
{
    Form::Group group{Form::Group::Style::Chips, tr("Computer"), {}};
    for (const Strength strength : Strengths) {
        const bool isChosen = m_seating.strength() == strength;
        group.items.append(
            {.id = idOf(playerOf(strength)),
             .title = titleOf(strength),
             .action = [this, strength] { m_seating.setStrength(strength); },
             .isChosen = isChosen,
             .badge = starsPicture(theme(), strength, isChosen ? Ink::Pip : Ink::Accent)});
    }
    // With only people at the table, the line stays but is empty, so that nothing moves.
    return setup().humanCount() < std::ssize(setup().seats) ? group
                                                            : Form::Group{group.style, {}, {}};
}

Form::Group DominoesChooser::lengths()
{
    const int usual = m_seating.usualTarget();
    const int target = setup().target;
    const bool isOther = target != 0 && target != usual;
    return {Form::Group::Style::Chips,
            tr("Length"),
            {{"one-hand", tr("One hand"), [this] { m_seating.setTarget(0); }, target == 0},
             {"match", tr("Match to %1").arg(usual), [this, usual] { m_seating.setTarget(usual); },
              target == usual},
             {.id = "other-target",
              .title = isOther ? tr("Match to %1").arg(target) : tr("Other score"),
              .action = [this] { askForTarget(); },
              .isChosen = isOther,
              .asksMore = true}}};
}

Form::Group DominoesChooser::houseRules()
{
    constexpr int RoomForName = 90;
    const Mix& mix = m_seating.mix();
    const bool isUsed = mix.isUsed && !mix.house.isEmpty();
    Form::Group group{Form::Group::Style::Chips,
                      tr("Rules"),
                      {{"usual-rules", tr("Usual"), [this] { m_seating.useMix(false); }, !isUsed}}};
    if (!mix.house.isEmpty()) {
        group.items.append(
            {"our-rules", theme().font(Face::Text).elided(HouseWords::title(mix.name), RoomForName),
             [this] { m_seating.useMix(true); }, isUsed});
    }
    group.items.append({.id = "house",
                        .title = tr("House rules"),
                        .action = [this] { openHouseRules(); },
                        .asksMore = true});
    return group;
}

void DominoesChooser::openHouseRules()
{
    screen().layers().open(new HousePage(screen(), m_seating));
}

void DominoesChooser::askForTarget()
{
    const QString range = tr("Type a number from 1 to %1.").arg(Variant::HighestTarget);
    const auto judge = [range, variant = m_seating.variant()](const QString& answer) {
        Variant asked = variant;
        asked.target = QLocale().toInt(answer);
        if (asked.target < 1 || asked.target > Variant::HighestTarget)
            return QString(tr("A match cannot be played to that.") + u' ' + range);
        const std::optional<Clash> clash = clashIn(asked);
        return clash ? tr("That score will not work: %1.").arg(clash->cause) : QString();
    };
    const int stride = m_seating.variant().award() == Award::OnePoint ? 1 : 10;
    const auto step = [stride](const QString& answer, int by) {
        const int target = (QLocale().toInt(answer) / stride + by) * stride;
        return QString::number(std::clamp(target, stride, Variant::HighestTarget));
    };
    const int present = setup().target > 0 ? setup().target : m_seating.usualTarget();
    const TextPrompt& prompt = screen().layers().open(new TextPrompt(
        screen(), {tr("How many points win?"), range, QString::number(present)}, judge, step));
    connect(&prompt, &TextPrompt::answered, this,
            [this](const QString& answer) { m_seating.setTarget(QLocale().toInt(answer)); });
}

Form::Item DominoesChooser::seatButton(Seat seat)
{
    const Player player = setup().seats[seat].player;
    const bool isHuman = player == Player::Human;
    return {
        .id = "seat-" + QString::number(seat),
        .title = setup().nameOf(seat),
        .action = [this, seat] { screen().layers().open(new SeatPage(screen(), m_seating, seat)); },
        .text = isHuman ? tr("Change the name or the portrait") : titleOf(strengthOf(player)),
        .picture = pictures::portrait(setup(), seat),
        .badge = isHuman ? theme().sprite("pencil", Ink::Dim)
                         : starsPicture(theme(), strengthOf(player))};
}

} // namespace parlour::dominoes
