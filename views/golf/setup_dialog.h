// SPDX-License-Identifier: MIT
#pragma once

#include "views/table/game_ui.h"

class QComboBox;
class QLabel;

namespace parlour::golf {

/// Asks for the rules, the length of a game, and the kind of deal.
class GolfSetupDialog : public SetupDialog
{
    Q_OBJECT

public:
    GolfSetupDialog(Record last, QWidget* parent);

    Record setup() const override;
    Mode mode() const override { return Mode::Play; }

private:
    bool wantsRound() const;
    void explain();

    Record m_last;
    QComboBox* m_rules;
    QComboBox* m_length;
    QComboBox* m_deals;
    QLabel* m_explanation;
};

} // namespace parlour::golf
