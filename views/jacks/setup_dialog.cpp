// SPDX-License-Identifier: MIT
#include "views/jacks/setup_dialog.h"

#include "model/core/player_name.h"
#include "views/jacks/words.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace parlour::jacks {

JacksSetupDialog::JacksSetupDialog(const Setup& before, QWidget* parent)
    : SetupDialog(parent), m_presets(new QComboBox), m_paces(new QComboBox),
      m_levels(new QComboBox), m_firstName(new QLineEdit), m_secondName(new QLineEdit)
{
    setWindowTitle(tr("Pace and Players"));
    m_presets->addItems({tr("Ladder: one bounce for each level"),
                         tr("Playground: clear the floor in groups"),
                         tr("Playground for two, taking turns")});
    m_paces->addItems({tr("Gentle: plenty of time"), tr("Standard"),
                       tr("Expert: hardly a moment to spare"),
                       tr("Puzzle: no clock, and the steps are counted")});
    m_levels->addItem(tr("No: play for a best score"));
    for (int level = 1; level <= TopLevel; ++level)
        m_levels->addItem(tr("From %1").arg(JacksWords::levelName(level)));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Pla&y"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Pace:"), m_paces);
    form->addRow(tr("&Game:"), m_presets);
    form->addRow(tr("P&ractice:"), m_levels);
    form->addRow(tr("&Name:"), m_firstName);
    form->addRow(tr("&Second player:"), m_secondName);
    form->addRow(buttons);

    m_paces->setCurrentIndex(int(before.pace()));
    if (before.category.rules == RuleSet::Playground)
        m_presets->setCurrentIndex(
            int(before.names.size() > 1 ? Preset::PlaygroundForTwo : Preset::Playground));
    int seat = 0;
    for (QLineEdit* name : {m_firstName, m_secondName}) {
        name->setMaxLength(LongestName);
        name->setText(before.names.value(seat));
        name->setPlaceholderText(Setup().nameOf(seat++));
    }
    const auto enableName = [this] {
        m_secondName->setEnabled(preset() == Preset::PlaygroundForTwo);
    };
    connect(m_presets, &QComboBox::currentIndexChanged, this, enableName);
    enableName();
}

JacksSetupDialog::Preset JacksSetupDialog::preset() const
{
    return Preset(m_presets->currentIndex());
}

Setup JacksSetupDialog::setup() const
{
    Setup chosen{{preset() == Preset::Ladder ? RuleSet::Ladder : RuleSet::Playground,
                  Paces[m_paces->currentIndex()]},
                 {m_firstName->text()}};
    if (preset() == Preset::PlaygroundForTwo)
        chosen.names.append(m_secondName->text());
    if (m_levels->currentIndex() > 0)
        chosen.practiceLevel = m_levels->currentIndex();
    return chosen;
}

Record JacksSetupDialog::record() const
{
    return setup().appliedTo({.game = gameKind().id(), .deal = DealNumber::random()});
}

} // namespace parlour::jacks
