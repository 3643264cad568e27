// SPDX-License-Identifier: MIT
#include "views/dominoes/setup_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace parlour::dominoes {
namespace {

constexpr Seat SecondHuman = 2;

Setup fourSeats(const QString& first, const QString& second, bool partners)
{
    return {{{Player::Human, first}, {Player::Random}, {Player::Human, second}, {Player::Random}},
            partners};
}

} // namespace

DominoesSetupDialog::DominoesSetupDialog(const Record& last, QWidget* parent)
    : SetupDialog(parent), m_last(last), m_presets(new QComboBox), m_firstName(new QLineEdit),
      m_secondName(new QLineEdit), m_demonstration(new QCheckBox(tr("&Watch a demonstration")))
{
    setWindowTitle(tr("Players"));
    m_presets->addItems({tr("One player against the computer"),
                         tr("Two players as partners, against two computer hands"),
                         tr("Two players and two computer hands, each alone")});
    m_firstName->setPlaceholderText(fourSeats({}, {}, false).nameOf(0));
    m_secondName->setPlaceholderText(fourSeats({}, {}, false).nameOf(SecondHuman));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Deal"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Table:"), m_presets);
    form->addRow(tr("&First player:"), m_firstName);
    form->addRow(tr("&Second player:"), m_secondName);
    form->addRow(QString(), m_demonstration);
    form->addRow(buttons);

    const Setup before = Setup::fromDetails(last.details);
    m_firstName->setText(before.seats[0].name);
    m_secondName->setText(last.details["secondName"].toString());
    if (before.seats.size() == MostSeats)
        m_presets->setCurrentIndex(int(before.partners ? Preset::Partners : Preset::EachAlone));
    const auto enableNames = [this] { m_secondName->setEnabled(preset() != Preset::OneHuman); };
    connect(m_presets, &QComboBox::currentIndexChanged, this, enableNames);
    enableNames();
}

DominoesSetupDialog::Preset DominoesSetupDialog::preset() const
{
    return Preset(m_presets->currentIndex());
}

Record DominoesSetupDialog::setup() const
{
    Setup seating =
        fourSeats(m_firstName->text(), m_secondName->text(), preset() == Preset::Partners);
    if (preset() == Preset::OneHuman)
        seating.seats.resize(2);
    Record record = m_last;
    record.rules.clear(); // these are the original's tables
    record.details = seating.toDetails();
    record.details["secondName"] = m_secondName->text(); // remembered even while that seat is empty
    return record;
}

Mode DominoesSetupDialog::mode() const
{
    return m_demonstration->isChecked() ? Mode::Demonstration : Mode::Play;
}

} // namespace parlour::dominoes
