// SPDX-License-Identifier: MIT
#include "views/dominoes/setup/setup_dialog.h"

#include "model/core/player_name.h"
#include "model/dominoes/kind.h"
#include "views/dominoes/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedWidget>

namespace parlour::dominoes {
namespace {

/// Where the original seats a second person.
constexpr Seat SecondHuman = 2;
/// In the list of seatings, after two, three and four each alone.
constexpr int PartnersIndex = 3;

Seat secondHumanOf(const Setup& seating)
{
    return seating.humanCount() == 2 && seating.isHuman(0) && seating.isHuman(1) ? 1 : SecondHuman;
}

/// So that the dialog keeps its width when the label shows this text.
void makeRoom(QLabel& label, const QString& text)
{
    label.setMinimumWidth(
        std::max(label.minimumWidth(), label.fontMetrics().size(0, text).width()));
}

} // namespace

DominoesSetupDialog::DominoesSetupDialog(const Choices& last, RuleSet lastRules, QWidget* parent)
    : SetupDialog(parent), m_form(new QFormLayout(this)), m_presets(new QComboBox),
      m_rules(new QComboBox), m_seats(new QComboBox), m_target(new QSpinBox),
      m_rulesNote(new QLabel), m_demonstration(new QCheckBox(tr("&Watch a demonstration")))
{
    setWindowTitle(tr("Rules and Players"));
    const QList<Preset> tables = presets();
    for (const Preset& preset : tables)
        m_presets->addItem(preset.title);
    m_presets->addItem(tr("Custom"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Deal"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    m_form->setSizeConstraint(QLayout::SetFixedSize); // it shrinks again when rows are hidden
    m_form->addRow(tr("&Table:"), m_presets);
    addRuleRows();
    for (Seat seat = 0; seat < MostSeats; ++seat)
        addSeatRow(seat);
    m_form->addRow(QString(), m_demonstration);
    m_form->addRow(buttons);

    const Setup before = last.setupFor(lastRules);
    m_rows[SecondHuman].name->setText(last.people[1].name);
    for (Seat seat = 0; seat < int(before.seats.size()); ++seat) {
        if (before.isHuman(seat))
            m_rows[seat].name->setText(before.seats[seat].name);
    }
    const auto isLast = [&](const Preset& preset) { return preset.describes(lastRules, before); };
    m_presets->setCurrentIndex(int(std::ranges::find_if(tables, isLast) - tables.begin()));
    display(lastRules, before);

    connect(m_presets, &QComboBox::currentIndexChanged, this, [this, tables, last](int index) {
        if (index < tables.size()) {
            display(tables[index].rules, tables[index].seating);
            if (QLineEdit* name = m_rows[secondHumanOf(seating())].name; name->text().isEmpty())
                name->setText(last.people[1].name);
        }
        updateRows();
    });
    connect(m_rules, &QComboBox::activated, this, &DominoesSetupDialog::followRules);
    connect(m_seats, &QComboBox::activated, this, &DominoesSetupDialog::followRules);
}

QString DominoesSetupDialog::noteOn(RuleSet rules)
{
    switch (rules) {
    case RuleSet::Classic:
        return tr("The 1984 original: nobody draws, and you may choose to pass.");
    case RuleSet::Block:
        return tr("Nobody draws, and you must play if you can.");
    case RuleSet::Draw:
        return tr("When nothing fits, you draw until a tile does.");
    case RuleSet::Fives:
        break;
    }
    return tr("As Draw, and you score when the ends total 5, 10, 15…");
}

QString DominoesSetupDialog::noteOn(Player player)
{
    switch (player) {
    case Player::Random:
        return tr("Lays any tile that fits.");
    case Player::Club:
        return tr("Follows rules of thumb.");
    case Player::Expert:
        return tr("Guesses the hands and looks ahead.");
    case Player::Human:
    case Player::Heaviest:
        break;
    }
    return {};
}

void DominoesSetupDialog::addRuleRows()
{
    for (const RuleSet each : RuleSets) {
        m_rules->addItem(DominoesWords::titleOf(each));
        makeRoom(*m_rulesNote, noteOn(each));
    }
    m_seats->addItems({tr("Two"), tr("Three"), tr("Four, each alone"),
                       tr("Four, as partners: 1 with 3, 2 with 4")});
    m_target->setRange(0, Variant::HighestTarget);
    m_target->setSingleStep(50);
    m_target->setSpecialValueText(tr("One hand only"));
    m_form->addRow(tr("&Rules:"), m_rules);
    m_form->addRow(QString(), m_rulesNote);
    m_form->addRow(tr("&Seats:"), m_seats);
    m_form->addRow(tr("&Match to:"), m_target);
}

void DominoesSetupDialog::addSeatRow(Seat seat)
{
    const SeatRow& row =
        m_rows[seat] = {new QWidget, new QComboBox, new QStackedWidget, new QLineEdit, new QLabel};
    row.player->addItem(tr("Human"), int(Player::Human));
    row.player->addItem(tr("Chance (random)"), int(Player::Random));
    row.player->addItem(tr("Club (good)"), int(Player::Club));
    row.player->addItem(tr("Expert (strong)"), int(Player::Expert));
    row.player->setCurrentIndex(row.player->findData(int(Player::Club)));
    row.player->setAccessibleName(tr("Player in seat %1").arg(seat + 1));
    row.name->setAccessibleName(tr("Name in seat %1").arg(seat + 1));
    row.name->setMaxLength(LongestName);
    for (const Player player : {Player::Random, Player::Club, Player::Expert})
        makeRoom(*row.note, noteOn(player));
    connect(row.player, &QComboBox::activated, this, &DominoesSetupDialog::followSeats);

    auto* box = new QHBoxLayout(row.row);
    box->setContentsMargins({});
    box->addWidget(row.player);
    box->addWidget(row.detail, 1);
    row.detail->addWidget(row.name);
    row.detail->addWidget(row.note);
    auto* label = new QLabel(tr("Seat &%1:").arg(seat + 1));
    label->setBuddy(row.player);
    m_form->addRow(label, row.row);
}

RuleSet DominoesSetupDialog::rules() const
{
    return RuleSets[m_rules->currentIndex()];
}

Setup DominoesSetupDialog::seating() const
{
    const int index = m_seats->currentIndex();
    Setup chosen{{}, index == PartnersIndex, m_target->value()};
    for (const SeatRow& row : std::span(m_rows).first(std::min(index + 2, MostSeats))) {
        const auto player = Player(row.player->currentData().toInt());
        chosen.seats.push_back({player, player == Player::Human ? row.name->text() : QString()});
    }
    return chosen;
}

void DominoesSetupDialog::display(RuleSet chosenRules, const Setup& chosen)
{
    m_rules->setCurrentIndex(int(chosenRules));
    m_seats->setCurrentIndex(chosen.partners ? PartnersIndex : int(chosen.seats.size()) - 2);
    m_target->setValue(chosen.target);
    for (Seat seat = 0; seat < int(chosen.seats.size()); ++seat) {
        // Heaviest is the tool's, and not on offer here.
        const Player player = chosen.seats[seat].player;
        QComboBox& box = *m_rows[seat].player;
        box.setCurrentIndex(box.findData(int(player == Player::Heaviest ? Player::Club : player)));
    }
    updateRows();
}

int DominoesSetupDialog::usualTarget() const
{
    return rules() == RuleSet::Classic ? 0 : seating().variantFor(rules()).usualTarget();
}

/// A usual target follows the rules and the seats. One that the player typed stays.
void DominoesSetupDialog::followRules()
{
    if (m_target->value() == m_usualTarget)
        m_target->setValue(usualTarget());
    updateRows();
}

/// A named table stops being that one when a human takes or leaves a seat.
void DominoesSetupDialog::followSeats()
{
    const QList<Preset> tables = presets();
    const int index = m_presets->currentIndex();
    if (index < tables.size() && !tables[index].describes(rules(), seating()))
        m_presets->setCurrentIndex(int(tables.size()));
    updateRows();
}

void DominoesSetupDialog::updateRows()
{
    for (QWidget* field : QWidgetList{m_rules, m_seats, m_target})
        m_form->setRowVisible(field, m_presets->currentIndex() == m_presets->count() - 1);
    m_usualTarget = usualTarget();
    m_rulesNote->setText(noteOn(rules()));
    for (QComboBox* box : {m_presets, m_rules})
        box->setAccessibleDescription(m_rulesNote->text());
    updateSeatRows();
}

void DominoesSetupDialog::updateSeatRows()
{
    Setup unnamed = seating();
    QStringList notes;
    for (Seat seat = 0; seat < MostSeats; ++seat) {
        const SeatRow& row = m_rows[seat];
        const bool isSeated = seat < int(unnamed.seats.size());
        m_form->setRowVisible(row.row, isSeated);
        if (!isSeated)
            continue;
        unnamed.seats[seat].name.clear();
        row.name->setPlaceholderText(unnamed.nameOf(seat));
        row.detail->setCurrentIndex(unnamed.isHuman(seat) ? 0 : 1);

        // Three computers of a kind are explained once.
        const QString note = noteOn(unnamed.seats[seat].player);
        row.note->setText(notes.contains(note) ? QString() : note);
        row.player->setAccessibleDescription(note);
        notes << note;
    }
}

Record DominoesSetupDialog::record() const
{
    return {gameKind().id(), idOf(rules()), DealNumber::random(), seating().toDetails()};
}

void DominoesSetupDialog::remember(Preferences& preferences) const
{
    Choices{seating(),
            rules(),
            {Occupant{}, Occupant{Player::Human, m_rows[secondHumanOf(seating())].name->text()}}}
        .write(preferences);
}

Mode DominoesSetupDialog::mode() const
{
    return m_demonstration->isChecked() || seating().humanCount() == 0 ? Mode::Demonstration
                                                                       : Mode::Play;
}

} // namespace parlour::dominoes
