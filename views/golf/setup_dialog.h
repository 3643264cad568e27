// SPDX-License-Identifier: MIT
#pragma once

#include "model/golf/deals.h"
#include "views/table/game_ui.h"

class QComboBox;
class QLabel;

namespace parlour::golf {

/// Asks for the rules, the length of a game, and the kind of deal.
class GolfSetupDialog : public SetupDialog
{
    Q_OBJECT

public:
    GolfSetupDialog(const Choices& last, RuleSet lastRules, QWidget* parent);

    Record record() const override;
    void remember(Preferences& preferences) const override { choices().write(preferences); }

private:
    Choices choices() const;
    bool wantsRound() const;
    void explain();

    QComboBox* m_rules;
    QComboBox* m_length;
    QComboBox* m_deals;
    QLabel* m_explanation;
};

} // namespace parlour::golf
