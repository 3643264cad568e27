// SPDX-License-Identifier: MIT
#include "views/golf/setup_dialog.h"

#include "model/golf/kind.h"
#include "views/golf/words.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace parlour::golf {

GolfSetupDialog::GolfSetupDialog(const Choices& last, RuleSet lastRules, QWidget* parent)
    : SetupDialog(parent), m_rules(new QComboBox), m_length(new QComboBox), m_deals(new QComboBox),
      m_explanation(new QLabel)
{
    setWindowTitle(tr("Rules and Deals"));
    for (const RuleSet rules : RuleSets)
        m_rules->addItem(GolfWords::title(rules));
    m_length->addItems({tr("One deal"), tr("A round of nine holes")});
    // In the order of DealChoice.
    m_deals->addItems(
        {tr("Any that can be won"), tr("Easy"), tr("Medium"), tr("Hard"), tr("Any at all")});
    m_rules->setCurrentIndex(int(lastRules));
    m_length->setCurrentIndex(last.isRound ? 1 : 0);
    m_deals->setCurrentIndex(int(last.deals));

    m_explanation->setWordWrap(true);
    m_explanation->setAlignment(Qt::AlignTop);
    m_explanation->setMinimumSize(fontMetrics().averageCharWidth() * 52,
                                  fontMetrics().lineSpacing() * 5);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Deal"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Rules:"), m_rules);
    form->addRow(tr("&Game:"), m_length);
    form->addRow(tr("D&eals:"), m_deals);
    form->addRow(m_explanation);
    form->addRow(buttons);
    for (const QComboBox* box : {m_rules, m_length, m_deals})
        connect(box, &QComboBox::currentIndexChanged, this, &GolfSetupDialog::explain);
    explain();
}

bool GolfSetupDialog::wantsRound() const
{
    return m_length->currentIndex() == 1;
}

void GolfSetupDialog::explain()
{
    const RuleSet rules = RuleSets[m_rules->currentIndex()];
    QString deals = tr("Every deal can be won, though it may take luck to find the way.");
    if (wantsRound())
        deals = tr("Nine deals, as they fall. The lowest total is best, and par is %1.")
                    .arg(parOf(rules));
    else if (DealChoice(m_deals->currentIndex()) == DealChoice::Any)
        deals = tr("Some deals cannot be won, as with real cards.");
    static_cast<QFormLayout*>(layout())->setRowVisible(m_deals, !wantsRound());
    m_explanation->setText(GolfWords::explanation(rules) + "\n\n" + deals);
    for (QComboBox* box : {m_rules, m_length, m_deals})
        box->setAccessibleDescription(box == m_rules ? GolfWords::explanation(rules) : deals);
}

Choices GolfSetupDialog::choices() const
{
    return {wantsRound(), DealChoice(m_deals->currentIndex())};
}

Record GolfSetupDialog::record() const
{
    return choices().newSetup(RuleSets[m_rules->currentIndex()]).appliedTo({gameKind().id()});
}

} // namespace parlour::golf
